import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from linclass.checks.calling import Failure, Reply
from linclass.checks.values import Other, show
from linclass.runner import wire

LIMIT = 10**6

scalars = st.integers(-(2**62), 2**62) | st.floats() | st.text() | st.booleans()
leaves = (
    scalars
    | st.none()
    | st.sets(st.integers(0, 9))
    | st.builds(Other, st.text())
    | arrays.arrays(st.sampled_from(["?", "i1", "u8", "i8", "f8"]), arrays.array_shapes(min_side=0))
)
values = st.recursive(leaves, lambda inner: st.lists(inner) | st.tuples(inner, inner), max_leaves=8)


def same(a, b):
    if type(a) is not type(b):
        return False
    if isinstance(a, np.ndarray):
        return (a.dtype, a.shape, a.tobytes()) == (b.dtype, b.shape, b.tobytes())
    if isinstance(a, list | tuple):
        return len(a) == len(b) and all(map(same, a, b))
    return a == b or (a != a and b != b)


def is_plain(value):
    if isinstance(value, np.ndarray):
        return value.dtype.kind in "biuf" and value.ndim > 0
    if isinstance(value, list | tuple | set):
        return all(map(is_plain, value))
    return value is None or isinstance(value, int | float | str | Other)


def sent(value):
    return wire.read_reply(wire.write_reply(Reply(value), LIMIT)).value


def survives(data):
    try:
        reply = wire.read_reply(data)
    except wire.Garbled:
        return
    assert is_plain(reply.value)
    show(reply.value)
    if reply.failure:
        assert len(reply.failure.text) <= wire.MAX_TEXT and "\x1b" not in reply.failure.text


@given(values)
def test_plain_values_cross_unchanged(value):
    assert same(sent(value), value)


def test_arrays_arrive_writable_whatever_their_layout():
    array = np.arange(12.0).reshape(3, 4).T[::2]
    assert same(sent(array), array) and sent(array).flags.writeable


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (10**30, 1e30),
        (-(10**400), -np.inf),
        ("a\ud800", "a?"),
        (range(2), [0, 1]),
        ({}, Other("dict")),
    ],
    ids=["big", "huge", "surrogate", "range", "dict"],
)
def test_awkward_values_cross_as_the_nearest_plain_one(value, expected):
    assert same(sent(value), expected)


def test_deep_nesting_is_cut_off():
    value = 0
    for _ in range(100):
        value = [value]
    assert "deeply nested" in show(sent(value))


def test_control_codes_are_removed_from_errors():
    data = wire.write_reply(Reply(failure=Failure("error", "a\x1b[2Jb\n" + "c" * 5000)), LIMIT)
    assert wire.read_reply(data).failure.text == ("a [2Jb\n" + "c" * 5000)[: wire.MAX_TEXT]


@pytest.mark.parametrize(
    "value",
    [
        ["Array", "|O", [1], bytes(8)],
        ["Array", "<U1", [1], bytes(4)],
        ["Array", "<f8", [-1, -1], bytes(8)],
        ["Array", "<f8", [10**12], bytes(8)],
        ["Array", "<f8", [1] * 100, bytes(8)],
        ["Items", "set", [["Items", "list", []]]],
        ["Items", "dict", []],
        msgspec.msgpack.Ext(1, b"a pickle, say"),
    ],
)
def test_forged_values_are_refused(value):
    with pytest.raises(wire.Garbled):
        wire.read_reply(wire.encode(["Returned", value]))


@pytest.mark.parametrize("depth", [17, 100_000])
def test_forged_nesting_is_refused(depth):
    with pytest.raises(wire.Garbled):
        wire.read_reply(b"\x92\xa8Returned" + b"\x93\xa5Items\xa4list\x91" * depth + b"\x00")


def test_an_empty_array_cannot_claim_a_huge_axis():
    forged = wire.encode(["Returned", ["Array", "<f8", [10**12, 0], b""]])
    assert isinstance(wire.read_reply(forged).value, Other)


@settings(max_examples=150)
@given(values, st.lists(st.tuples(st.integers(0), st.integers(0, 2), st.binary(max_size=3))))
def test_damaged_replies_are_plain_or_garbled(value, edits):
    data = bytearray(wire.write_reply(Reply(value), LIMIT))
    for place, length, new in edits[:3]:
        place %= len(data) + 1
        data[place : place + length] = new
    survives(bytes(data))


words = st.sampled_from(["Array", "Items", "Foreign", "set", "list", "<f8", "|b1", "error", "kind"])
anything = st.recursive(
    words | scalars | st.binary() | st.integers(-1, 2),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=2),
    max_leaves=10,
)
forged_arrays = st.tuples(
    st.just("Array"), words, st.lists(st.integers(-1, 2) | st.just(2**63)), st.binary(max_size=8)
)


@settings(max_examples=150)
@given(st.lists(anything | forged_arrays, max_size=3))
def test_invented_replies_are_plain_or_garbled(fields):
    survives(wire.encode(["Returned", *fields]))
