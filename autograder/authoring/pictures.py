"""Puts a master's pictures inside the notebook, so that they go wherever a student moves it."""

import base64
import re
from pathlib import Path
from urllib.parse import unquote

from nbformat import NotebookNode

TYPES = {
    "png": "png",
    "jpg": "jpeg",
    "jpeg": "jpeg",
    "gif": "gif",
}  # JupyterLab shows no attached SVG
# Code comes first, so that a picture's syntax can be shown in backticks.
_LINK = re.compile(
    r"""(?P<ticks>`+).*?(?P=ticks)
    | (?P<start> !\[ (?:[^][]|\[[^]]*\])* \]\( | <img\b[^>]*\bsrc=["'] )
      (?![\w]+:) (?P<path> <[^>]+> | [^)"']*[^)"'\s] )""",
    re.S | re.X,
)


def attach(cell: NotebookNode, folder: Path) -> None:
    """Raises ValueError for a picture that is missing, or of a kind that browsers do not show."""

    def attached(link: re.Match[str]) -> str:
        if link["ticks"]:
            return link[0]
        path = folder / unquote(link["path"].strip("<>"))
        if not (kind := TYPES.get(path.suffix[1:].lower())):
            raise ValueError(f"the picture {link['path']} must be one of: {', '.join(TYPES)}.")
        if not path.is_file():
            raise ValueError(f"there is no picture {path}.")
        attachments = cell.setdefault("attachments", {})
        name = f"picture{len(attachments) + 1}{path.suffix.lower()}"
        cell.attachments[name] = {f"image/{kind}": base64.b64encode(path.read_bytes()).decode()}
        return f"{link['start']}attachment:{name}"

    cell.source = _LINK.sub(attached, cell.source)
