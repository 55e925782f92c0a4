"""Plain data as bytes. Any bytes decode to a value or raise CodecError, in linear time and memory."""

from __future__ import annotations

import numbers
import re
import struct
import sys
from collections import Counter
from decimal import Decimal
from typing import Any

MAX_DEPTH = 32
MAX_ITEMS = 1_000_000  # in all containers together; an array counts once
MAX_INTEGER_BYTES = 16_384
MAX_EQUAL_HASHES = 64  # more could make a set or dict take quadratic time

_SIZE = struct.Struct("<I")
_FLOAT = struct.Struct("<d")
_COMPLEX = struct.Struct("<dd")
_DTYPE = re.compile(r"\|b1|\|[iu]1|<[iu][248]|<f(2|4|8|16)|<c(8|16|32)|(<U|\|S)[1-9][0-9]{0,5}")
_CONSTANTS = {b"N": None, b"T": True, b"F": False}
_COLLECTIONS: dict[bytes, Any] = {b"l": list, b"t": tuple, b"s": set, b"z": frozenset}


class CodecError(Exception):
    """A value is not plain data, or bytes are not a value."""


class TooLargeError(CodecError):
    pass


def encode(value: object) -> bytes:
    encoder = _Encoder()
    encoder.add(value, 0)
    return b"".join(encoder.parts)


def decode(data: bytes) -> Any:
    decoder = _Decoder(data)
    value = decoder.value(0)
    if decoder.position != len(data):
        raise CodecError("bytes follow the value")
    return value


class _Budget:
    items = 0

    def spend(self, count: int, depth: int) -> None:
        self.items += count
        if depth >= MAX_DEPTH:
            raise TooLargeError(f"containers are nested more than {MAX_DEPTH} deep")
        if self.items > MAX_ITEMS:
            raise TooLargeError(f"containers hold more than {MAX_ITEMS:,} items")


class _Encoder(_Budget):
    def __init__(self) -> None:
        self.parts: list[bytes] = []

    def sized(self, tag: bytes, payload: bytes) -> None:
        self.parts += (tag, _SIZE.pack(len(payload)), payload)

    def add(self, value: Any, depth: int) -> None:
        numpy = sys.modules.get("numpy")
        if value is None:
            self.parts.append(b"N")
        elif isinstance(value, bool) or (numpy and isinstance(value, numpy.bool_)):
            self.parts.append(b"T" if value else b"F")
        elif isinstance(value, float):
            self.parts += (b"f", _FLOAT.pack(value))
        elif isinstance(value, str):
            self.sized(b"u", str.encode(value, "utf-8", "surrogatepass"))
        elif isinstance(value, int):
            size = value.bit_length() // 8 + 1
            if size > MAX_INTEGER_BYTES:
                raise TooLargeError(f"an integer takes more than {MAX_INTEGER_BYTES:,} bytes")
            self.sized(b"i", value.to_bytes(size, "little", signed=True))
        elif isinstance(value, (bytes, bytearray)):
            self.sized(b"b", bytes(value))
        elif isinstance(value, dict):
            self.members(b"d", [part for pair in value.items() for part in pair], depth)
        elif isinstance(value, (list, tuple, set, frozenset)):
            tag = next(tag for tag, kind in _COLLECTIONS.items() if isinstance(value, kind))
            self.members(tag, value, depth)
        elif numpy and isinstance(value, numpy.ndarray) and not hasattr(value, "mask"):
            self.array(numpy.asarray(value), depth)
        elif isinstance(value, numbers.Integral):
            self.add(int(value), depth)
        elif isinstance(value, (numbers.Real, Decimal)):
            self.add(float(value), depth)
        elif isinstance(value, numbers.Complex):
            self.parts += (b"c", _COMPLEX.pack(value.real, value.imag))
        else:
            raise CodecError(f"{type(value).__module__}.{type(value).__name__} is not plain data")

    def members(self, tag: bytes, members: Any, depth: int) -> None:
        self.spend(len(members), depth)
        self.parts += (tag, _SIZE.pack(len(members)))
        for member in members:
            self.add(member, depth + 1)

    def array(self, array: Any, depth: int) -> None:
        if array.dtype.kind == "O" and all(isinstance(item, str) for item in array.flat):
            array = array.astype(str)  # how pandas holds text
        elif array.dtype.kind == "O" and all(isinstance(item, numbers.Real) for item in array.flat):
            array = array.astype(float)
        dtype = array.dtype.newbyteorder("<")
        if not _DTYPE.fullmatch(dtype.str):
            raise CodecError(f"an array of dtype {array.dtype} is not plain data")
        if array.nbytes >= 2**32:
            raise TooLargeError("an array takes more than 4 GB")
        self.members(b"a", (dtype.str, array.shape, array.astype(dtype, copy=False).tobytes()), depth)


