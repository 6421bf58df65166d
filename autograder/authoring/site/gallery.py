"""Gathers the book's pictures, each under a name that its content decides."""

import hashlib
import io

from PIL import Image

from autograder.authoring.site.markdown import fenced


class Gallery:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, content: bytes, suffix: str) -> str:
        """Returns its path, from a page."""
        name = f"pictures/{hashlib.sha256(content).hexdigest()[:16]}.{suffix}"
        self.files[name] = content
        return name

    def figure(self, content: bytes, alt: str, width: int | None = None) -> str:
        """As Markdown. Sphinx links a picture that has a width to its file, for a small screen."""
        image = Image.open(io.BytesIO(content))
        options = f":alt: {' '.join(alt.split())}\n:class: plot\n:width: {width or image.width}px"
        return fenced(options, f"{{image}} {self.add(content, str(image.format).lower())}")
