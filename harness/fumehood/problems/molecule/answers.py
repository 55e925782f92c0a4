"""Finding the one name or SMILES that a reply offers. A reply that hedges is held to a single answer."""

import re
import unicodedata

MAX_CHARACTERS = 20_000  # only the end of a longer reply is read

_LABEL = re.compile(
    r"\b(?:answer|smiles|name)\b[^:\n]{0,40}:(?=\W|\w{2})[*_\s]*(?:```\w*\n)?(.+)", re.IGNORECASE
)
_FINAL = re.compile(r"\banswer\b[^:\n]{0,10}(?::|\bis\b)[*_\s]*(?:```\w*\n)?(.+)", re.IGNORECASE)
_FENCED = re.compile(r"```\w*\n\s*+([^`\n]++)[^`]*+(?:```|\Z)")
_MARKED = re.compile(
    r"`([^`\n]+)`|\*\*([^*\n]+)\*\*|\\boxed\{(?:\\\w+\{)?([^{}\n]+)\}|[\"“]([^\"“”\n]+)[\"”]"
)
_STATED = re.compile(r"\b(?:is|be)\b(?: called| named)?:?\s+(.+)")
# Letters as SMILES has them, in any order: whether they make a molecule is for RDKit to say.
_SMILES_LIKE = re.compile(r"(?=.*[A-Za-z])(?:\[[^\[\]\s]*\]|Cl|Br|[BCNOPSFIHbcnops0-9()=#$:/\\%.+@*-])+")
_ALSO_WORDS = frozenset({"I", "No", "no", "So", "so", "on", "On", "In"})
_REMARK = re.compile(r"\s\(.*\)$|[,;]\s(?:also|commonly|better|which|an?|the)\s.*|\.\s+[A-Z].*")


def find_smiles(reply: str) -> str | None:
    """One word, since RDKit would read "I cannot say" as hydrogen iodide with a title."""
    firsts = [(_bare(words[0]), len(words)) for words in map(str.split, _candidates(reply)) if words]
    for word, length in firsts:
        if _SMILES_LIKE.fullmatch(word) and (length == 1 or word not in _ALSO_WORDS):
            return word
    return next((word for word, length in firsts if length == 1 and word), None)


def find_name(reply: str) -> str | None:
    for candidate in _candidates(reply):
        text = (_marked(candidate) or [candidate])[0] if candidate[0] in '*`"“' else candidate
        name = _bare(_REMARK.sub("", _bare(text)))
        repeats_question = _SMILES_LIKE.fullmatch(name) and "c" in name.lower()  # NBS is a name
        if re.search("[A-Za-z]{3}", name) and not repeats_question and not name.endswith(":"):
            return name
    return None


def normalise_name(name: str) -> str:
    """Without case, spaces, hyphens and brackets. Locants, their commas and stereo labels all count."""
    text = unicodedata.normalize("NFKC", name).casefold().replace("sulph", "sulf")
    for letter, spelled in (("α", "alpha"), ("β", "beta"), ("γ", "gamma"), ("ε", "epsilon")):
        text = text.replace(letter, spelled)
    return re.sub(r"[^\w,.']|_", "", re.sub("[′’]", "'", text))


def _candidates(reply: str) -> list[str]:
    """Places where an answer could begin, the most deliberate first."""
    text = reply[-MAX_CHARACTERS:].replace("\r", "").strip()
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("```")]
    places = [
        *reversed(_FINAL.findall(text)),
        *reversed(_FENCED.findall(text)),
        *_LABEL.findall(text),
        *filter(_stands_alone, lines[:1]),
        *(stated for stated in _STATED.findall(text) if stated[0] in '*`"“'),
        *_marked(text),
        *_STATED.findall(text),
        *lines[:1],
        *lines[-1:],
    ]
    return [place.strip() for place in places if place.strip()]


def _stands_alone(line: str) -> bool:
    """Whether a line could be an answer by itself, and is not a sentence, a heading or a greeting."""
    return len(line.split()) <= 4 and not _STATED.search(line) and not re.search(r"^#|[:!]\W*$", line)


def _marked(text: str) -> list[str]:
    return ["".join(groups) for groups in _MARKED.findall(text)]


def _bare(text: str) -> str:
    return text.lstrip("`*_\"'“‘ ").rstrip("`*_\"'”’.,; ")
