import collections
import struct
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as npst

from guest.codec import MAX_DEPTH, CodecError, TooLargeError, decode, encode

keys = st.none() | st.booleans() | st.integers() | st.text() | st.binary() | st.floats(allow_nan=False)
arrays = npst.arrays(
    npst.boolean_dtypes()
    | npst.integer_dtypes()
    | npst.floating_dtypes()
    | npst.complex_number_dtypes()
    | npst.unicode_string_dtypes()
    | npst.byte_string_dtypes(),
    npst.array_shapes(min_dims=0, min_side=0, max_side=3),
)


def containers(inner):
    return (
        st.lists(inner)
        | st.lists(inner).map(tuple)
        | st.dictionaries(keys, inner)
        | st.sets(keys, max_size=1)
    )


values = st.recursive(keys | st.floats() | st.complex_numbers(), containers, max_leaves=20)


def sized(tag, size):
    return tag + struct.pack("<I", size)


@given(values)
def test_values_come_back_with_their_types(value):
    assert repr(decode(encode(value))) == repr(value)


@given(arrays)
def test_arrays_come_back_writable(array):
    back = decode(encode(array))
    np.testing.assert_array_equal(back, array.astype(array.dtype.newbyteorder("<")), strict=True)
    assert back.flags.writeable


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        (np.float32(0.5), 0.5),
        (np.int8(-3), -3),
        (np.bool_(True), True),
        (np.complex64(1j), 1j),
        (np.str_("Na"), "Na"),
        (Fraction(1, 4), 0.25),
        (Decimal(42), 42.0),
        (collections.Counter("HHO"), {"H": 2, "O": 1}),
        (collections.namedtuple("Fit", "slope")(2), (2,)),
        (-(10**400), -(10**400)),
    ],
)
def test_relatives_of_plain_types_arrive_plain(value, plain):
    back = decode(encode(value))
    assert (back, type(back)) == (plain, type(plain))


@pytest.mark.parametrize("value", [object(), print, range(3), np.array([None]), np.ma.array([1], mask=[1])])
def test_other_values_are_refused_by_name(value):
    with pytest.raises(CodecError, match="not plain data"):
        encode([value])


def assert_decodes_or_refuses(data):
    with suppress(CodecError):
        assert len(encode(decode(data))) <= 2 * len(data)


@settings(max_examples=500)
@given(
    st.lists(
        st.binary(max_size=9)
        | st.builds(sized, st.sampled_from([bytes([tag]) for tag in b"ltszdaiub"]), st.integers(0, 4))
        | st.sampled_from([b"N", b"T", b"f"])
    )
)
def test_any_bytes_give_a_value_or_one_error(parts):
    assert_decodes_or_refuses(b"".join(parts))


@settings(max_examples=300)
@given(values | arrays, st.lists(st.tuples(st.integers(0), st.integers(0, 255)), min_size=1, max_size=3))
def test_damaged_bytes_give_a_value_or_one_error(value, damage):
    data = bytearray(encode(value))
    for position, byte in damage:
        data[position % len(data)] = byte
    assert_decodes_or_refuses(bytes(data))


@pytest.mark.parametrize(
    "bomb",
    [
        pytest.param(sized(b"l", 1) * 100_000, id="depth"),
        pytest.param(sized(b"l", 2**32 - 1), id="a claimed length"),
        pytest.param(sized(b"b", 2**32 - 1), id="claimed bytes"),
        pytest.param(sized(b"i", 10**6) + bytes(10**6), id="a huge integer"),
        pytest.param(b"a" + encode(("<f8", (0, 2**31), b""))[1:], id="an empty array with a long axis"),
        pytest.param(b"a" + encode(("<U0", (2**31,), b""))[1:], id="items of no size"),
        pytest.param(b"a" + encode(("|O", (1,), bytes(8)))[1:], id="pointers"),
        pytest.param(b"a" + encode(("<U1", (1,), b"\xff" * 4))[1:], id="past Unicode"),
        pytest.param(b"s" + encode([n * (2**61 - 1) for n in range(5000)])[1:], id="equal hashes"),
        pytest.param(b"s" + encode([[]])[1:], id="a list in a set"),
    ],
)
def test_bombs_are_refused(bomb):
    with pytest.raises(CodecError):
        decode(bomb)


def test_whatever_depth_encodes_also_decodes():
    value = 0
    for _ in range(MAX_DEPTH):
        value = [value]
    assert decode(encode(value)) == value
    with pytest.raises(TooLargeError):
        encode([value])
