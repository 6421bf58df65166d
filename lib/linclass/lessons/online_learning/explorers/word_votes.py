"""A message of the student's own, and how naive Bayes adds up its words."""

from functools import cache

import numpy as np
from scipy.special import expit
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from linclass import style
from linclass.explore.controls import steps, text_box
from linclass.explore.panel import FAINT, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show
from linclass.lessons.online_learning import data

SHOWN, REACH = 10, 12  # bars at most, and the longest that fits
OPENING = "Sorry, call me later to claim your free prize"


@cache
def training() -> tuple[CountVectorizer, np.ndarray, MultinomialNB]:
    """The notebook's 1,500 training messages: their counter, its words, and their totals."""
    texts, y = data.split(*data.sms_spam(), 1500)[0]
    counter = CountVectorizer(token_pattern="[a-z]+")
    model = MultinomialNB().fit(counter.fit_transform(texts), y)
    return counter, counter.get_feature_names_out(), model


@cache
def weights(smoothing: float) -> np.ndarray:
    model = MultinomialNB(alpha=smoothing).fit(training()[2].feature_count_, [-1, 1])
    return np.diff(model.feature_log_prob_, axis=0)[0]


class WordVotes(Scene):
    description = (
        "A bar for each word of the message: upwards if it votes for spam, and downwards for ham. "
        "The prior's bar is first."
    )
    library = "scikit-learn"
    widths = (1,)

    @prompt("Which words will vote for spam? Add words, and delete none, until it passes as ham.")
    def good_words(self, look: Look) -> None:
        assert "so spam" in look()
        assert "so ham" in look(message=f"{OPENING} ok I am home")

    @prompt('Try "free", then "free free", then "not free". What does the model fail to grasp?')
    def no_grammar(self, look: Look) -> None:
        once, twice, denied, turned = (
            look(message=text).number("Votes:")
            for text in ("free", "free free", "not free", "free not")
        )
        assert once > 0 and abs(twice - 2 * once) < 0.02 and denied == turned

    @prompt('No training ham has "prize". What will less smoothing do to its vote? And to "call"?')
    def rare_words(self, look: Look) -> None:
        prize, call = (
            np.diff([look(message=word, smoothing=s).number("Votes:") for s in (1, 0.001)])
            for word in ("prize", "call")
        )
        assert prize > 6 and abs(call) < 0.5

    def build(self, chart: Panel) -> None:
        chart.axes("Each word's count × weight", "word", "vote, in log-odds", xticks=[])
        chart.ax.set(
            xlim=(-0.6, SHOWN + 0.6), ylim=(-REACH - 3, REACH + 1), yticks=[-10, -5, 0, 5, 10]
        )
        chart.ax.axhline(0, **FAINT)
        self.smoothing = steps("smoothing", (0.001, 0.01, 0.1, 1, 10), 1)
        self.message = text_box("message", OPENING)

    def draw(self, chart: Panel) -> list[str]:
        counter, words, model = training()
        text, smoothing = self.message.value, float(self.smoothing.value)
        x, w = counter.transform([text]).toarray()[0], weights(smoothing)
        b, votes = np.diff(model.class_log_prior_)[0], x * w
        typed = list(dict.fromkeys(counter.build_analyzer()(text)))
        known = [counter.vocabulary_[word] for word in typed if word in counter.vocabulary_]
        strongest = sorted(known, key=lambda j: -abs(votes[j]))[:SHOWN]
        shown = [j for j in known if j in strongest]
        if not known:
            self.note = "No word here is in the vocabulary, so only the prior votes."
        elif len(known) > SHOWN:
            self.note = f"The {SHOWN} strongest words are shown. The sum counts all {len(known)}."
        elif abs(votes).max() > REACH:
            self.note = f"Bars are cut off at ±{REACH}. The sum counts them in full."

        places, heights = np.arange(len(shown)) + 1, votes[shown].clip(-REACH, REACH)
        for label, colour, across, up in (
            ("prior", style.GREY, np.zeros(1), np.array([b])),
            ("for ham", style.NEGATIVE, places[heights < 0], heights[heights < 0]),
            ("for spam", style.POSITIVE, places[heights >= 0], heights[heights >= 0]),
        ):
            ends = np.column_stack([across, up])
            look = {"color": colour, "lw": 12, "solid_capstyle": "butt", "label": label}
            chart.segments(ends * [1, 0], ends, **look)
        for place, name in enumerate(["(prior)", *words[shown]]):
            chart.text(place, -REACH - 1.7, name if len(name) <= 9 else f"{name[:8]}…")

        # One text with every word gives the same columns, and one row a class the same weights.
        bag = self.student.ask("bag_of_words", [" ".join(words)], [text], 1, target=x[None])
        totals = model.feature_count_, np.array([-1, 1]), smoothing
        fitted = self.student.ask("fit_multinomial_nb", *totals, target=(w, 0.0))
        yours = None
        if bag is not None or fitted is not None:
            yours = (x if bag is None else bag[0]) * (w if fitted is None else fitted[0])
            chart.yours(places, yours[shown].clip(-REACH, REACH), "yours")

        score = b + votes.sum()
        return [
            f"Votes: {show(votes.sum())} in all{beside(None if yours is None else yours.sum())}",
            f"With the prior's {show(b)}, the log-odds are {show(score)}, so "
            f"{'spam' if score >= 0 else 'ham'}.",
            f"The model's P(spam) is about {expit(score):.0%}.",
            f"Words that training never saw, and that get no vote: {len(typed) - len(known)}",
        ]
