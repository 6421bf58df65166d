"""Cases, hints and known mistakes for `polynomial_kernel`."""

from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, halves, pick
from linclass_reference import polynomial_kernel


def cases(rng: Rng) -> Cases:
    c = pick(rng, 0.5, 1.5, 4.0)
    yield "degree 2", (halves(rng, 2, 2), halves(rng, 3, 2), 2, c)
    yield "degree 3", (halves(rng, 3, 2), halves(rng, 2, 2), 3, c)
    yield "degree 1", (halves(rng, 2, 2), halves(rng, 3, 2), 1, c)
    yield "c = 0", (halves(rng, 3, 2), halves(rng, 2, 2), pick(rng, 2, 3), 0.0)
    X = decimals(rng, 3, 2)
    yield "the same points twice", (X, X.copy(), 4, between(rng, 1.1, 1.9))
    yield "different points, equally many", (decimals(rng, 3, 3), decimals(rng, 3, 3), 3, c)
    yield (
        "one feature, and negative products",
        (abs(halves(rng, 2, 1)), -abs(halves(rng, 3, 1)), 5, 0.125),
    )
    yield "one point in X", (decimals(rng, 1, 5), decimals(rng, 3, 5), 2, c)
    yield (
        "one point in Z, and a high degree",
        (decimals(rng, 3, 2), decimals(rng, 1, 2), pick(rng, 6, 7), c),
    )
    yield "many points", (decimals(rng, 22, 3), decimals(rng, 4, 3), 3, between(rng, 0.1, 0.9))


exercise = Exercise(
    polynomial_kernel,
    cases=cases,
    points=1,
    hints=(
        "One matrix product gives the dot product of every row of `X` with every row of `Z`. "
        "Which of the two must be transposed?",
        "Add the constant first, then raise each entry to the power. In Python the power is `**`, "
        "not `^`.",
    ),
)


@exercise.mistake(
    "constant added after the power",
    "You add c after taking the power. It goes inside the bracket.",
)
def constant_added_after_the_power(X: Array, Z: Array, degree: int, c: float) -> object:
    return (X @ Z.T) ** degree + c


@exercise.mistake("degree and constant swapped", "The degree and the constant have changed places.")
def degree_and_constant_swapped(X: Array, Z: Array, degree: int, c: float) -> object:
    return (X @ Z.T + degree) ** c


@exercise.mistake("always degree 2", "You always square. Use `degree`.")
def always_degree_2(X: Array, Z: Array, degree: int, c: float) -> object:
    return (X @ Z.T + c) ** 2


@exercise.mistake("constant taken as 1", "You always add 1. Use `c`.")
def constant_taken_as_1(X: Array, Z: Array, degree: int, c: float) -> object:
    return (X @ Z.T + 1) ** degree


@exercise.mistake(
    "repeated squaring",
    "Squaring again and again gives the powers 2, 4, 8. Each round should multiply by the "
    "original value once more.",
)
def repeated_squaring(X: Array, Z: Array, degree: int, c: float) -> object:
    return (X @ Z.T + c) ** 2 ** (degree - 1)


@exercise.mistake(
    "transposed", "Your result is transposed. Its rows belong to X and its columns to Z."
)
def transposed(X: Array, Z: Array, degree: int, c: float) -> object:
    return (Z @ X.T + c) ** degree


@exercise.mistake("Z ignored", "You compare X with itself. The columns belong to the rows of Z.")
def z_ignored(X: Array, Z: Array, degree: int, c: float) -> object:
    return (X @ X.T + c) ** degree
