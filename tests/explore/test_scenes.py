"""What every explorer must do, without a browser."""

import base64
import inspect
import io
import os
import subprocess
import sys

import ipywidgets as widgets
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.lines import Line2D
from PIL import Image
from sklearn.svm import SVC

from linclass import datasets, explore, live
from linclass.explore import arithmetic, targets
from linclass.explore.controls import Player
from linclass.explore.picture import HEIGHT, UNFINISHED, WIDTH, Picture
from linclass.explore.points import Points
from linclass.explore.prompt import Look
from linclass.explore.scene import Scene

every_explorer = pytest.mark.parametrize("name", explore.NAMES)
LONGEST_NOTE = 110  # letters that fit on one line above the panels


def picture_of(name, functions):
    return Picture(explore.scene_class(name)(functions))


def kinds(caption):
    return {kind for kind, _ in caption.report}


def spoiled(function, part=None):
    """A wrong answer of the right shape. Of several results, only this `part` is wrong."""

    def spoil(value):
        if isinstance(value, tuple):
            return tuple(spoil(v) if part in (None, place) else v for place, v in enumerate(value))
        return (
            not value if isinstance(value, bool | np.bool_) else np.abs(value) * 0.3 + value + 0.4
        )

    return lambda *args: spoil(function(*args))


def test_importing_loads_nothing_heavy_and_the_switch_turns_explorers_off():
    code = (
        "import sys; from linclass import explore; assert explore.slack() is None;"
        "assert not {'matplotlib', 'scipy', 'sklearn', 'ipywidgets'} & set(sys.modules)"
    )
    environment = os.environ | {"LINCLASS_EXPLORERS": "off"}
    subprocess.run([sys.executable, "-c", code], check=True, env=environment)


def test_a_misspelt_name_lists_the_real_ones():
    with pytest.raises(AttributeError, match="no explorer called 'slak'.*slack"):
        explore.slak()


@every_explorer
def test_it_works_before_any_exercise_and_leaves_a_still_picture(name, monkeypatch):
    explorer = getattr(explore, name)()
    outputs = []
    monkeypatch.setattr(live, "display", lambda data, **rest: outputs.append((data, rest)))
    explorer._ipython_display_()
    (view, _), _, (data, rest) = outputs
    still = Image.open(io.BytesIO(base64.b64decode(data["image/png"])))
    assert base64.b64decode(data["image/png"]) == explore.still(name)
    assert still.size == (WIDTH * 1.5, HEIGHT * 1.5)
    assert len(rest["metadata"]["image/png"]["alt"]) > 80
    assert "application/vnd.jupyter.widget-view+json" in view
    assert 2 <= len(explore.prompts(name)) <= 3

    caption = explorer.picture.update()
    assert kinds(caption) <= {"unwritten", "library"}
    assert caption.numbers and "yours" not in str(caption)
    assert all(panel.ax.get_xlabel() for panel in explorer.picture.panels)


