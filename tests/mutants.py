"""Small mechanical changes to a worked solution. A check must fail each one that matters."""

import ast
import copy
from itertools import product

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.FloorDiv: [ast.Div],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Gt, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
TWINS = ["all any", "min max", "argmin argmax", "minimum maximum", "sum mean", "mean median"]
TWINS += ["zeros ones", "floor ceil", "tanh sign", "round int", "triu tril"]
# What students do to a number on its way. `_np` is NumPy.
SPOILS = [
    "_np.trunc(X)",
    "_np.round(X)",
    "_np.round(X, 2)",
    "abs(X)",
    "_np.clip(X, -100, 100)",
    "_np.transpose(X)",
]
# What they take for granted about an argument: no diagonal, symmetry, no repeats, a modest size.
ASSUMED = [
    "X * (1 - _np.eye(len(X), dtype=int))",
    "_np.triu(X) + _np.triu(X, 1).T",
    "_np.array(list(dict.fromkeys(map(tuple, X)))) if 'X' == 'patterns' else X",
    "list(dict.fromkeys(X))",
    "sorted(X)",
    "abs(X)",
    "max(X, 1)",
    "min(X, 1)",
    "min(X, 20) if isinstance(X, int) else X",
    "_np.clip(X, -1, 1)",
    "_np.where(X >= 0, 1, -1)",
]


def mutants(source):
    """For each change to `source`: a description, and the changed source."""
    tree = ast.parse(source)
    seen = {ast.unparse(tree)}
    for node in ast.walk(tree):  # annotations do nothing
        for field in ("annotation", "returns"):
            if isinstance(node, ast.arg | ast.FunctionDef) and hasattr(node, field):
                setattr(node, field, None)
    seen.add(ast.unparse(tree))
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            for place, node in enumerate(value if isinstance(value, list) else [value]):
                for other in list(_changes(node)):
                    _put(parent, field, place, other)
                    text = ast.unparse(tree)
                    _put(parent, field, place, node)
                    if text not in seen:
                        seen.add(text)
                        change = f"{_line(node)}  ->  {_line(other)}"
                        yield f"line {node.lineno}: {change}", f"import numpy as _np\n{text}"


def _line(node):
    shown = node.body[0] if isinstance(node, ast.FunctionDef) else node
    return ast.unparse(shown).partition("\n")[0]


def _put(parent, field, place, node):
    if isinstance(getattr(parent, field), list):
        getattr(parent, field)[place] = node
    else:
        setattr(parent, field, node)


def _with(node, **fields):
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _parsed(template, **nodes):
    for name, node in nodes.items():
        template = template.replace(name, f"({ast.unparse(node)})")
    return ast.parse(template, mode="eval").body


def _twins(name):
    return [b for pair in map(str.split, TWINS) for a, b in (pair, pair[::-1]) if a == name]


def _changes(node):
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (_with(node, op=other()) for other in OPERATORS.get(type(node.op), []))
    match node:
        case ast.FunctionDef(args=ast.arguments(args=parameters), body=body):
            for name, assumed in product([p.arg for p in parameters], ASSUMED):
                first = ast.parse(f"{name} = {assumed.replace('X', name)}").body
                yield _with(node, body=first + body)
        case ast.BinOp(left, _, right):
            yield from (left, right, _with(node, left=right, right=left))
            yield from (_parsed(spoil, X=node) for spoil in SPOILS)
        case ast.BoolOp(_, values):
            yield from values
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Compare(left, [op], [right]):
            yield from (_with(node, ops=[other()]) for other in OPERATORS.get(type(op), []))
            sides = (ast.unparse(left), ast.unparse(right))
            if isinstance(op, ast.Eq | ast.NotEq):  # equal totals, or nearly equal places
                totals = [ast.parse(f"_np.sum({side})", mode="eval").body for side in sides]
                yield _with(node, left=totals[0], comparators=totals[1:])
            else:
                for spoil in ("_np.trunc(X)", "_np.round(X)", "X + 0.001", "X - 0.001"):
                    yield _with(node, left=_parsed(spoil, X=left))
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield from (_parsed(repr(other)) for other in (value + 1, value - 1, -value))
        case ast.Call(function, args, keywords):
            if isinstance(function, ast.Attribute):
                yield from (
                    _with(node, func=_with(function, attr=t)) for t in _twins(function.attr)
                )
                # Not the bare module: NumPy can crash if it is stopped while making that an array.
                if ast.unparse(function.value) != "np":
                    yield function.value  # without .copy(), .astype() and their like
            elif isinstance(function, ast.Name):
                yield from (_with(node, func=ast.Name(twin)) for twin in _twins(function.id))
            if args and not isinstance(args[0], ast.Starred):
                yield args[0]
            if len(args) > 1:
                yield _with(node, args=[*args[:-2], args[-1], args[-2]])
            for keyword in keywords:
                yield _with(node, keywords=[k for k in keywords if k is not keyword])
            yield from (_parsed(spoil, X=node) for spoil in SPOILS[:3])
        case ast.Attribute(value, "T"):
            yield value
        case ast.For(iter=items):
            for cut in ("list(X)[1:]", "list(X)[:-1]", "list(X)[::-1]", "sorted(set(X))"):
                yield _with(node, iter=_parsed(cut, X=items))
        case ast.If() | ast.IfExp():
            yield from (_with(node, test=ast.Constant(value)) for value in (True, False))
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value, lineno=node.lineno)
            yield ast.Pass()
        case ast.Assign() | ast.Expr(ast.Call()) | ast.Break() | ast.Continue():
            yield ast.Pass()
