"""Turns a formula's tree into a Python function, so that it runs at the speed of plain arithmetic.

A formula's text is never run as code. It contributes only constants to the syntax nodes built
here (its numbers, and its names as dictionary keys), and can call nothing but `FUNCTIONS`.
"""

import ast
import math
from collections.abc import Callable, Mapping
from functools import cache
from types import CodeType, FunctionType
from typing import Protocol

from stats.formulas.functions import FUNCTIONS, Dice, Links, left_name
from stats.formulas.tree import Call, Chain, Left, Link, Name, Node, Number, Operation, Question, walk

# The guards are part of the function because a wrapper around it would nearly double its cost.
# Only a finite number less itself is 0, and that is quicker to ask than `isfinite`.
_TEMPLATE = """
def evaluate(names, rng, links):
    try:
        value = ...
    except faults as error:
        return broken(error)
    except missing:
        return careful(names, rng, links)
    return value if value - value == 0.0 else broken(overflow())
"""
_SCOPE = {
    "__builtins__": {},
    "faults": (ArithmeticError, ValueError),
    "overflow": OverflowError,
    "power": math.pow,
    **{name: function.run for name, function in FUNCTIONS.items()},
}

_ARITHMETIC = {"+": ast.Add, "-": ast.Sub, "*": ast.Mult, "/": ast.Div, "%": ast.Mod}
_COMPARISONS = {"==": ast.Eq, "!=": ast.NotEq, "<": ast.Lt, "<=": ast.LtE, ">": ast.Gt, ">=": ast.GtE}
_LOGIC = {"&&": ast.And, "||": ast.Or}
# Python's compiler recurses once per nested operator, so longer chains become a row of steps.
_LONGEST_NESTED_CHAIN = 4


class Evaluate(Protocol):
    def __call__(self, names: Mapping[str, float], rng: Dice = None, links: Links = None) -> float: ...


def compile_tree(
    root: Node, unknown_name: Callable[[str], float], broken: Callable[[Exception], float]
) -> Evaluate:
    """A function that asks `unknown_name` for any name it is not given, and `broken` when it has no value."""
    scope = _SCOPE | {"unknown_name": unknown_name, "broken": broken}

    @cache
    def careful() -> Evaluate:
        return _function(_emit(root, _guarded_look_up), scope | {"missing": ()})

    # Names are nearly always there, so the first try does not look. A second try would roll the dice twice.
    if any(isinstance(node, Call) and FUNCTIONS[node.function].kind == "random" for node, _ in walk(root)):
        return careful()
    return _function(
        _emit(root, _look_up), scope | {"missing": KeyError, "careful": lambda *given: careful()(*given)}
    )


def _function(value: ast.expr, scope: dict[str, object]) -> Evaluate:
    module = ast.parse(_TEMPLATE)
    assignment = next(node for node in ast.walk(module) if isinstance(node, ast.Assign))
    assignment.value = ast.fix_missing_locations(_as_float(value))
    constants = compile(module, "<formula>", "exec").co_consts
    code = next(constant for constant in constants if isinstance(constant, CodeType))
    return FunctionType(code, scope, argdefs=(None, None))


def _emit(node: Node, look_up: Callable[[str], ast.expr]) -> ast.expr:
    match node:
        case Number(value):
            return ast.Constant(value)
        case Name(name):
            return look_up(name)
        case Left(pool):
            return look_up(left_name(pool.name))
        case Question(function, arguments):
            key = ast.Tuple([ast.Constant(word) for word in (function, *arguments)], ast.Load())
            return ast.Subscript(_variable("names"), key, ast.Load())
        case Link(function, who, subject):
            names = [ast.Constant(part.name) for part in (who, subject) if part]
            return _as_float(_call(function, _variable("links"), *names))
        case Call(function, operands, column):
            is_random = FUNCTIONS[function].kind == "random"
            dice = [_variable("rng"), ast.Constant(column)] if is_random else []
            return _as_float(_call(function, *dice, *(_emit(operand, look_up) for operand in operands)))
        case Operation(operator, operands):
            return _operation(operator, [_emit(operand, look_up) for operand in operands])
        case Chain(operators, operands):
            return _chain(operators, [_emit(operand, look_up) for operand in operands])


def _look_up(name: str) -> ast.expr:
    return ast.Subscript(_variable("names"), ast.Constant(name), ast.Load())


def _guarded_look_up(name: str) -> ast.expr:
    is_known = ast.Compare(ast.Constant(name), [ast.In()], [_variable("names")])
    return ast.IfExp(is_known, _look_up(name), _call("unknown_name", ast.Constant(name)))


def _operation(operator: str, operands: list[ast.expr]) -> ast.expr:
    match operator:
        case "?:":
            return ast.IfExp(operands[0], operands[1], operands[2])
        case "^":
            return _call("power", *operands)
        case "!":
            return _one_if(ast.UnaryOp(ast.Not(), operands[0]))
        case "-":
            return ast.UnaryOp(ast.USub(), operands[0])
        case _:
            return operands[0]


def _chain(operators: tuple[str, ...], operands: list[ast.expr]) -> ast.expr:
    if operators[0] in _LOGIC:
        return _one_if(ast.BoolOp(_LOGIC[operators[0]](), operands))
    result = operands[0]
    steps: list[ast.expr] = []
    for operator, operand in zip(operators, operands[1:], strict=True):
        if len(operators) > _LONGEST_NESTED_CHAIN:
            steps.append(ast.NamedExpr(ast.Name("so_far", ast.Store()), result))
            result = _variable("so_far")
        result = _binary(result, operator, operand)
    if not steps:
        return result
    return ast.Subscript(ast.Tuple([*steps, result], ast.Load()), ast.Constant(-1), ast.Load())


def _binary(left: ast.expr, operator: str, right: ast.expr) -> ast.expr:
    if operator in _ARITHMETIC:
        return ast.BinOp(left, _ARITHMETIC[operator](), right)
    return _one_if(ast.Compare(left, [_COMPARISONS[operator]()], [right]))


def _one_if(condition: ast.expr) -> ast.expr:
    return ast.IfExp(condition, ast.Constant(1.0), ast.Constant(0.0))


def _as_float(value: ast.expr) -> ast.expr:
    """Adding 0.0 turns whole numbers and truth values into floats, and -0.0 into 0.0."""
    return ast.BinOp(value, ast.Add(), ast.Constant(0.0))


def _call(function: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(_variable(function), list(arguments), [])


def _variable(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())
