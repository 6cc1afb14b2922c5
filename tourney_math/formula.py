"""Arithmetic that a user wrote. It is all floats with no loops, so it is always quick."""

import ast
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tourney_math.errors import InvalidInput

MAX_LENGTH = 200
MAX_VALUE = 1e9

_Formula = Callable[[Mapping[str, float]], float]


def _settled(value: float) -> float:
    """Drop a float's error, so that 50 * 1.1 is not rounded up to 56."""
    return round(value, 9)


def _round(value: float, digits: float = 0) -> float:
    """Round as a spreadsheet does: a half goes away from zero."""
    scale = math.pow(10, math.trunc(digits))
    return math.copysign(math.floor(_settled(abs(value) * scale) + 0.5), value) / scale + 0.0


_FUNCTIONS: dict[str, Callable[..., float]] = {
    "sqrt": math.sqrt,
    "log": math.log,
    "log10": math.log10,
    "min": min,
    "max": max,
    "round": _round,
    "ceil": lambda value: float(math.ceil(_settled(value))),
    "floor": lambda value: float(math.floor(_settled(value))),
}
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_LOGIC = (ast.Compare, ast.IfExp, ast.BoolOp, ast.And, ast.Or)
_GRAMMAR = (ast.BinOp, ast.UnaryOp, ast.Call, ast.Load, *_LOGIC, *_OPERATORS)
_SPELLINGS = str.maketrans({"^": "**", "×": "*", "÷": "/", "−": "-", "–": "-"})


def compile_formula(text: str, names: Sequence[str]) -> _Formula:
    """Turn a formula into a function of the values of `names`, which threads may share.

    That function raises `InvalidInput` for values at which the formula has no answer.
    """
    if len(text) > MAX_LENGTH:
        raise InvalidInput(f"A formula may have {MAX_LENGTH} characters, not {len(text):,}.")
    source = " ".join(text.lower().translate(_SPELLINGS).split()).removeprefix("=").strip()
    may_use = f"A formula may use {', '.join([*names, *_FUNCTIONS])}, numbers and + - * / ^."
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError):
        raise InvalidInput(f"I can't read “{text}” as a formula. {may_use}") from None
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            allowed = node.id in (_FUNCTIONS if node in called else names)
        elif isinstance(node, ast.Constant):
            allowed = type(node.value) in (int, float) and node not in called
        else:
            allowed = isinstance(node, _GRAMMAR) and node not in called
        if not allowed:
            raise InvalidInput(f"“{ast.unparse(node) or text}” is not allowed. {may_use}")
    formula = _compile(tree)

    def evaluate(values: Mapping[str, float]) -> float:
        try:
            value = float(formula(values))
        except ZeroDivisionError:
            raise InvalidInput("it divides by zero") from None
        except ValueError:
            raise InvalidInput("it takes a root, power or logarithm that has no value") from None
        except TypeError:
            raise InvalidInput("it gives a function too many or too few values") from None
        except OverflowError:
            value = math.inf
        if not abs(value) <= MAX_VALUE:
            raise InvalidInput(f"it gives more than {MAX_VALUE:,.0f}")
        return value

    return evaluate


def _compile(node: ast.expr) -> _Formula:
    """Turn a checked node into a function. The values are passed down and never stored."""
    match node:
        case ast.Constant(value=int() | float() as number):
            return lambda values: number
        case ast.Name(id=name):
            return lambda values: float(values[name])
        case ast.UnaryOp():
            sign, operand = _OPERATORS[type(node.op)], _compile(node.operand)
            return lambda values: sign(operand(values))
        case ast.BinOp():
            combine = _OPERATORS[type(node.op)]
            left, right = _compile(node.left), _compile(node.right)
            return lambda values: combine(left(values), right(values))
        case ast.IfExp():
            test, then, otherwise = _compile(node.test), _compile(node.body), _compile(node.orelse)
            return lambda values: then(values) if test(values) else otherwise(values)
        case ast.Call(func=ast.Name(id=name)):
            function, arguments = _FUNCTIONS[name], [_compile(argument) for argument in node.args]
            return lambda values: function(*[argument(values) for argument in arguments])
        case ast.BoolOp():
            holds = all if isinstance(node.op, ast.And) else any
            parts = [_compile(part) for part in node.values]
            return lambda values: holds(part(values) for part in parts)
        case ast.Compare():
            return _compile_comparison(node)
    raise AssertionError(f"{type(node).__name__} is in the grammar but cannot be compiled")


def _compile_comparison(node: ast.Compare) -> _Formula:
    """Turn a chain such as `1 < place <= 3` into a function that stops at the first false link."""
    first = _compile(node.left)
    links = [
        (_OPERATORS[type(sign)], _compile(operand))
        for sign, operand in zip(node.ops, node.comparators, strict=True)
    ]

    def compare(values: Mapping[str, float]) -> bool:
        left = first(values)
        for holds, operand in links:
            right = operand(values)
            if not holds(left, right):
                return False
            left = right
        return True

    return compare
