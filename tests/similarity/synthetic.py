"""A synthetic class for the perceptron notebook. It is all model-written.

An honest student takes, for each exercise, the worked solution's own structure (two times in five),
another right answer, or a known mistake. They write it with habits that last through the notebook,
such as `np.dot` for `@`, and with names and comments from short shared lists. One in ten has no
habits, and so writes bare textbook code. Their prose comes from one small grammar, which includes
the model answer's phrases. So honest students share a great deal, but nobody here thinks of
anything new, studies with a friend or asks a language model.
"""

import ast
import random
import re
import time
from collections import Counter
from collections.abc import Callable
from functools import cache

from autograder import samples, similarity
from autograder.catalogue import catalogue, questions
from autograder.results import Mark, Result, Student
from autograder.similarity import published

NOTEBOOK, WRITTEN = "02_perceptron", "written_02"
EXERCISES = catalogue()[NOTEBOOK].names("exercise")
TODAY, *_, FIRST_RELEASE = published.code(NOTEBOOK).values()
Work = dict[str, Mark]

HABITS = [  # rewrites of a line, as `ast.unparse` prints it
    (r"(\w+) @ (\w+)\b(?![\[.])", [r"np.dot(\1, \2)", r"\1.dot(\2)", r"np.matmul(\1, \2)"]),
    (r"\b(theta|u) @ (\w+)\b(?![\[.])", [r"\2 @ \1"]),
    (r"(\w+)\.shape\[1\]", [r"len(\1[0])", r"\1.shape[-1]"]),
    (r"\blen\((\w+)\)", [r"\1.shape[0]"]),
    (r"^( *)(\w+) \+= (.*)", [r"\1\2 = \2 + (\3)"]),
    (r"^( *)(\w+) = \2 \+ (.*)", [r"\1\2 += \3"]),
    (r"np\.(max|min|sum)\(", [r"\1("]),
    (r"np\.linalg\.norm\((\w+)\)", [r"np.sqrt(np.sum(\1 ** 2))", r"np.sqrt(\1 @ \1)"]),
    (r"(\w+)\.copy\(\)", [r"\1", r"np.copy(\1)", r"np.array(\1)"]),
    (r"(?<![\w.])(float|int)\(", ["("]),
    (r"^( *)return (.*[-+*(].*)", [r"\1result = \2\n\1return result"]),
    (r"^( *)if (.*) <= 0:", [r"\1margin = \2\n\1if margin <= 0:", r"\1if not \2 > 0:"]),
    (r"^(def \w+\(.*\bX\b.*)", [r"\1\n    X = np.asarray(X)", r"\1\n    n, d = X.shape"]),
    (r"np\.zeros\(([^,()]*)\)$", [r"np.zeros(\1, dtype=float)", r"np.array([0.0] * \1)"]),
    (
        r"^( *)for (\w+), (\w+) in zip\(X, y\):",
        [r"\1for i in range(len(y)):\n\1    \2, \3 = X[i], y[i]"],
    ),
    (r"learning_rate \* y \* x\b", ["y * x * learning_rate", "learning_rate * (y * x)"]),
]
SLIPS = [(" + ", " - "), (" * ", " / "), ("<=", "<"), (" 0", " 1"), (" 1", " 2"), ("max(", "min(")]
NAMES = "w weights count total best score err cur val tmp out res acc m s t z a b".split()  # noqa: SIM905
COMMENT = (
    "{compute|get|find|check|update|work out} {the|our|the new|each} {score|weights|margin|result"
    "|mistakes|label} {|here|first|as in the lecture|using the formula above|for this point}"
)
SENTENCES = [
    "{The theorem|The convergence theorem|It|Novikoff's result|The result from class} {says that"
    "|tells us|only guarantees that|states that|shows} {on separable data|if the data is separable"
    "|when a separator exists|for linearly separable points|} {the perceptron makes at most"
    "|the number of updates is at most|there are no more than|the mistakes are bounded by"
    "|we need up to} {$(R/\\gamma)^2$|R^2/gamma^2|(R / margin) squared} "
    "{updates|mistakes|in total|}",
    "{Here|where|In this|Note that|} {$R$ is|R means|R stands for} {the length of the longest row"
    "|the largest norm of a point|the radius of the data|the size of the biggest input} and "
    "{$\\gamma$ is|gamma is|gamma measures} {a separator's margin|the margin|the best margin"
    "|the distance from the boundary to the closest point|how wide the gap between classes is}",
    "{The conclusion does not follow|So my classmate is wrong|Their claim is not justified"
    "|We cannot conclude that|This proves nothing|They might be right but cannot know} {because"
    "|since|as|, for} {the margin|gamma|the gap} {could be|may be|might be|can be} {tiny|very small"
    "|close to zero|really narrow} {compared with $R$|relative to the radius|}",
    "{Then|In that case|If so|This means|Therefore} {the bound is huge|the limit becomes enormous"
    "|the bound gets very large|convergence is slow} {and|so|which means} {separable data can need"
    "|it could take|training may require|we might have to wait} {far more than|well over|more than"
    "|much longer than} {1,000 epochs|a thousand passes|what they ran|1000 epochs}",
    "{I would use|I'd keep|If I had to stop I would take|We should return|The best choice is"
    "|Stopping now, I would pick} {the pocket weights|the weights in the pocket"
    "|the best theta so far|the pocket algorithm's answer} "
    "{with the fewest training mistakes|that made the least errors"
    "|which had the lowest training error|that classified most points correctly|}",
    "{The latest weights|The final theta|The last iterate|What we end with|The current vector} "
    "{can be much worse|may be bad|is not reliable|could be far from the best} {because|since|as} "
    "{each update|a single step|the last correction|every change} {responds to one point"
    "|only fixes one example|looks at just one mistake} and {may break others|can ruin the rest"
    "|ignores everything else|makes the boundary jump around}",
]