class _Decoder(_Budget):
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.position = 0

    def take(self, size: int) -> bytes:
        start, self.position = self.position, self.position + size
        if self.position > len(self.data):
            raise CodecError("the bytes end inside a value")
        return self.data[start : self.position]

    def value(self, depth: int) -> Any:
        tag = self.take(1)
        if tag in _CONSTANTS:
            return _CONSTANTS[tag]
        if tag == b"f":
            return _FLOAT.unpack(self.take(8))[0]
        if tag == b"c":
            return complex(*_COMPLEX.unpack(self.take(16)))
        (size,) = _SIZE.unpack(self.take(4))
        if tag == b"b":
            return self.take(size)
        if tag == b"i" and size <= MAX_INTEGER_BYTES:
            return int.from_bytes(self.take(size), "little", signed=True)
        if tag == b"u":
            try:
                return self.take(size).decode("utf-8", "surrogatepass")
            except UnicodeDecodeError:
                raise CodecError("text is not UTF-8") from None
        if tag not in b"ltszda":
            raise CodecError("not a known kind of value")
        self.spend(size, depth)
        members = [self.value(depth + 1) for _ in range(size)]
        if tag == b"a" and size == 3:
            return self.array(*members)
        if tag == b"d" and size % 2 == 0:
            return dict(zip(_as_keys(members[::2]), members[1::2]))
        if tag in _COLLECTIONS:
            return _COLLECTIONS[tag](members if tag in b"lt" else _as_keys(members))
        raise CodecError("an array or dict has the wrong number of parts")

    def array(self, dtype: Any, shape: Any, raw: Any) -> Any:
        import numpy

        if not (
            isinstance(dtype, str)
            and _DTYPE.fullmatch(dtype)
            and isinstance(raw, bytes)
            and isinstance(shape, tuple)
            and len(shape) <= 32
            and all(type(length) is int and 0 <= length < 2**32 for length in shape)
        ):
            raise CodecError("an array is malformed")
        cells = 1
        for length in shape:
            cells *= length or 1
        if 0 in shape:
            self.spend(cells, 0)  # an empty array's other axes cost nothing to send, but much to walk
        if len(raw) != (0 if 0 in shape else cells) * numpy.dtype(dtype).itemsize:
            raise CodecError("an array's bytes do not fit its shape")
        if dtype[1] == "U" and raw and numpy.frombuffer(raw, "<u4").max() > sys.maxunicode:
            raise CodecError("a text array is not Unicode")
        if dtype[1] == "b":
            return numpy.frombuffer(raw, "u1").astype(bool).reshape(shape)
        return numpy.frombuffer(raw, dtype).reshape(shape).copy()


def _as_keys(keys: list[Any]) -> list[Any]:
    try:
        hashes = list(map(hash, keys))
    except TypeError:
        raise CodecError("a key or set member is not hashable") from None
    # As text, so that the hashes cannot be chosen to collide here in turn.
    if len(hashes) > MAX_EQUAL_HASHES and max(Counter(map(hex, hashes)).values()) > MAX_EQUAL_HASHES:
        raise CodecError("too many keys have the same hash")
    return keys
