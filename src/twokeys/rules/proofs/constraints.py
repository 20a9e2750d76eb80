"""Breaks a fact into the smallest tests that a search can prune with."""

import ast
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, pairwise

from twokeys.rules.findings import FieldPath
from twokeys.rules.proofs.expressions import Expression, build

_MOST_TO_SPREAD = 12


@dataclass(frozen=True, eq=False)
class Constraint:
    test: Expression
    formulas: Mapping[str, Expression]
    """For `x == ...`, the other side, so that x can be worked out and need not be tried value by value."""
    implied: bool
    """It follows from another constraint and only prunes sooner, so its mistakes are not the author's."""


def constraints(fact: ast.expr, known: Collection[str], path: FieldPath) -> list[Constraint]:
    def constraint(tree: ast.expr, implied: bool) -> Constraint:
        formulas = {}
        for side, other in _equated(tree):
            if isinstance(side, ast.Name) and side.id not in (formula := build(other, known, path)).names:
                formulas[side.id] = formula
        return Constraint(build(tree, known, path), formulas, implied)

    return [
        constraint(tree, implied=tree is not clause)
        for clause in _clauses(fact)
        for tree in (clause, *_consequences(clause))
    ]


def _clauses(tree: ast.expr) -> Iterator[ast.expr]:
    match tree:
        case ast.BoolOp(op=ast.And(), values=values):
            for value in values:
                yield from _clauses(value)
        case ast.Compare(left=left, ops=ops, comparators=others):
            for op, (before, after) in zip(ops, pairwise([left, *others]), strict=True):
                yield ast.Compare(before, [op], [after])
        case _:
            yield tree


def _equated(tree: ast.expr) -> list[tuple[ast.expr, ast.expr]]:
    match tree:
        case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
            return [(left, right), (right, left)]
    return []


def _spread(tree: ast.expr) -> list[ast.expr]:
    short_list = isinstance(tree, ast.List | ast.Tuple) and len(tree.elts) <= _MOST_TO_SPREAD
    return list(getattr(tree, "elts", [])) if short_list else []


def _consequences(clause: ast.expr) -> Iterator[ast.expr]:
    """`[a, b] == row` settles a without waiting for b, and `distinct([a, b, c])` each pair by itself."""
    for side, other in _equated(clause):
        for place, item in enumerate(_spread(side)):
            if not isinstance(item, ast.Constant):
                twins = _spread(other)[place : place + 1] or [ast.Subscript(other, ast.Constant(place))]
                yield ast.Compare(item, [ast.Eq()], twins)
    match clause:
        case ast.Call(func=ast.Name(id="distinct"), args=args):
            for pair in combinations(_spread(args[0] if len(args) == 1 else ast.Tuple(args)), 2):
                yield ast.Call(ast.Name("distinct"), list(pair), [])
