"""Which libraries an answer may call, and which ones a live function reaches."""

import dis
import gc
import inspect
import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

# These draw or report, and compute no part of an answer. The grader has them too.
HARMLESS = frozenset({"IPython", "ipykernel", "ipywidgets", "matplotlib", "mpl_toolkits", "tqdm"})
# Code that uses one of these can reach whatever its strings name.
BY_TEXT = frozenset({"__import__", "eval", "exec", "get_ipython", "globals", "setattr", "vars"})
# importlib would be a way round the rule.
ALLOWED = (sys.stdlib_module_names | {"numpy"}) - {"importlib"}
SOLVERS = {"clarabel", "linclass", "linclass_reference", "scipy", "sklearn"}  # even in a string
# Objects that may hold a function.
HOLDERS = (tuple, list, dict, CellType, MethodType, staticmethod, partial, np.vectorize, np.ufunc)


def reach(
    answer: Any, namespace: dict[str, Any], trusted: Iterable[Any] = ()
) -> tuple[set[str], set[str]]:
    """The notebook's names that `answer` uses, helpers included, and the libraries it borrows."""
    names: set[str] = set()
    libraries: set[str] = set()
    seen = {id(thing): thing for thing in trusted}
    waiting = [answer]
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen:
            continue
        seen[id(thing)] = thing
        library = _library_of(thing)
        if isinstance(thing, FunctionType) and (thing.__globals__ is namespace or not library):
            used, imported = _names_used(thing.__code__)
            names |= used | {thing.__name__}
            libraries |= {name for name in imported if not _is_own_file(name)}
            waiting += [sys.modules.get(name) for name in imported if _is_own_file(name)]
            waiting += [thing.__globals__[name] for name in used if name in thing.__globals__]
            waiting += [thing.__closure__, thing.__defaults__, thing.__kwdefaults__]
            continue
        libraries.add(library)
        if isinstance(thing, ModuleType) and _is_own_file(thing.__name__):
            waiting += [value for name, value in vars(thing).items() if name[:2] != "__"]
        elif isinstance(thing, HOLDERS) or not (library or isinstance(thing, ModuleType)):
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
    foreign = module in sys.modules and module != "__main__" and not _is_own_file(module)
    return module.partition(".")[0] if foreign else ""


def _is_own_file(module: str) -> bool:
    """Whether it is a .py file, or a folder of them, beside the notebook."""
    top = module.partition(".")[0]
    if top in ALLOWED or top in SOLVERS:
        return False
    paths = os.path.abspath(f"{top}.py"), os.path.abspath(top)
    if loaded := sys.modules.get(top):
        places = [getattr(loaded, "__file__", ""), *getattr(loaded, "__path__", ())]
        return any(place in paths for place in places)
    return any(map(os.path.exists, paths))


@lru_cache(maxsize=1024)
def _names_used(code: CodeType) -> tuple[set[str], set[str]]:
    """The global names that code reads, and the libraries that it imports and then uses."""
    global_names: set[str] = set()
    loaded: set[str] = set()
    quoted: set[str] = set()
    by_text = False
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
        elif step.opname == "LOAD_CONST" and isinstance(step.argval, str):
            quoted.update(re.findall(r"\w+", step.argval))
        elif step.opname == "LOAD_ATTR":
            by_text |= step.argval == "modules"
        elif "LOAD_FAST" in step.opname or step.opname == "LOAD_DEREF":
            loaded.update(variables)
    libraries = {library for name, library in imports.items() if name in loaded}
    if by_text or global_names & BY_TEXT:
        return global_names | quoted, libraries | (quoted & SOLVERS)
    return global_names, libraries


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
