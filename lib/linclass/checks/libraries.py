"""Which libraries an answer may call, and which ones a live function reaches."""

import dis
import gc
import inspect
import sys
from collections.abc import Iterator
from functools import partial
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

# These draw, report or speed up, and compute no part of an answer. The grader skips their calls.
HARMLESS = frozenset(
    {"IPython", "ipykernel", "ipywidgets", "matplotlib", "mpl_toolkits", "numba", "seaborn", "tqdm"}
)
# importlib would be a way round the rule.
ALLOWED = (sys.stdlib_module_names | {"numpy"}) - {"importlib"}
# Objects that may hold a function.
HOLDERS = (tuple, list, dict, CellType, MethodType, staticmethod, partial, np.vectorize, np.ufunc)


class Borrowed(BaseException):
    """An answer called a library that it may not. The argument is that library's name."""


def reach(answer: Any, namespace: dict[str, Any]) -> tuple[set[str], set[str]]:
    """The notebook's names that `answer` uses, helpers included, and the libraries it borrows."""
    names: set[str] = set()
    libraries: set[str] = set()
    seen: dict[int, Any] = {}
    waiting = [answer]
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen:
            continue
        seen[id(thing)] = thing
        library = _library_of(thing)
        if isinstance(thing, FunctionType) and (thing.__globals__ is namespace or not library):
            used, imported = names_used(thing.__code__)
            names |= used
            libraries |= imported
            waiting += [thing.__globals__[name] for name in used if name in thing.__globals__]
            waiting += [thing.__closure__, thing.__defaults__, thing.__kwdefaults__]
            continue
        libraries.add(library)
        if isinstance(thing, HOLDERS) or not (library or isinstance(thing, ModuleType)):
            waiting += gc.get_referents(thing)
        if inspect.getattr_static(thing, "__wrapped__", None):  # as under functools.cache
            waiting.append(thing.__wrapped__)
    return names, libraries - ALLOWED - HARMLESS - {""}


def _library_of(thing: Any) -> str:
    """The top-level package that something comes from, or "" for the notebook's own."""
    if isinstance(thing, np.ufunc):  # SciPy's do not name their module
        numpys = getattr(np, thing.__name__, None) is thing or "vectorized" in thing.__name__
        return "numpy" if numpys else "scipy"
    if isinstance(thing, ModuleType):
        module = thing.__name__
    elif isinstance(thing, type) or inspect.isroutine(thing):
        module = getattr(thing, "__module__", None) or "builtins"
    else:
        module = type(thing).__module__
    return module.partition(".")[0] if module in sys.modules and module != "__main__" else ""


def names_used(code: CodeType) -> tuple[set[str], set[str]]:
    """The global names that code reads, and the libraries that it imports and then uses."""
    global_names: set[str] = set()
    loaded: set[str] = set()
    imports: dict[str, str] = {}
    importing = ""
    for step in _instructions(code):
        variables = step.argval if isinstance(step.argval, tuple) else (step.argval,)
        if step.opname == "IMPORT_NAME":
            importing = step.argval.partition(".")[0]
        elif step.opname.startswith("STORE_") and importing:
            imports[variables[0]] = importing
        elif step.opname not in ("IMPORT_FROM", "SWAP", "POP_TOP"):
            importing = ""
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            global_names.add(step.argval)
        elif "LOAD_FAST" in step.opname or step.opname == "LOAD_DEREF":
            loaded.update(variables)
    return global_names, {library for name, library in imports.items() if name in loaded}


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