@pytest.mark.parametrize(
    ("name", "method"),
    [
        (name, method)
        for name in explore.NAMES
        for method in explore.scene_class(name).prompt_tests()
    ],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_following_a_prompt_shows_what_it_promises(name, method, reference):
    picture = picture_of(name, reference)
    look = Look(picture)
    try:
        method(picture.scene, look)
    finally:  # pytest shows this only on a failure
        print(method.prompt, *(seen.text for seen in look.seen[-3:]), sep="\n\n")
    assert look.seen and "assert " in inspect.getsource(method), "it must look, and assert"


@every_explorer
def test_the_words_fit_and_a_wrong_answer_is_a_wrong_picture(name, reference):
    functions = dict(reference)
    picture = picture_of(name, functions)
    assert kinds(picture.update()) == {"right", "library"}
    right = np.array(picture.pixels())
    axes = [panel.ax for panel in picture.panels]
    words = [*picture.figure.legends, *(ax.title for ax in axes)]
    words += [axis.label for ax in axes for axis in (ax.xaxis, ax.yaxis)]
    for word in words:
        box = word.get_window_extent()
        assert picture.figure.bbox.count_contains(box.corners()) == 4, f"{word} is clipped"
        others = [other.get_window_extent() for other in [*words, *axes] if other is not word]
        assert not box.width or not box.count_overlaps(others), f"{word} overlaps something"

    functions.update({key: spoiled(function) for key, function in reference.items()})
    assert "wrong" in kinds(picture.update())
    assert (np.array(picture.pixels()) != right).any(axis=2).sum() > 50


@every_explorer
def test_the_verdict_covers_each_thing_that_each_function_returns(name, reference):
    results = {}

    def watched(key):
        return lambda *args: results.update({key: reference[key](*args)}) or results[key]

    functions = {key: watched(key) for key in reference}
    picture = picture_of(name, functions)
    picture.update()
    for key, result in results.items():
        for part in range(len(result)) if isinstance(result, tuple) else [None]:
            functions.update(reference | {key: spoiled(reference[key], part)})
            assert f"✗ Your {key} " in str(picture.update().report), (key, part)


@every_explorer
def test_no_answer_can_break_the_picture(name, reference):
    functions = {}
    picture = picture_of(name, functions)

    def filled(number):
        def fill(value):
            if isinstance(value, tuple):
                return tuple(map(fill, value))
            return np.full(np.shape(value), number)

        return lambda function: lambda *args: fill(function(*args))

    for broken in (
        lambda _: lambda *args: 1 / 0,
        lambda _: lambda *args: None,
        lambda _: lambda *args: "text",
        lambda _: lambda *args: np.zeros((2, 3, 4)),
        *map(filled, (np.nan, -np.inf, 0, 1e90, -1e90)),
    ):
        functions.update({key: broken(function) for key, function in reference.items()})
        caption = picture.update()
        assert "wrong" in kinds(caption) and caption.numbers
        picture.pixels()


def disturb(control, draw):
    """Put a control in any state that a student could."""
    share = draw(st.sampled_from([0, 0.5, 1]) | st.floats(0, 1))
    if isinstance(control, Points):
        keys = ["ArrowLeft", "ArrowUp", "n", "n", "l", "a", "Delete"]
        for key in draw(st.lists(st.sampled_from(keys), max_size=25)):
            control.key(key)
        control.move(np.array(draw(st.tuples(*[st.sampled_from([0, 1]) | st.floats(-5, 5)] * 2))))
    elif isinstance(control, widgets.Text):
        control.value = draw(st.text() | st.just(control.value[::-1]) | st.just("free prize " * 50))
    elif isinstance(control, widgets.Checkbox):
        control.value = share > 0.5
    elif isinstance(control, widgets.Dropdown | widgets.SelectionSlider):
        control.index = round(share * (len(control.options) - 1))
    else:
        bar = control.slider if isinstance(control, Player) else control
        bar.value = bar.min + bar.step * round(share * (bar.max - bar.min) / bar.step)


@every_explorer
def test_in_every_state_the_target_is_the_reference_and_the_sums_hold(name, reference):
    picture = picture_of(name, reference)

    @settings(max_examples=40)
    @given(st.data())
    def check(data):
        for control in picture.scene.controls:
            if isinstance(control, Points):
                control.children[0].click()  # reset
            disturb(control, data.draw)
        caption = picture.update()
        assert "wrong" not in kinds(caption), caption
        assert caption.numbers or caption.note
        assert "nan" not in str(caption.numbers) and len(caption.note) <= LONGEST_NOTE
        for line in caption.numbers:
            assert all(holds for _, holds in arithmetic.equations(line)), line
        for panel in picture.panels:
            for dots in panel.artists.values():
                if isinstance(dots, Line2D) and dots.get_linestyle() == "None":
                    places = dots.get_transform().transform(dots.get_xydata())
                    assert panel.ax.bbox.padded(0.01).count_contains(places) == len(places)

    check()


@every_explorer
def test_awkward_data_is_explained_or_harmless(name, reference):
    picture = picture_of(name, reference)
    for points in [each for each in picture.scene.controls if isinstance(each, Points)]:
        if len(points.y) == 1:
            continue
        for X, y in (
            ([[1, 1]], [1]),
            ([[1, 1], [0, 2]], [-1, -1]),
            ([[1, 1], [1, 1]], [1, -1]),
            ([[0, 0], [0, 0]], [1, -1]),
            ([[-1, 0], [0, 0], [1, 0]], [1, -1, 1]),
            ([[1, 1], [-1, -1], [1, -1], [-1, 1]], [1, 1, -1, -1]),
        ):
            points.load(np.array(X, dtype=float), np.array(y))
            caption = picture.update()
            assert "wrong" not in kinds(caption), (X, caption)
            assert caption.numbers or caption.note
    assert picture.update().report


def test_a_solver_that_stops_early_says_so_each_time():
    fit = targets.remembered(lambda: SVC(max_iter=1).fit(*datasets.blobs(20, 1)))

    class Hasty(Scene):
        library, widths = "scikit-learn", (1,)

        def build(self, panel):
            pass

        def draw(self, panel):
            return [str(fit())]

    picture = Picture(Hasty({}))
    assert picture.update().note == picture.update().note == UNFINISHED


def test_a_blitted_frame_equals_one_drawn_from_scratch(reference):
    moved, fresh = picture_of("slack", reference), picture_of("slack", reference)
    for C in (0.01, 100, 0.25):
        moved.scene.C.value = C
        moved.update()
        moved.pixels(2)
    fresh.scene.C.value = 0.25
    fresh.update()
    assert np.array_equal(moved.pixels(2), fresh.pixels(2))
    assert moved.pixels(2).size == (2 * WIDTH, 2 * HEIGHT)
    assert len(moved.figure.findobj()) == len(fresh.figure.findobj())  # nothing piles up
