"""Values between a worker and a child, as MessagePack. Only plain ones cross.

Once a child has run a student's code it may send anything. `read_reply` turns any bytes into
either a well-formed Reply or `Garbled`.
"""

import math
import re
from typing import Any, Literal

import msgspec
import numpy as np

from linclass.checks.calling import Failure, Reply
from linclass.checks.values import Given, Other, plain

MAX_DEPTH = 16  # of lists within lists, and of an array's axes
MAX_EMPTY = 100_000  # an array with no entries costs no bytes, so its other axes need a limit
MAX_TEXT = 1000  # characters in each part of an error

_DTYPES = {np.dtype(code).str: np.dtype(code) for code in "?bBhHiIlLqQfd"}
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_CONTAINERS: dict[str, type] = {"list": list, "tuple": tuple, "set": set}


class Garbled(Exception):
    """Bytes that are not the message that was due."""


class Message(msgspec.Struct, array_like=True, tag=True, forbid_unknown_fields=True):
    pass


class Array(Message):
    dtype: str
    shape: tuple[int, ...]
    data: bytes


class Items(Message):
    kind: Literal["list", "tuple", "set"]
    items: "list[Value]"


class Foreign(Message):
    type_name: str


class Function(Message):
    """A `Given`. It only ever goes to a child: in a reply it is garbled."""

    name: str
    source: str
    uses_answer: bool


Value = None | bool | int | float | str | Array | Items | Foreign | Function


class Returned(Message):
    value: Value = None
    failure: Failure | None = None
    changed: bool = False


encode = msgspec.msgpack.Encoder().encode
_read_returned = msgspec.msgpack.Decoder(Returned).decode


def pack(value: Any, depth: int = 0) -> Value:
    if type(value) is np.ndarray and value.dtype.str in _DTYPES and value.ndim <= MAX_DEPTH:
        return Array(value.dtype.str, value.shape, value.tobytes())
    if value is None or type(value) in (bool, float):
        return value
    if type(value) is int:
        if abs(value) < 2**63:
            return value
        return float(value) if abs(value) < 1e308 else math.inf if value > 0 else -math.inf
    if type(value) is str:
        return encodable(value)
    if isinstance(value, Other):
        return Foreign(encodable(value.type_name))
    if isinstance(value, Given):
        return Function(value.name, value.source, value.uses_answer)
    if depth >= MAX_DEPTH:
        return Foreign("deeply nested value")
    if type(value) in (list, tuple, set):
        kind: Any = type(value).__name__
        return Items(kind, [pack(item, depth + 1) for item in value])
    return pack(plain(value), depth + 1)


def unpack(value: Value, depth: int = 0) -> Any:
    if isinstance(value, Array):
        return _unpack_array(value)
    if isinstance(value, Function):
        if depth:
            raise Garbled
        return Given(value.name, value.source, value.uses_answer)
    if isinstance(value, Items):
        if depth >= MAX_DEPTH:
            raise Garbled
        items = [unpack(item, depth + 1) for item in value.items]
        if value.kind == "set" and not all(isinstance(item, int | float | str) for item in items):
            raise Garbled
        return _CONTAINERS[value.kind](items)
    return Other(value.type_name[:MAX_TEXT]) if isinstance(value, Foreign) else value


def _unpack_array(array: Array) -> Any:
    dtype, shape = _DTYPES.get(array.dtype), array.shape
    if dtype is None or len(shape) > MAX_DEPTH or min(shape, default=0) < 0:
        raise Garbled
    if math.prod(shape) * dtype.itemsize != len(array.data):
        raise Garbled
    if not array.data and math.prod(length for length in shape if length) > MAX_EMPTY:
        return Other("empty array with a huge axis")
    unpacked = np.ndarray(shape, dtype, array.data).copy()
    return unpacked if shape else unpacked.item()


def write_reply(reply: Reply, limit: int) -> bytes:
    """The reply in at most `limit` bytes, or an error that says it would not fit."""
    if failure := reply.failure:
        failure = Failure(failure.kind, encodable(failure.text), encodable(failure.where))
    data = encode(Returned(pack(reply.value), failure, reply.changed))
    if len(data) <= limit:
        return data
    text = f"OverflowError: it returned {len(data) // 1000} kB, and the limit is {limit // 1000} kB"
    return encode(Returned(failure=Failure("error", text)))


def read_reply(data: bytes) -> Reply:
    try:
        returned = _read_returned(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Garbled from None
    if isinstance(returned.value, Function):
        raise Garbled
    if failure := returned.failure:
        text, where = (printable(part[:MAX_TEXT]) for part in (failure.text, failure.where))
        return Reply(failure=Failure(failure.kind, text, where))
    return Reply(unpack(returned.value), changed=returned.changed)


def encodable(text: str) -> str:
    """Python allows half of a surrogate pair in a string, and UTF-8 does not."""
    return text.encode(errors="replace").decode()


def printable(text: str) -> str:
    """An error reaches the TA's terminal and spreadsheet, so it may hold no control codes."""
    return _CONTROL.sub(" ", text)
