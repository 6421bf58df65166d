"""The fits that the bars of `SpamFilter` were set from. Run this module to measure them."""

import re

import numpy as np

from linclass_reference import SpamFilter, averaged_perceptron, bag_of_words, fit_multinomial_nb
from tests.exercises.bars import report


class NeverSpam:
    def fit(self, texts, y):
        pass

    def predict(self, texts):
        return [-1] * len(texts)


class WordsAlone:
    def features(self, texts):
        return bag_of_words(self.texts, texts, 1)

    def learn(self, X, y):
        return fit_multinomial_nb(X, y, 1)

    def fit(self, texts, y):
        self.texts = texts
        self.w, self.b = self.learn(self.features(texts), y)

    def predict(self, texts):
        return np.where(self.features(texts) @ self.w + self.b >= 0, 1, -1)


class PerceptronOnWords(WordsAlone):
    def learn(self, X, y):
        theta = averaged_perceptron(np.c_[X, np.ones(len(X))], y, 5)
        return theta[:-1], theta[-1]


class WithDigitsAndLength(WordsAlone):
    def features(self, texts):
        digits = np.array([[sum(map(str.isdigit, text))] for text in texts]) >= [1, 5, 10]
        number = [bool(re.search(r"\d{5}", text)) for text in texts]
        length = np.eye(5)[[min(len(text) // 40, 4) for text in texts]]
        return np.c_[super().features(texts), digits, number, length]


BARS_REACHED = {
    NeverSpam: 0,
    WordsAlone: 1,
    PerceptronOnWords: 1,
    WithDigitsAndLength: 3,
    SpamFilter: 3,
}

if __name__ == "__main__":
    report("SpamFilter", BARS_REACHED)
