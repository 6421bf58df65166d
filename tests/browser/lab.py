"""Real JupyterLab on loopback, driven in the system's Chromium. Tests and benchmarks share it."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

WINDOWS = ((1024, 768), (1280, 800))  # what every page must fit
PATIENCE = 90  # seconds; reached only when something is broken
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},  # every cell is in the page
}


def find_chromium() -> str | None:
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def start_chromium() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE * 1000 / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


def slide(output: Locator, keys: list[str], pace: int = 0, rest: int = 0) -> dict[str, Any]:
    """Press keys on an output's first slider, and report what was seen. See sliding.js."""
    script = Path(__file__).with_name("sliding.js").read_text(encoding="utf-8")
    return output.evaluate(script, {"keys": keys, "pace": pace, "rest": rest})


@dataclass
class Notebook:
    """An open notebook with its kernel. `errors` gathers the page's uncaught exceptions."""

    page: Page
    path: Path
    errors: list[str]

    def command(self, name: str, **args: Any) -> None:
        """Run a JupyterLab command, such as `docmanager:save`, and wait for it."""
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, args],
        )

    def cell(self, index: int) -> Locator:
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index)

    def run(self, index: int, source: str | None = None) -> Locator:
        """Run a cell, with new source if given, and return its output area."""
        self.page.evaluate(
            """([index, source]) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.activeCellIndex = index;
                if (source !== null) notebook.activeCell.model.sharedModel.setSource(source);
            }""",
            [index, source],
        )
        self.command("notebook:run-cell")
        return self.cell(index).locator(".jp-OutputArea").first

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")

    def resize(self, width: int, height: int) -> None:
        """Change the window, and wait until JupyterLab has laid itself out again."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.wait_for_function(
            """() => {
                const { right } = jupyterapp.shell.currentWidget.node.getBoundingClientRect();
                return innerWidth - 60 < right && right < innerWidth;
            }"""
        )

    def theme(self, name: str) -> None:
        """Switch to "Light" or "Dark"."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def close(self) -> None:
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        self.page.context.close()


@dataclass
class Lab:
    """A running server, whose root is `folder`."""

    browser: Browser
    folder: Path
    url: str
    token: str

    def open(self, notebook: Path | list[str], pixel_ratio: float = 1) -> Notebook:
        """Open a notebook under `folder`, or a new one of these code cells, 1280 pixels wide."""
        if isinstance(notebook, list):
            cells = [nbformat.v4.new_code_cell(source) for source in notebook]
            kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
            notebook = self.folder / f"{secrets.token_hex(4)}.ipynb"
            nbformat.write(
                nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), notebook
            )
        page = self.browser.new_context(
            viewport={"width": 1280, "height": 900}, device_scale_factor=pixel_ratio
        ).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        errors: list[str] = []
        page.on("pageerror", lambda error: errors.append(str(error)))
        workspace = secrets.token_hex(4)  # a new one, so that earlier tabs do not reopen
        name = notebook.relative_to(self.folder).as_posix()
        page.goto(f"{self.url}lab/workspaces/{workspace}/tree/{name}?token={self.token}")
        page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.session?.kernel?.status === 'idle'"""
        )
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        return Notebook(page, notebook, errors)


@contextmanager
def start_lab(browser: Browser, scratch: Path) -> Iterator[Lab]:
    """Serve `scratch`/work. Settings, history and the home folder all stay under `scratch`."""
    folder = scratch / "work"
    folder.mkdir(parents=True)
    for plugin, values in SETTINGS.items():
        path = scratch / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    token = secrets.token_hex(16)
    environment = os.environ | {
        "HOME": str(scratch),
        "IPYTHONDIR": str(scratch / "ipython"),
        "JUPYTER_CONFIG_DIR": str(scratch / "config"),
        "JUPYTER_DATA_DIR": str(scratch / "data"),
        "JUPYTER_RUNTIME_DIR": str(scratch / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(scratch / "settings"),
        "JUPYTER_TOKEN": token,
    }
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
    ]
    log = scratch / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + PATIENCE
        # The server writes its address, and then the page that opens it.
        while not any((scratch / "runtime").glob("jpserver-*-open.html")):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"JupyterLab did not start:\n{log.read_text('utf-8')}")
            time.sleep(0.1)
        address = next((scratch / "runtime").glob("jpserver-*.json"))
        about = json.loads(address.read_bytes())
        while not _listening(about["port"]) and time.monotonic() < deadline:
            time.sleep(0.1)
        yield Lab(browser, folder, about["url"], token)
    finally:
        server.terminate()
        server.wait(PATIENCE)


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
