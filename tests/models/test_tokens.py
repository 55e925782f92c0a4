import pytest

from fumehood.models.tokens import Tokens
from fumehood.prompts.prompt import Prompt
from support.tiny_models import CHAT_TEMPLATE, tokenizer

LAYOUTS = [
    ("<fim_prefix> ▁ a <fim_suffix> \n b <fim_middle>", "<file_sep>"),
    ("<fim-prefix> ▁ a <fim-suffix> \n b <fim-middle>", "<|endoftext|>"),
    ("<|fim_prefix|> ▁ a <|fim_suffix|> \n b <|fim_middle|>", "<|file_sep|>"),
    ("▁<PRE> ▁ a ▁<SUF> \n b ▁<MID>", "▁<EOT>"),
    ("<｜fim▁begin｜> ▁ a <｜fim▁hole｜> \n b <｜fim▁end｜>", "<｜end▁of▁sentence｜>"),
    ("▁ a <|mask:0|> \n b <|mask:1|> <|mask:0|>", "<|endofmask|>"),
]


@pytest.mark.parametrize(("layout", "end"), LAYOUTS)
def test_a_gap_is_shown_in_the_tokenizers_own_tokens(layout, end):
    words = tokenizer([*dict.fromkeys(token for token in layout.split(" ") if len(token) > 1), end])
    tokens = Tokens(words, [])
    encoded = tokens.encode(Prompt(task_id="t", form="infill", text="a", suffix="\nb"))
    assert tokens.natural_style("coder") == "infill"
    assert words.convert_ids_to_tokens(encoded.ids) == ["<s>", *layout.split(" ")]
    assert words.convert_tokens_to_ids(end) in tokens.end_ids


@pytest.mark.parametrize(
    ("template", "name", "style"),
    [
        (None, "model-instruct", "completion"),
        (CHAT_TEMPLATE.replace("END", "</s>"), "model", "chat"),
        (CHAT_TEMPLATE, "base-model-with-a-template", "completion"),
        (CHAT_TEMPLATE, "model-2b-it", "chat"),
    ],
)
def test_a_chat_model_is_told_from_a_base_model(template, name, style):
    assert Tokens(tokenizer(chat_template=template), []).natural_style(name) == style


@pytest.mark.parametrize("text", [" Na , Cl", "    return 'Na , Cl' . split ( )", "\n  x"])
def test_text_is_decoded_as_it_was_written(text):
    words = tokenizer()
    tokens = Tokens(words, [])
    encoded = tokens.encode(Prompt(task_id="t", form="completion", text="salt ="))
    assert tokens.decode(encoded, words.convert_tokens_to_ids(list(text.replace(" ", "▁")))) == text


def test_the_prompts_last_token_may_join_with_what_follows():
    words = tokenizer()
    tokens = Tokens(words, [])
    encoded = tokens.encode(Prompt(task_id="t", form="completion", text='"doc"'))
    assert set(words.convert_ids_to_tokens(encoded.last_token_choices)) == {'"', '"\n'}
    assert tokens.decode(encoded, words.convert_tokens_to_ids(['"\n', "▁", "x"])) == "\n x"


def test_reasoning_that_the_template_opened_is_open_in_the_reply():
    words = tokenizer(chat_template=CHAT_TEMPLATE.replace("assistant:", "assistant:<think>"))
    tokens = Tokens(words, [])
    encoded = tokens.encode(Prompt(task_id="t", form="chat", text="?"))
    assert tokens.decode(encoded, words.convert_tokens_to_ids(["x"])) == "<think>x"
