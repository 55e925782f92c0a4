"""What crosses between the client and a worker: JSON text, both ways."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable
from typing import Any

from fumehood.errors import SandboxError
from fumehood.grading.job import Job, Outcome
from fumehood.release import IDENTITY
from fumehood.sandbox.options import SandboxOptions

_CLIENT_ONLY = {"scheduler", "tls_ca_file", "tls_cert", "tls_key"}


def encode_terms(options: SandboxOptions) -> str:
    """What a worker must be, and how it is to confine. Every release must keep the key `identity`."""
    sized = "workers" in options.model_fields_set  # the default is the client's cores
    sandbox = options.model_dump(exclude=_CLIENT_ONLY if sized else _CLIENT_ONLY | {"workers"})
    return json.dumps({"identity": IDENTITY, "sandbox": sandbox})


def accept_terms(text: str, threads: int) -> SandboxOptions:
    terms = json.loads(text)
    for name, ours in IDENTITY.items():
        if (theirs := terms["identity"].get(name)) != ours:
            raise SandboxError(f"Its {name} is {ours}, and the client's is {theirs}.")
    return SandboxOptions.model_validate({"workers": threads} | terms["sandbox"])


def encode_jobs(jobs: Iterable[Job]) -> str:
    changes = []
    before = None
    for job in jobs:
        changed = job.changes_from(before)
        if "files" in changed:
            changed["files"] = {path: b64encode(content).decode() for path, content in job.files.items()}
        changes.append(changed)
        before = job
    return json.dumps(changes)


def decode_jobs(text: str) -> list[Job]:
    jobs = []
    fields: dict[str, Any] = {}
    for changed in json.loads(text):
        if "files" in changed:
            changed["files"] = {path: b64decode(content) for path, content in changed["files"].items()}
        if "preload" in changed:
            changed["preload"] = tuple(changed["preload"])
        fields |= changed
        jobs.append(Job(**fields))
    return jobs


def encode_outcomes(outcomes: Iterable[Outcome]) -> str:
    return json.dumps([dict(outcome) | {"png": b64encode(outcome.png).decode()} for outcome in outcomes])


def decode_outcomes(text: str) -> list[Outcome]:
    return [Outcome.model_validate(fields | {"png": b64decode(fields["png"])}) for fields in json.loads(text)]
