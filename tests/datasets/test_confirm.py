import numpy as np
import pytest

from linclass import confirm


@pytest.mark.parametrize(
    ("first", "second", "confirmed"),
    [
        ([1, 2], [1, 2 + 1e-9], True),
        ([1, 2], [1, 2.01], False),
        ([1, 1], 1, False),
        (np.nan, np.nan, False),
    ],
)
def test_the_verdict_follows_the_numbers(first, second, confirmed, capsys):
    confirm.agree("a claim", first, second)
    verdict = capsys.readouterr().out.splitlines()[0]
    assert verdict == ("✓ Confirmed: a claim" if confirmed else "✗ NOT confirmed: a claim")


def test_slopes_give_a_derivative_a_gradient_and_a_hessian():
    def f(t):
        return t[0] ** 2 * t[1]

    assert confirm.slopes(np.sin, 0) == pytest.approx(1)
    assert confirm.slopes(f, [3, 2]) == pytest.approx([12, 9])
    hessian = confirm.slopes(lambda t: confirm.slopes(f, t), [3, 2])
    assert hessian == pytest.approx(np.array([[4, 6], [6, 0]]), abs=1e-5)
