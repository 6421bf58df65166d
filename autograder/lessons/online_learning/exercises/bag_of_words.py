"""Cases, hints and known mistakes for `bag_of_words`."""

import re
from typing import Any

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, reference, until

WORDS = (
    *("bus", "call", "cash", "free", "home", "late", "love", "lunch", "now", "prize"),
    *("quiz", "see", "stop", "text", "the", "today", "win", "you", "jam", "zoo"),
)


def cases(rng: Rng) -> Cases:
    def filled(train: list[str], texts: list[str], min_count: int = 1) -> tuple[object, ...]:
        """{a} to {d} become words, with {a} after {b} in the alphabet. {A} is {a} in capitals."""
        drawn = until(lambda: rng.choice(WORDS, 4, replace=False).tolist(), lambda w: w[0] > w[1])
        words = dict(zip("abcdABCD", drawn + [word.upper() for word in drawn]))
        return *([text.format(**words) for text in part] for part in (train, texts)), min_count

    yield "three words", filled(["{a} {b} {c}"], ["{a} {c}", "{b}"])
    yield "repeated words", filled(["{a} {a} {b}"], ["{b} {a} {b} {b}"])
    yield "unseen words", filled(["{a} {b} {c}"], ["{d} {a}", "{d}"])
    yield "several training texts", filled(["{a} {b}", "{c}", "{d} {a}"], ["{a} {b} {b} {d}"])
    yield "capitals", filled(["{A} {b} {a} {C}"], ["{a} {A} {B} {c}"])
    yield "punctuation", filled(["{a},{b}! ({c})"], ["{a}...{a}-{b}?", "[{c}]^`{a}"])
    yield "apostrophes", filled(["{a}'s {b} don't"], ["{a} {b}'s", "don’t"])
    yield "digits", filled(["{a}2{b} 50 {c}"], ["4{a} {c}1{c} 50"])
    yield "underscores", filled(["{a}_{b} {c}"], ["{a} _{c}_{c}"])
    yield "tabs, new lines and spaces", filled([" {a}\t{b}\n{c}  "], ["{a}\n{a}  {b}\t"])
    yield "letters beyond a to z", filled(["{a}é{b} {c}ß İ{d}"], ["{a}ü{c} {b}ß £{d} İ"])
    yield "words of one letter", filled(["I {a} u a {b}"], ["u {a} u z", "a i"])
    yield "a word inside another", filled(["{a} {a}s {b}"], ["{a}s {a}s un{b} {a}"])
    yield "texts with no words", filled(["{a} {b}", "", "?!"], ["", "{a}", ":-) 42"])
    yield (
        "a count reached within one text",
        filled(["{a} {a} {c}", "{b}", "{b} {b}"], ["{a} {b} {b} {c} {c}"], 2),
    )
    yield (
        "a count reached by repeated texts",
        filled(["{a} {c}", "{a} {c}", "{A} {b} {b} {b} {b}"], ["{a} {c} {c}", "{b}", "{b}"], 3),
    )
    yield "one column", filled(["{a} {b}", "{a}"], ["{a} {b}", "{b}", "{a} {a}"], 2)
    yield "a long text", filled(["{a} {b}"], ["{b} " + "{a} " * rng.integers(260, 300)])
    train, texts = (
        [" ".join(rng.choice(WORDS, rng.integers(8, 14))) for _ in range(n)] for n in (9, 4)
    )
    yield "many words", (train, texts, 4)


exercise = Exercise(
    reference.bag_of_words,
    cases=cases,
    points=3,
    hints=(
        "Write a helper that turns one text into its list of words. `re.findall` lists every "
        "stretch of a string that matches a pattern, and `[a-z]+` matches a run of those letters.",
        "`collections.Counter` counts the training words. Sort those that occur often enough, and "
        "keep each one's column number in a dictionary. Then fill an array of zeros, text by text.",
    ),
)


def _bag(
    train: list[str], texts: list[str], least: int, words: Any = None, arrange: Any = sorted
) -> Array:
    import re  # a mistake becomes a cell with this helper, but without the helper's imports

    words = words or (lambda text: re.findall("[a-z]+", text.lower()))
    seen = [word for text in train for word in words(text)]
    kept = arrange(word for word in dict.fromkeys(seen) if seen.count(word) >= least)
    return np.array([[found.count(word) for word in kept] for found in map(words, texts)])


