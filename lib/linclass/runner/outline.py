"""What a notebook's code shows without being run. It decides what to run, and never a mark."""

import ast
import re
import sys
from collections.abc import Callable
from typing import Any

from linclass.checks.calling import Reply
from linclass.runner import wire
from linclass.runner.messages import Outline, OwnCell, Parse
from linclass.runner.statements import ParsedCell, Statement, parse_cell

_CHECK = re.compile(r"\bgrader\.check(?:_all)?\(")
_BARE = sys.stdlib_module_names | {"numpy"}  # what a server without the libraries can import


class Code:
    """A notebook's code cells. `to_python` is IPython's, where that is loaded."""

    def __init__(self, request: Parse, to_python: Callable[[str], str] | None = None) -> None:
        self.request = request
        self.whole = to_python is not None
        self.questions = {*request.exercises, *request.variables}
        ours = set(request.ours)
        self.cells = {
            number: parse_cell(number, source, self.questions, to_python)
            for number, source in enumerate(request.cells)
            if self.whole or number not in ours
        }
        self.own = {number: cell for number, cell in self.cells.items() if number not in ours}
        self.broken = {n: error for cell in self.own.values() for n, error in cell.broken.items()}
        self.statements = [s for cell in self.own.values() for s in cell.statements]

    def answers(self) -> dict[str, int | None]:
        modules = b" ".join(text for name, text in self.request.files.items() if name[-3:] == ".py")
        elsewhere = {*self.broken, *re.findall(r"\w+", modules.decode(errors="replace"))}
        found = {name: self._cell_of(name) for name in self.request.exercises}
        return {name: cell for name, cell in found.items() if cell is not None or name in elsewhere}

    def outline(self, reply_bytes: int) -> Outline:
        answers = self.answers()
        imports = {n for s in self.statements if s.cell in answers.values() for n in s.imports}
        values = {name: self._literal(name) for name in self.request.variables}
        return Outline(
            own={number: _summary(cell) for number, cell in self.own.items()},
            answers=answers,
            literals={n: wire.write_reply(v, reply_bytes) for n, v in values.items() if v},
            needs_libraries=bool(imports - _BARE) or not all(c.plain for c in self.own.values()),
            from_top=self._from_top() if self.whole else [],
            skipped=[wire.encodable(cell.error) for cell in self.own.values() if cell.error],
        )

    def _cell_of(self, name: str) -> int | None:
        """The last cell that defines it above a check of it, or else the last that defines it."""
        binding = [s for s in self.statements if name in s.binds]
        cells = [s.cell for s in binding if getattr(s.node, "name", "") == name]
        cells = cells or [s.cell for s in binding]
        if not cells:
            return None
        check = re.compile(rf"""grader\.check\(\s*["']{name}["']""")
        sources = enumerate(self.request.cells[cells[0] :], cells[0])
        end = next((number for number, source in sources if check.search(source)), cells[-1])
        return max(cell for cell in cells if cell <= end)

    def _literal(self, name: str) -> Reply | None:
        """The variable's last value, if all that mentions it only writes a value down."""
        value = None
        for statement in self.statements:
            if name not in statement.mentions:
                continue
            match statement.node:
                case ast.Assign(targets=[ast.Name(id=target)], value=written) if target == name:
                    try:
                        value = self._as_written(written)
                    except (ValueError, TypeError, RecursionError):
                        return None
                case _:
                    return None
        return None if value is None and name in self.broken else Reply(value)

    def _as_written(self, node: ast.expr, listed: bool = False) -> Any:
        """Also `true` in any case, and a list's letters without their quotes."""
        if isinstance(node, ast.List | ast.Tuple):
            items = [self._as_written(item, listed=True) for item in node.elts]
            return items if isinstance(node, ast.List) else tuple(items)
        if isinstance(node, ast.Name) and not any(node.id in s.binds for s in self.statements):
            if node.id.lower() in ("true", "false"):
                return node.id.lower() == "true"
            if listed and len(node.id) == 1:
                return node.id
        return ast.literal_eval(node)

    def _from_top(self) -> list[int]:
        """The student's cells, the checks, and those of our cells whose names they can reach."""
        needed = {name for s in self.statements for name in s.reads_later}
        chosen = []
        for number, cell in reversed(self.cells.items()):
            gives = any(s.binds & needed for s in cell.statements)
            if gives or number in self.own or _CHECK.search(self.request.cells[number]):
                chosen.append(number)
                needed.update(*(s.reads for s in cell.statements))
        return chosen[::-1]


def _summary(cell: ParsedCell) -> OwnCell:
    return OwnCell(
        binds=set().union(*(s.binds for s in cell.statements)),
        opaque=any(s.opaque for s in cell.statements),
        acts=any(map(_acts, cell.statements)),
        broken=bool(cell.error),
    )


def _acts(statement: Statement) -> bool:
    match statement.node:
        case (
            ast.FunctionDef() | ast.Assign(targets=[ast.Name()], value=ast.Constant() | ast.List())
        ):
            return False
    return not isinstance(statement.node, ast.Import | ast.ImportFrom)
