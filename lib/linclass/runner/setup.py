"""What the processes that run students' code need to know."""

from collections.abc import Callable
from pathlib import Path

import msgspec

# Confines a server, and returns the last step, which a fork takes before it runs an answer.
Confine = Callable[[], Callable[[], None]]


class Setup(msgspec.Struct, frozen=True):
    root: str  # a temporary folder that holds the scratch folders
    memory_mb: int
    reply_bytes: int
    fork: bool  # false where each child has to be a new interpreter
    confinement: str = ""  # as `module:function`, which makes ready and returns a Confine
    reference: str = ""  # the module that stands in for an earlier exercise; students have none

    @property
    def scratches(self) -> Path:
        return Path(self.root, ".scratch")
