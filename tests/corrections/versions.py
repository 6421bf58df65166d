"""A student who works in a notebook, and an author who corrects it."""

import copy
import re
from collections import Counter

from linclass.corrections import questions
from linclass.corrections.document import SET_UP, Document, cell_id


def cell(kind, source, id="", **more):
    ran = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "id": id, "metadata": {}, "source": source} | ran | more


def with_text(document, text):
    return next(each for each in document.cells if text in each["source"])


def keyed_slots(blank):
    return {
        name: slot
        for name, slot in questions.named(blank).items()
        if questions.is_keyed(blank.cells[slot.answer], name)
    }


def rebuilt(cells, like: Document, version="corrected", stamp=None):
    """These cells as the build would hand them out."""
    cells, repeats = copy.deepcopy(cells), Counter()
    for each in cells:
        source = SET_UP.sub(r"\g<call>", each["source"])
        repeats[source] += 1
        each["id"] = cell_id(source, repeats[source])
        if stamp:
            each["source"] = re.sub(r"# edition \w+", f"# edition {stamp}", each["source"])
    ours = like.metadata["linclass"] | {"version": version}
    return Document(like.stem, cells, like.metadata | {"linclass": ours})