@exercise.mistake(
    "splits at spaces",
    "You split only at spaces, so punctuation and digits stay inside the words. Every character "
    "other than a to z separates words.",
)
def splits_at_spaces(train_texts: list[str], texts: list[str], min_count: int) -> object:
    return _bag(train_texts, texts, min_count, lambda text: text.lower().split())


@exercise.mistake(
    "other characters deleted",
    "You delete the other characters, which joins the words on either side. They separate words: "
    '"don\'t" is "don" and "t".',
)
def other_characters_deleted(train_texts: list[str], texts: list[str], min_count: int) -> object:
    return _bag(train_texts, texts, min_count, lambda t: re.sub(r"[^a-z\s]", "", t.lower()).split())


@exercise.mistake(
    "more than a to z",
    "Your words hold more than the letters a to z. `isalpha` accepts é and ß, and `\\w` accepts "
    "digits and _ as well.",
)
def more_than_a_to_z(
    train_texts: list[str], texts: list[str], min_count: int, pattern: str = r"\w+"
) -> object:
    return _bag(train_texts, texts, min_count, lambda text: re.findall(pattern, text.lower()))


exercise.vary(more_than_a_to_z, pattern=(r"[^\W\d_]+", "[a-z0-9]+"))


@exercise.mistake(
    "capitals kept", "Capitals are not turned to lower case. Call `lower` on every text first."
)
def capitals_kept(
    train_texts: list[str], texts: list[str], min_count: int, pattern: str = "[a-zA-Z]+"
) -> object:
    return _bag(train_texts, texts, min_count, lambda text: re.findall(pattern, text))


exercise.vary(capitals_kept, pattern=("[a-z]+",))


@exercise.mistake(
    "lowered too late",
    "You find the words first, and lower them afterwards. Call `lower` on the whole text first: "
    "it turns a few other capitals, such as İ, into letters from a to z.",
)
def lowered_too_late(train_texts: list[str], texts: list[str], min_count: int) -> object:
    return _bag(
        train_texts, texts, min_count, lambda t: [w.lower() for w in re.findall("[a-zA-Z]+", t)]
    )


@exercise.mistake(
    "empty words",
    "The empty string is counted as a word. Splitting leaves one wherever a text starts or ends "
    "with a separator: drop those.",
)
def empty_words(train_texts: list[str], texts: list[str], min_count: int) -> object:
    return _bag(train_texts, texts, min_count, lambda text: re.split("[^a-z]+", text.lower()))


@exercise.mistake(
    "not sorted", "Your columns are in the order in which the words first appear. Sort them."
)
def not_sorted(train_texts: list[str], texts: list[str], min_count: int) -> object:
    return _bag(train_texts, texts, min_count, arrange=list)


@exercise.mistake(
    "presence", "You record whether a word occurs. Count how many times it occurs in the text."
)
def presence(train_texts: list[str], texts: list[str], min_count: int) -> object:
    return _bag(train_texts, texts, min_count) > 0


@exercise.mistake(
    "more than min_count",
    "A word that occurs exactly `min_count` times is left out. It should have a column.",
)
def more_than_min_count(train_texts: list[str], texts: list[str], min_count: int) -> object:
    return _bag(train_texts, texts, min_count + 1)


@exercise.mistake(
    "counts texts",
    "You compare `min_count` with the number of training texts that hold a word. Count all its "
    "occurrences: two in one text are two.",
)
def counts_texts(train_texts: list[str], texts: list[str], min_count: int) -> object:
    once_each = [" ".join(set(re.findall("[a-z]+", text.lower()))) for text in train_texts]
    return _bag(once_each, texts, min_count)


@exercise.mistake(
    "columns from texts",
    "The words of `texts` help to decide the columns. Only `train_texts` may do that.",
)
def columns_from_texts(
    train_texts: list[str], texts: list[str], min_count: int, both: bool = False
) -> object:
    return _bag(texts + train_texts * both, texts, min_count)


exercise.vary(columns_from_texts, both=(True,))