def _say(grammar: str, rng: random.Random) -> str:
    return re.sub(r"\{(.*?)\}", lambda options: rng.choice(options[1].split("|")), grammar)


@cache
def _bare(code: str) -> str:
    """Without comments, docstrings or annotations, and laid out afresh."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.body, node.returns = node.body[bool(ast.get_docstring(node)) :], None
        if isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree)


def _renamed(code: str, rng: random.Random, parameters: bool = False) -> str:
    tree = ast.parse(code)
    nodes = list(ast.walk(tree))
    given = {node.arg for node in nodes if isinstance(node, ast.arg)}
    own = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    old = sorted(own | given if parameters else own - given)
    new = {name: f"{rng.choice(NAMES)}{number}" for number, name in enumerate(old)}
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        if isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
    return ast.unparse(tree)


def _habits(rng: random.Random, share: float) -> list[tuple[str, str]]:
    return [(pattern, rng.choice(ways)) for pattern, ways in HABITS if rng.random() < share]


def _rewritten(code: str, habits: list[tuple[str, str]]) -> str:
    for pattern, way in habits:
        code = re.sub(pattern, way, code, flags=re.MULTILINE)
    return code


def honest(rng: random.Random) -> Work:
    skill, chatty = rng.betavariate(5, 2), rng.random() < 0.5
    habits = _habits(rng, 0 if rng.random() < 0.1 else 0.4)
    work = {}
    for name in EXERCISES:
        if rng.random() < (1 - skill) / 5:
            continue
        code = _bare(TODAY[name] if rng.random() < 0.4 else rng.choice(samples.right(name)))
        wrong = ""
        if rng.random() > skill and rng.random() < 0.7:
            mistakes = list(samples.wrong(name).items())
            ((wrong, code),) = rng.choices(mistakes, [0.5**n for n in range(len(mistakes))])
        elif rng.random() > skill and (slips := [slip for slip in SLIPS if slip[0] in code]):
            code = code.replace(*rng.choice(slips), 1)
            wrong = f"What this gives: {_bare(code)}"
        code = _renamed(_rewritten(_bare(code), [h for h in habits if rng.random() < 0.8]), rng)
        code = "\n".join(
            line + f"  # {_say(COMMENT, rng)}" * (chatty and rng.random() < 0.25)
            for line in code.split("\n")
        )
        work[name] = Mark(name, "failed" if wrong else "passed", 0, 1, wrong, code=code)
    sentences = [_say(sentence, rng) for sentence in SENTENCES if rng.random() < 0.85]
    return work | _prose(". ".join(sentences))


def _prose(text: str) -> Work:
    return {WRITTEN: Mark(WRITTEN, "unmarked", None, 1, answer=text)}


def worked(edition: dict[str, str]) -> Work:
    code = {n: Mark(n, "passed", 1, 1, code=edition[n]) for n in EXERCISES if n in edition}
    return code | _prose(questions()[WRITTEN].model_answer)


def _code(work: Work, rng: random.Random, change: Callable[[str], str] = str) -> Work:
    """The exercises, changed, with every variable renamed and every comment removed."""
    return {
        name: Mark(name, m.status, 0, 1, m.message, code=_renamed(change(_bare(m.code)), rng, True))
        for name, m in work.items()
        if m.code
    }


def _padded(work: Work, rng: random.Random) -> Work:
    def pad(line: re.Match[str]) -> str:
        extra = rng.choice(["unused = 0", "print('here')", "assert True", "spare = [1, 2]"])
        return f"{line[1]}{extra}\n" * (rng.random() < 0.4) + line[0]

    return _code(work, rng, lambda code: re.sub(r"(?m)^( +)(?!el|exc|fin)\w.*", pad, code))


def _reworded(work: Work, rng: random.Random) -> Work:
    """The sentences in another order, with one word in ten changed."""
    sentences = work[WRITTEN].answer.split(". ")
    words = ". ".join(rng.sample(sentences, len(sentences))).split()
    fillers = ["basically", "indeed", "thus", "simply", "quite", "clearly"]
    return _prose(" ".join(rng.choice(fillers) if rng.random() < 0.1 else w for w in words))


def _restyled(work: Work, rng: random.Random, share: float) -> Work:
    habits = _habits(rng, share)
    return _code(work, rng, lambda code: _rewritten(code, habits))


def _longest(work: Work, rng: random.Random, count: int) -> Work:
    return dict(sorted(_code(work, rng).items(), key=lambda item: -len(item[1].code))[:count])


# Each takes a friend's work, and gives the answers that replace the copier's own.
Disguise = Callable[[Work, random.Random], Work]
DISGUISES: dict[str, Disguise] = {
    "unchanged": lambda work, rng: work,
    "renamed, laid out afresh, reworded": lambda w, rng: _code(w, rng) | _reworded(w, rng),
    "padded with idle lines, reworded": lambda w, rng: _padded(w, rng) | _reworded(w, rng),
    "a few idioms swapped, reworded": lambda w, rng: _restyled(w, rng, 0.2) | _reworded(w, rng),
    "three exercises, and the prose": lambda w, rng: (
        _longest(w, rng, 3) | _prose(w[WRITTEN].answer)
    ),
    "the code alone, renamed": _code,
    "the prose alone": lambda work, rng: _prose(work[WRITTEN].answer),
    "published: unchanged": lambda _, rng: worked(TODAY),
    "published: the first release's": lambda _, rng: worked(FIRST_RELEASE),
    "published: the code alone, padded": lambda _, rng: _padded(worked(TODAY), rng),
    "published: the prose alone, reworded": lambda _, rng: _reworded(worked(TODAY), rng),
}
HARDER: dict[str, Disguise] = {
    "the prose alone, reworded": _reworded,
    "the code alone, many idioms swapped": lambda work, rng: _restyled(work, rng, 0.6),
    "two exercises alone, renamed": lambda work, rng: _longest(work, rng, 2),
}


def result(student: str, work: Work) -> Result:
    return Result(Student(student), NOTEBOOK, f"{student}.ipynb", tuple(work.values()))


def make_class(
    students: int, seed: int, each: int
) -> tuple[list[Result], dict[str, tuple[str, str]]]:
    """The results, and for each copier the source ("" if published) and the disguise."""
    rng = random.Random(seed)
    work = {f"s{number:04}": honest(rng) for number in range(students)}
    free, planted = rng.sample(list(work), students), {}
    for how, disguise in [*(DISGUISES | HARDER).items()] * each:
        copier, source = free.pop(), "" if how.startswith("published") else free.pop()
        copied = disguise(work.get(source, {}), rng)
        work[copier] = copied if how == "unchanged" else work[copier] | copied
        planted[copier] = source, how
    return [result(student, own) for student, own in work.items()], planted


def measure(students: int, seed: int, each: int) -> tuple[Counter[str], int, int, float]:
    """Copies found by disguise, honest students shown, honest students, and processor seconds."""
    results, planted = make_class(students, seed, each)
    start = time.process_time()
    findings = similarity.find(results, {})
    seconds = time.process_time() - start
    links = {
        frozenset((f.left.student.id, f.right.student.id if f.right else "")) for f in findings
    }
    true = {frozenset((copier, source)): how for copier, (source, how) in planted.items()}
    others = {result.student.id for result in results} - set(planted)
    wronged = {student for link in links - set(true) for student in link} & others
    return Counter(true[link] for link in links & set(true)), len(wronged), len(others), seconds
