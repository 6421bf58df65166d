"""A picture in an answer reaches the marker, upright and small, or the marker is told why not."""

import base64
import io
import random

import pytest
from PIL import Image

from autograder.intake import pictures
from autograder.reports.answers import answer_html
from tests.intake.making import cell, dump, folder, notebook, read_all, read_one, zipped
from tests.intake.test_written import NAME, place


def picture(colour="red", size=(40, 30), kind="PNG", mode="RGB", **options):
    buffer = io.BytesIO()
    Image.new(mode, size, colour).save(buffer, kind, **options)
    return buffer.getvalue()


def encoded(data):
    return base64.b64encode(data).decode()


def attached(source, name="my photo.png"):
    def put(answer, data):
        return [answer | {"source": source, "attachments": {name: {"image/png": encoded(data)}}}]

    return put


def plotted(answer, data):
    output = {"output_type": "display_data", "data": {"image/png": encoded(data) + "\n"}}
    return [answer, cell("code", "plt.plot(mine)") | {"outputs": [output]}]


def pasted(source):
    return lambda answer, data: [
        answer | {"source": source.format(f"data:image/png;base64,{encoded(data)}")}
    ]


WAYS = [
    attached("![x](attachment:my%20photo.png)"),
    attached("![x](attachment:my photo.png)"),
    attached('![x](<attachment:my photo.png> "A title")'),
    attached('<img width=300 src="attachment:my photo.png">'),
    attached("![x][1]\n\n[1]: attachment:a.png", "a.png"),
    pasted("![x]({})"),
    pasted("<img src='{}'/>"),
    plotted,
]


def upload(way, data):
    document = notebook()
    at = place(document["cells"])
    document["cells"][at : at + 1] = way(document["cells"][at], data)
    return dump(document)


def shown(work):
    return answer_html(work.written[NAME], work.pictures)


@pytest.mark.parametrize("way", WAYS)
def test_the_picture_is_shown_and_another_picture_is_another_answer(tmp_path, way):
    red, blue = (read_one(tmp_path, "a.ipynb", upload(way, picture(c))) for c in ("red", "blue"))
    assert f'src="data:image/png;base64,{encoded(picture())}"' in shown(red)
    assert red.written != blue.written


@pytest.mark.parametrize("source", ["![](./scan%201.png)", "See the scan.", ""])
def test_a_picture_beside_the_notebook_is_shown_once(tmp_path, source):
    own = upload(lambda answer, _: [answer | {"source": source}], None)
    work = read_one(tmp_path, "a.zip", zipped({"hw/a.ipynb": own, "hw/scan 1.png": picture()}))
    assert shown(work).count("<img") == 1 and "again" not in shown(work)


def test_a_phones_photo_is_scaled_and_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # The camera was held on its side.
    photo = picture(size=(4032, 3024), kind="JPEG", exif=exif)
    (kept,) = read_one(tmp_path, "a.ipynb", upload(WAYS[0], photo)).pictures.values()
    assert Image.open(io.BytesIO(kept)).size == (1200, 1600)


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGBA", "WEBP"), ("LA", "PNG"), ("CMYK", "JPEG"), ("1", "BMP")]
)
def test_paper_stays_white(mode, kind):
    kept = pictures.Pictures()
    name = kept.add(picture(1 if mode == "1" else 0, (2100, 2000), kind, mode))
    assert min(Image.open(io.BytesIO(kept.kept[name])).getpixel((5, 5))) > 250


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: picture(0, (11_000, 11_000), mode="1"), "110 megapixels"),
        (lambda: picture()[:60], "damaged"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "browsers do not show"),
    ],
)
def test_the_marker_and_the_report_say_why_a_picture_is_not_shown(tmp_path, data, cause):
    work = read_one(tmp_path, "a.ipynb", upload(WAYS[0], data()))
    assert cause in shown(work) and cause in work.attention[0] and not work.pictures


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "WEBP", "BMP"])
def test_a_damaged_picture_is_kept_or_refused_with_a_cause(kind):
    rng = random.Random(0)
    for _ in range(60):
        data = bytearray(picture(kind=kind))
        data[rng.randrange(len(data))] = rng.randrange(256)
        kept = pictures.Pictures()
        try:
            assert kept.add(bytes(data)) in kept.kept
        except pictures.Unreadable as cause:
            assert str(cause).startswith("it is")


def test_files_are_found_under_the_names_that_canvas_gives_them(tmp_path):
    own = upload(lambda answer, _: [answer | {"source": "![](fig-1.png) ![](fig-2.png)"}], None)
    files = {"hw.ipynb": own, "fig-1.png": picture(), "fig-2.png": picture("blue"), "np.py": b"x=1"}
    named = {f"doejane_7_{80 + i}_{name}": files[name] for i, name in enumerate(files)}
    ((work,),) = read_all(folder(tmp_path, named)).values()
    assert shown(work).count("<img") == 2 and "upload" not in shown(work)
    assert work.files == {"np.py": b"x=1"}
