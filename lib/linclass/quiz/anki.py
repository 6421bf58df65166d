"""The practice bank as an Anki deck, for revision on a phone."""

import html
import io
import zlib
from random import Random

import genanki

from linclass import markup
from linclass.quiz import bank, text
from linclass.quiz.question import PracticeQuestion

DECK = "Linear classifiers"

# Anki matches note types by id and notes by guid. While both stay fixed, importing a newer export
# updates the cards and keeps the student's history.
MODEL = genanki.Model(
    1_738_204_611,
    DECK,
    fields=[{"name": "Question"}, {"name": "Answer"}, {"name": "Reread"}],
    templates=[
        {
            "name": "Question",
            "qfmt": "{{Question}}",
            "afmt": '{{FrontSide}}<hr id="answer">{{Answer}}<small>Reread: {{Reread}}</small>',
        }
    ],
    css=".card { font: 18px/1.5 sans-serif; text-align: left; max-width: 40em; margin: 1em auto }",
)


def package() -> bytes:
    """An .apkg file, with a subdeck for each topic. A calculation gets one fixed set of numbers."""
    decks = []
    for number, (topic, questions) in enumerate(bank.topics().items(), 1):
        name = f"{DECK}::{number} {topic}"
        decks.append(genanki.Deck(zlib.crc32(name.encode()), name))
        for question in Random(topic).sample(questions, len(questions)):
            decks[-1].add_note(_note(question))
    genanki.Package(decks).write_to_file(file := io.BytesIO())
    return file.getvalue()


def _note(question: PracticeQuestion) -> genanki.Note:
    posed = question.standard()
    fields = [text.prompt(posed), text.explanation(posed)]
    place = f"{question.section}, in notebook {question.notebook.partition('_')[0]}"
    return genanki.Note(
        MODEL,
        [*map(markup.to_mathjax_html, fields), html.escape(place)],
        guid=genanki.guid_for(DECK, question.id),
        tags=[question.notebook],
    )
