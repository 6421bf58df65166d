"""The notebooks' static pictures, one module a notebook, as in `figures.perceptron.xor()`.

A module is imported on first use, so that a notebook's first cell does not wait for Matplotlib.
"""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def __dir__() -> list[str]:
    return [module.name for module in iter_modules(__path__)]


def __getattr__(name: str) -> ModuleType:
    if name not in __dir__():
        raise AttributeError(f"There are no figures called {name!r}. Choose from {__dir__()}.")
    return import_module(f"{__name__}.{name}")
