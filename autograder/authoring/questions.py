"""Each kind of question as the cells that `otter assign` reads."""

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from autograder.catalogue import Question
from autograder.grading import hidden
from autograder.keyed import KeyedQuestion
from autograder.keyed.own import WORKED_DRAW, Own
from autograder.lessons import specs
from autograder.spec.source import source_of
from linclass.checks import own_numbers

LIVE = "from linclass.checks import live"
HIDDEN = "from autograder.grading import hidden"


def exercise(question: Question) -> list[NotebookNode]:
    name = question.name
    source = source_of(specs()[name].reference)
    tests = [_test("public", LIVE, f"live.check({name!r}, env)", "points: 0")]
    tests += [
        _test(f"case_{i}", HIDDEN, f"hidden.check_case({name!r}, {i}, env)", "hidden: true")
        for i in range(hidden.suite(name).tests)
    ]
    answer = new_code_cell(source.marked, metadata={"worked": source.worked})
    return [*_question(question, [], answer, tests), new_code_cell(f'grader.hint("{name}")')]


def terms(question: Question, graded: bool) -> str:
    """The line under an exercise's text."""
    worth = _points(question) if graded else "Not graded"
    suite = hidden.suite(question.name)
    line = f"{worth}. One call may take up to {suite.seconds:g} s."
    if suite.libraries:
        line += f" You may use {' and '.join(f'`{name}`' for name in suite.libraries)} here."
    if suite.bars:
        line += (
            f" Each of these bars earns an equal share: {'; '.join(map(str, suite.bars))}. The "
            f"grader takes your mean score over {len(suite.cases)} cases of its own, so leave "
            "some room: it will differ a little from the score in your check."
        )
    return f"*{line}*"


def keyed(question: Question, item: KeyedQuestion, has_draw: bool) -> list[NotebookNode]:
    """Its public test looks only at the answer's form. `has_draw`: if a cell above holds one."""
    name = question.name
    recorded = "success_message: That has the form of an answer. Only the grader knows the key."
    tests = [
        _test(
            "public",
            LIVE,
            f"live.check_form({name!r}, {tuple(item.labels)!r}, env, {item.kind!r})",
            f"points: 0\n{recorded}",
        ),
        _test("key", HIDDEN, f"hidden.check_key({name!r}, env)", "hidden: true"),
    ]
    worked = f"{name} = {item.key!r}"
    answer = new_code_cell(f"{worked} # SOLUTION", metadata={"worked": worked})
    prompt = [new_markdown_cell(f"{item.prompt}\n\n*{_points(question)}.*")]
    if isinstance(item, Own):
        if not has_draw:  # Only a comment, so that no update of the notebook can undo a draw.
            drawn = f"{own_numbers.DRAW} = {WORKED_DRAW}"
            prompt.append(new_code_cell(own_numbers.CELL, metadata={"worked": drawn}))
        prompt.append(new_code_cell(f'grader.my_numbers("{name}")'))
    return _question(question, prompt, answer, tests)


def written(question: Question) -> list[NotebookNode]:
    rubric = "\n".join(f"- {item.text} ({item.points:g})" for item in question.rubric)
    prompt = new_markdown_cell(
        f"### In your own words\n\n{question.prompt}\n\n*{_points(question)}, marked by a person.*"
    )
    answer = new_markdown_cell(f"{question.model_answer}\n\n**Rubric**\n\n{rubric}")
    return _question(question, [prompt], answer, [])


def _points(question: Question) -> str:
    return f"{question.points:g} point{'' if question.points == 1 else 's'}"


def _question(
    question: Question, prompt: list[NotebookNode], answer: NotebookNode, tests: list[NotebookNode]
) -> list[NotebookNode]:
    """Markers are raw cells: in Markdown cells, otter would ship the solutions with a warning."""
    config = f"name: {question.name}\npoints: {question.points}\nmanual: {not tests}"
    return [
        new_raw_cell(f"# BEGIN QUESTION\n{config}"),
        *prompt,
        new_raw_cell("# BEGIN SOLUTION"),
        answer,
        new_raw_cell("# END SOLUTION"),
        *([new_raw_cell("# BEGIN TESTS"), *tests, new_raw_cell("# END TESTS")] if tests else []),
        new_raw_cell("# END QUESTION"),
    ]


def _test(label: str, imports: str, statement: str, config: str) -> NotebookNode:
    return new_code_cell(
        f'""" # BEGIN TEST CONFIG\n{config}\n""" # END TEST CONFIG\n'
        f"def test_{label}(env):\n    {imports}\n    {statement}"
    )
