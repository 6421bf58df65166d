"""The pictures in one notebook, scaled down so that results and pages stay small."""

import hashlib
import io
import warnings
from base64 import b64decode

from PIL import Image, ImageOps

from autograder.intake.sources import MB
from linclass.saved.cells import Unreadable

MAX_MB, MAX_MEGAPIXELS = 40, 110  # of one picture
ALL_MEGAPIXELS, ALL_KEPT_MB = 500, 8  # of one notebook's pictures, before and after scaling
KEPT_PIXELS = 1600 * 1200  # enough to read a page of handwriting
SMALL = 100_000  # bytes, up to which a picture is kept as it is
FORMATS = ["JPEG", "PNG", "GIF", "WEBP", "BMP", "AVIF"]  # those that a browser shows


class Pictures:
    """`kept` holds each as PNG, JPEG or SVG, named by a digest of the original."""

    def __init__(self) -> None:
        self.kept: dict[str, bytes] = {}
        self._megapixels = 0.0

    def add(self, picture: bytes | str) -> str:
        """Take a file's bytes or a data address. Returns its name, or raises Unreadable."""
        data = picture if isinstance(picture, bytes) else _from_address(picture)
        name = digest(data)
        if name not in self.kept:
            if len(data) > MAX_MB * MB:
                raise Unreadable(f"it is over the limit of {MAX_MB} MB")
            small = data if _is_svg(data) else self._scaled(data)
            if len(small) + sum(map(len, self.kept.values())) > ALL_KEPT_MB * MB:
                raise Unreadable(f"the pictures come to over {ALL_KEPT_MB} MB, even when scaled")
            self.kept[name] = small
        return name

    def _scaled(self, data: bytes) -> bytes:
        too_large = Unreadable(f"it is over the limit of {MAX_MEGAPIXELS} megapixels")
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(data), formats=FORMATS)
                megapixels = image.width * image.height / 1e6
                if megapixels > MAX_MEGAPIXELS:
                    raise too_large
                if self._megapixels + megapixels > ALL_MEGAPIXELS:
                    raise Unreadable(f"the pictures come to over {ALL_MEGAPIXELS} megapixels")
                self._megapixels += megapixels
                if len(data) <= SMALL and image.format == "PNG" and megapixels < 4:
                    image.verify()
                    return data
                return _shrink(image)
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
            raise Unreadable("it is damaged, or of a kind that browsers do not show") from None


def digest(picture: bytes | str) -> str:
    data = picture if isinstance(picture, bytes) else picture.encode(errors="replace")
    return hashlib.sha256(data).hexdigest()[:16]


def media_type(kept: bytes) -> str:
    return {b"\x89P": "image/png", b"\xff\xd8": "image/jpeg"}.get(kept[:2], "image/svg+xml")


def _from_address(address: str) -> bytes:
    try:
        return b64decode(address.partition(",")[2] + "==")
    except ValueError:
        raise Unreadable("it is damaged") from None


def _is_svg(data: bytes) -> bool:
    """As a picture's source, an SVG runs no script and loads nothing."""
    return data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<") and b"<svg" in data[:2000]


def _shrink(image: Image.Image) -> bytes:
    scale = min(1, (KEPT_PIXELS / (image.width * image.height)) ** 0.5)
    scale = min(scale, 60_000 / max(image.size))  # JPEG's own limit
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft("RGB", size)  # A JPEG is then decoded at a half, a quarter or an eighth.
    if image.mode not in ("RGB", "RGBA"):
        image = image.convert("RGBA")
    image = ImageOps.exif_transpose(image.resize(size, Image.Resampling.BILINEAR, reducing_gap=2))
    page = Image.new("RGB", image.size, "white")
    page.paste(image, mask=image if image.mode == "RGBA" else None)
    buffer = io.BytesIO()
    page.save(buffer, "JPEG", quality=60)
    return buffer.getvalue()
