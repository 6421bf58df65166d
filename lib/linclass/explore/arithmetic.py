"""Works out the sums in a readout from the digits that are printed, as a student would."""

import re
from decimal import Decimal

import numpy as np

NUMBER = r"[−-]?\d+(?:\.\d+)?(?:e[+−-]\d+)?"
_VECTOR = rf"\({NUMBER}(?:, {NUMBER})+\)"
_SUM = r"(?:[\d.e+−×/·²(), -]|exp|log|max|sqrt)+"
# Only numbers and signs, from the start of a clause to an "=", and then a number or a vector.
_EQUATION = re.compile(
    rf"(?:^|(?<=[=:] ))({_SUM}) = (?=((?>{_VECTOR}|{NUMBER}))(%?)(?! [+−×/·] |²))"
)
_PYTHON = str.maketrans({"−": "-", "×": "*", "·": "@", "²": "**2"})
_NAMES = {"exp": np.exp, "log": np.log, "max": max, "sqrt": np.sqrt, "array": np.array}


def equations(line: str) -> list[tuple[str, bool]]:
    """Each worked sum in a line, and whether it gives its result to the last digit shown."""
    found = []
    for left, right, percent in _EQUATION.findall(line):
        if (value := _value(left)) is None:
            continue
        printed = [Decimal(part.translate(_PYTHON)) for part in re.findall(NUMBER, right)]
        rounding = np.array([0.5 * 10.0 ** int(part.as_tuple().exponent) for part in printed])
        error = np.abs(value * (100 if percent else 1) - np.array(printed, dtype=float))
        found.append((f"{left} = {right}{percent}", bool((error <= rounding * 1.000001).all())))
    return found


def _value(text: str) -> np.ndarray | None:
    """None if it is not a sum after all, as in "(1, 2), e". `_SUM` lets no other name through."""
    code = re.sub(rf"(?<!max){_VECTOR}", r"array(\g<0>)", text).translate(_PYTHON)
    try:
        with np.errstate(all="ignore"):
            return np.asarray(eval(code.strip(), {"__builtins__": {}}, _NAMES), dtype=float)
    except ZeroDivisionError:
        return np.array(np.nan)
    except (SyntaxError, NameError, TypeError, ValueError):
        return None
