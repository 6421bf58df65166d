"""What a worker and a child say to each other."""

import msgspec

from linclass.runner.wire import Message, Value

Place = tuple[int, int]  # a code cell, and a statement in it


class Parse(Message):
    """Read a notebook without running it. The response is an Outline."""

    cells: list[str]
    exercises: list[str]
    variables: list[str] = []  # the keyed questions
    ours: list[int] = []  # the cells that are as the course gave them
    files: dict[str, bytes] = {}  # that lie beside it


class OwnCell(Message):
    binds: set[str]  # names that it may give a value, or whose attributes or items it sets
    opaque: bool  # it may bind any name, as `import *` and magics can
    acts: bool  # it does more than define things
    broken: bool  # by a syntax error


class Outline(Message):
    own: dict[int, OwnCell]
    answers: dict[str, int | None]  # the cell of each attempted exercise, if it has one
    literals: dict[str, bytes]  # a Returned for each variable that is known without a run
    needs_libraries: bool  # to read the notebook, or to run its answers' cells
    from_top: list[int]  # the cells of a whole run; known only where the libraries are
    skipped: list[str]


class Fork(Message):
    """Sockets follow: the new process's channel, and perhaps a link. It greets with its id."""

    last: bool  # whether the new process gives up forking, as it must before running any answer


class Reap(Message):
    """Kill the process last forked. The response is None."""


class Go(Message):
    """Run cells, and stop at each name among the steps. Events follow."""

    steps: list[int | str]
    from_top: bool = False  # also stop at those names' checks
    strict: bool = False  # leave a cell at its first error, as Jupyter does
    given: tuple[str, ...] = ()  # exercises that the reference answers, over the link
    unsolved: tuple[str, ...] = ()  # for `grader.solved`
    skip: list[Place] = []


class Try(Message):
    """At a stop, call the answer on each list of arguments. A Returned follows each call."""

    cases: list[list[Value]]


class Resume(Message):
    """Leave a stop."""


class StandIn(Message):
    """Answer calls of these exercises over the link, with the reference."""

    names: list[str]


class Ask(Message):
    """From an answer to the stand-in, over their link. The response is a Returned."""

    name: str
    args: list[Value]
    keywords: dict[str, Value] = {}


class Starting(Message):
    place: Place


class Skipped(Message):
    cell: int
    note: str


class Stop(Message):
    """An answer as it stands."""

    name: str
    uses: set[str]  # the notebook's names that it reaches, its own included
    libraries: set[str]  # that it borrows
    version: str  # which definitions it consists of; empty if it also depends on data
    unsure: bool  # it uses something that a skipped statement would have changed
    lacks: str  # the note on a skipped statement that it needs
    cell: int | None  # where it was defined


class Done(Message):
    pass


Request = Parse | Fork | Reap | Go | Try | Resume | StandIn | Ask
Event = Starting | Skipped | Stop | Done

read_request = msgspec.msgpack.Decoder(Request).decode
read_event = msgspec.msgpack.Decoder(Event).decode
