"""Stable names and seeds made from content."""

import hashlib
import json


def digest(*parts: object) -> str:
    """Sixteen hex digits that change with any part. Parts are JSON values or bytes."""
    text = json.dumps(parts, sort_keys=True, default=lambda blob: hashlib.sha256(blob).hexdigest())
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def derive_seed(*parts: object) -> int:
    """A seed of 31 bits, which every generator and server accepts."""
    return int(digest(*parts), 16) >> 33
