"""Small automatic changes to an answer: operators, comparisons, constants, names, dropped terms."""

import ast
import copy

OPERATORS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.MatMult: [ast.Mult],
    ast.Pow: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
}
COMPARISONS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
CONFUSED = [
    ("min", "max"),
    ("minimum", "maximum"),
    ("argmin", "argmax"),
    ("sum", "mean"),
    ("zeros", "ones"),
    ("var", "std"),
    ("any", "all"),
    ("unique", "sort"),
    ("i", "j"),
    ("X", "Z"),
    ("low", "high"),
    ("n", "d"),
    ("cost_fp", "cost_fn"),
]
RENAMED = dict(CONFUSED) | {b: a for a, b in CONFUSED}


def mutants(source, skip=()):
    """Each source that differs from this one by one change, outside the functions in `skip`."""
    tree = ast.parse(source)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for function in functions:
        function.returns = None
        function.body = function.body[bool(ast.get_docstring(function)) :]
        for parameter in function.args.args:
            parameter.annotation = None
    found = {ast.unparse(tree): None}
    for top in tree.body:
        if getattr(top, "name", "") not in skip:
            for _ in _change_each_child(top):
                found.setdefault(ast.unparse(tree))
    return list(found)[1:]


def _change_each_child(parent):
    """Pauses with one change in place, and undoes it afterwards."""
    for field, value in ast.iter_fields(parent):
        is_list = isinstance(value, list)
        for index, child in enumerate(value if is_list else [value]):
            if not isinstance(child, ast.AST):
                continue
            for variant in _variants(child):
                changed = [*value[:index], variant, *value[index + 1 :]] if is_list else variant
                setattr(parent, field, changed)
                yield
            setattr(parent, field, value)
            yield from _change_each_child(child)


def _variants(node):
    def changed(**fields):
        clone = copy.copy(node)
        vars(clone).update(fields)
        return clone

    if type(node) in OPERATORS:
        yield from (operator() for operator in OPERATORS[type(node)])
    if type(node) in COMPARISONS:
        yield from (comparison() for comparison in COMPARISONS)
    match node:
        case ast.BinOp(left=left, op=op, right=right):
            yield from (left, right)
            if not isinstance(op, ast.Add | ast.Mult):
                yield changed(left=right, right=left)
        case ast.UnaryOp(operand=operand) | ast.Attribute(value=operand, attr="T"):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield from (ast.Constant(v) for v in (value + 1, value - 1, value * 2, 0))
        case ast.Name(id=name, ctx=ast.Load()) if name in RENAMED:
            yield changed(id=RENAMED[name])
        case ast.Attribute(attr=name) if name in RENAMED:
            yield changed(attr=RENAMED[name])
        case ast.Call(args=[first, *_]):
            yield first
        case ast.If():
            yield from (changed(test=ast.Constant(value)) for value in (True, False))
        case ast.AugAssign(target=target, value=value):
            yield from (ast.Pass(), ast.Assign([target], value, lineno=0))
        case ast.Assign() | ast.Break():
            yield ast.Pass()
