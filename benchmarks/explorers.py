"""Times the explorers in JupyterLab in Chromium, beside `interact` drawing the same pictures.

Run `python -m benchmarks.explorers` from the project's folder. Both sides run the reference as the
student's code, and the same scene code. A step is timed in the page, from a key press on the first
slider until the new picture is decoded and in place. `interact` is timed in two forms: with a new
figure each time, as it is usually written, and redrawing one figure that it keeps.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import Any
from unittest import mock

import ipywidgets
import psutil
from IPython.display import display
from playwright.sync_api import Locator, expect

from linclass import explore
from linclass.explore.picture import Picture
from linclass.explore.scene import Scene
from tests.browser.lab import Notebook, slide, start_chromium, start_lab

SETUP = """\
import os
from benchmarks.explorers import interact_with
from linclass import explore
from linclass_reference import *
%matplotlib inline
%config InlineBackend.figure_formats = ["{format}"]
print(os.getpid())"""
WAYS = {
    "explorer": "explore.{}()",
    "interact": "interact_with('{}', new_figure=True)",
    "interact, figure kept": "interact_with('{}', new_figure=False)",
}
DRAGGED = ("slack", "kernel_svm", "five_classifiers")  # each refits a model at every value
STEPS = 7  # or as many as the slider has
RIGHT, LEFT = "ArrowRight", "ArrowLeft"


def first_slider(scene: Scene) -> ipywidgets.Widget:
    controls = [getattr(control, "slider", control) for control in scene.controls]
    return next(control for control in controls if "Slider" in type(control).__name__)


def interact_with(name: str, new_figure: bool) -> None:
    """In the kernel: show a scene's first slider, picture and numbers through `interact`."""
    scene = explore.scene_class(name)({})
    kept = Picture(scene)
    state = dict(vars(scene))
    module = sys.modules[type(scene).__module__]
    makers = {"slider", "log_slider", "steps", "menu", "tick_box", "text_box", "Player", "Points"}
    nothing = SimpleNamespace(observe=lambda *_: None)
    stubs: Any = dict.fromkeys(makers & set(vars(module)), lambda *_, **__: nothing)

    def redraw(value: object) -> None:
        picture = kept
        if new_figure:
            with mock.patch.multiple(module, **stubs):  # it should not pay for new controls
                picture = Picture(scene)
            vars(scene).update(state)
        caption = picture.update()
        picture.add_legend()
        display(picture.figure)
        print("\n".join(caption.numbers))

    ipywidgets.interact(redraw, value=first_slider(scene))


def show(notebook: Notebook, way: str, name: str) -> Locator:
    """Open a picture, with its first slider at the left end."""
    output = notebook.run(1, WAYS[way].format(name))
    output.locator("[data-frame]" if way == "explorer" else "img").wait_for()
    slide(output, ["Home"], pace=1, rest=400)
    return output


def step_times(notebook: Notebook, name: str) -> list[float]:
    """The median time of a step, for each way. The explorer goes first, on cold caches."""
    medians = []
    picture = Picture(explore.scene_class(name)({}))
    stops = getattr(first_slider(picture.scene), "options", range(STEPS + 1))
    for way in WAYS:
        seen = slide(show(notebook, way, name), [RIGHT] * min(STEPS, len(stops) - 1), rest=60)
        delays = [min(t for t in seen["shown"] if t > start) - start for start in seen["pressed"]]
        medians.append(median(delays))
    return medians


def drag(notebook: Notebook, way: str, name: str) -> str:
    """A table row for 50 values at 60 a second."""
    output = show(notebook, way, name)
    seen = slide(output, [RIGHT] * 50, pace=16, rest=1500)
    ended_on = output.inner_text()
    slide(output, [LEFT, RIGHT], rest=400)
    pressed, shown = seen["pressed"], seen["shown"]
    return (
        f"| {name} | {way} | {1000 * len(shown) / (shown[-1] - pressed[0]):.0f} "
        f"| {shown[-1] - pressed[-1]:.0f} | {'yes' if ended_on == output.inner_text() else 'NO'} "
        f"| {seen['blank']} | {max(seen['heights']) - min(seen['heights'])} |"
    )


def memory(notebook: Notebook, kernel: psutil.Process) -> None:
    output = show(notebook, "explorer", "kernel_svm")
    tools = notebook.page.context.new_cdp_session(notebook.page)
    print("\n| Updates of kernel_svm | Kernel (MB) | Page's heap (MB) |\n|---:|---:|---:|")
    for done in range(100, 1101, 100):
        slide(output, [RIGHT] * 50 + [LEFT] * 50)
        if done in (100, 600, 1100):
            tools.send("HeapProfiler.collectGarbage")
            heap = tools.send("Runtime.getHeapUsage")["usedSize"]
            print(f"| {done} | {kernel.memory_info().rss / 1e6:.1f} | {heap / 1e6:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=explore.NAMES, help="explorers (default: all)")
    parser.add_argument("--pixel-ratio", type=int, choices=(1, 2), default=1)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        start_chromium() as browser,
        start_lab(browser, Path(scratch)) as lab,
    ):
        setup = SETUP.format(format="png" if options.pixel_ratio == 1 else "retina")
        notebook = lab.open([setup, ""], options.pixel_ratio)
        printed = notebook.run(0).locator(".jp-OutputArea-output")
        expect(printed).not_to_be_empty()
        kernel = psutil.Process(int(printed.inner_text()))
        step_times(notebook, "losses")  # not counted: JupyterLab is still loading its parts

        print(f"Median of up to {STEPS} slider steps, at pixel ratio {options.pixel_ratio}.\n")
        print("| Explorer | Step (ms) | interact (ms) | Ratio | Figure kept (ms) | Ratio |")
        print("|---|---:|---:|---:|---:|---:|")
        row = "| {} | {:.1f} | {:.0f} | {:.1f} | {:.0f} | {:.1f} |"
        results = []
        for name in options.names:
            ours, usual, kept = step_times(notebook, name)
            results.append((ours, usual, usual / ours, kept, kept / ours))
            print(row.format(name, *results[-1]), flush=True)
        print(row.format("**Median**", *map(median, zip(*results))))
        print(f"\nThe lowest ratio to interact is {min(result[2] for result in results):.1f}.\n")

        print(
            "| Drag of 50 values | Way | Frames a second | Last value to its picture (ms) "
            "| Ends on the last | Blank frames | Layout jump (px) |"
        )
        print("|---|---|---:|---:|---|---:|---:|")
        for name in DRAGGED:
            for way in ("explorer", "interact"):
                print(drag(notebook, way, name), flush=True)
        memory(notebook, kernel)
        notebook.close()


if __name__ == "__main__":
    main()
