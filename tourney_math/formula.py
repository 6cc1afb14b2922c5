"""Arithmetic that a user wrote. It is all floats with no loops, so it is always quick."""

import ast
import math
import operator
from collections.abc import Callable, Mapping, Sequence

from simpleeval import SimpleEval

from tourney_math.errors import InvalidInput

MAX_LENGTH = 200
MAX_VALUE = 1e9

_FUNCTIONS = {"sqrt": math.sqrt, "log": math.log, "log10": math.log10, "min": min, "max": max}
_OPERATORS = {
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
_GRAMMAR = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Call, ast.Load, *_OPERATORS)
_SPELLINGS = str.maketrans({"^": "**", "×": "*", "÷": "/", "−": "-", "–": "-"})


def compile_formula(text: str, names: Sequence[str]) -> Callable[[Mapping[str, float]], float]:
    """The result raises `InvalidInput` for values at which the formula has no answer."""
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
    evaluator = SimpleEval(operators=_OPERATORS, functions=dict(_FUNCTIONS))

    def evaluate(values: Mapping[str, float]) -> float:
        evaluator.names = {name: float(value) for name, value in values.items()}
        try:
            value = float(evaluator.eval(source, previously_parsed=tree))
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
