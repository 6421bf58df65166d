"""The course's reference: one module a lesson, one function or class an exercise.

Every module in this folder whose name has no leading underscore is a lesson's. The functions and
classes that it defines with no leading underscore are exported from here.
"""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:

    def __getattr__(name: str) -> Any: ...


def _solutions() -> dict[str, Any]:
    found: dict[str, Any] = {}
    for _, lesson, _ in pkgutil.iter_modules(__path__):
        if lesson.startswith("_"):
            continue
        module = import_module(f"{__name__}.{lesson}")
        for name, value in vars(module).items():
            defined_here = callable(value) and getattr(value, "__module__", "") == module.__name__
            if name.startswith("_") or not defined_here:
                continue
            if name in found:
                raise ImportError(
                    f"`{name}` is in both {found[name].__module__} and {module.__name__}. "
                    "Rename one: no two exercises can share a name."
                )
            found[name] = value
    return found


_exported = _solutions()
globals().update(_exported)
__all__ = sorted(_exported)
