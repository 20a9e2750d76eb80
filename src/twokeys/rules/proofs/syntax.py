"""Reads an expression, and refuses all of Python but the bounded part that proofs use."""

import ast
import re
import warnings
from collections.abc import Iterable
from difflib import get_close_matches

from twokeys.rules.proofs.helpers import HELPERS
from twokeys.rules.proofs.operators import BINARY, COMPARISONS, UNARY
from twokeys.rules.proofs.values import Mistake, bounded

MAX_LENGTH = 10_000
MAX_DEPTH = 60

_ALLOWED = {
    *BINARY, *COMPARISONS, *UNARY,
    ast.And, ast.Or, ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp,
    ast.Constant, ast.Name, ast.Load, ast.Store, ast.Call, ast.keyword, ast.Subscript, ast.Slice,
    ast.List, ast.Tuple, ast.Set, ast.Dict,
    ast.ListComp, ast.GeneratorExp, ast.SetComp, ast.DictComp, ast.comprehension,
}  # fmt: skip
_REFUSED: dict[type[ast.AST], tuple[str, str]] = {
    ast.Pow: ("powers", "Multiply instead: `n * n`."),
    ast.LShift: ("shifts", "Multiply instead. For a Caesar cipher, use shift(text, places)."),
    ast.RShift: ("shifts", "Divide instead. For a Caesar cipher, use shift(text, places)."),
    ast.Attribute: ("attributes or methods", "Use a helper, such as join(list), upper(text) or position()."),
    ast.JoinedStr: ("f-strings", "Use join([a, b]), pad(n, width) or clock(minutes)."),
    ast.Lambda: ("lambdas", "Use a comprehension."),
    ast.Is: ("`is`", "Use `==`."),
    ast.IsNot: ("`is not`", "Use `!=`."),
    ast.Starred: ("`*` to unpack a list", "Add lists together with `+`."),
}
_PLAINER = "Keep to arithmetic, comparison, logic, indexing, comprehensions and the helpers."


def did_you_mean(word: str, known: Iterable[str], otherwise: str) -> str:
    close = get_close_matches(word[:80], sorted(known), n=1)
    return f"Did you mean `{close[0]}`?" if close else otherwise


def parse(source: str) -> ast.expr:
    if len(source) > MAX_LENGTH:
        raise Mistake(f"This expression has more than {MAX_LENGTH:,} characters.", "Move data into a given.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(" ".join(source.splitlines()).strip(), mode="eval").body
    except (SyntaxError, ValueError) as error:
        cause = str(error.args[0]).split(";")[0].split(". ")[0]
        raise Mistake(f"This expression cannot be read: {cause}.", _mend(source)) from None
    except (RecursionError, MemoryError):
        raise _too_deep() from None
    _vet(tree, 0)
    return tree


def _mend(source: str) -> str:
    if re.search("[‘’“”]", source):
        return "Use straight quotes round words: 'study'."
    if re.search(r"(?<![=!<>])=(?!=)", source):
        return "Compare with `==`, not `=`."
    if re.search(r"\b0\d", source):
        return "Write a number without its leading zero, or as text: '0451'."
    return "Write it as in Python, such as `room == 'study' and fast < 25`. Check its brackets and quotes."


def _too_deep() -> Mistake:
    return Mistake(f"This expression is nested more than {MAX_DEPTH} deep.", "Split it into several facts.")


def _vet(node: ast.AST, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise _too_deep()
    if type(node) not in _ALLOWED:
        what, suggestion = _REFUSED.get(type(node), ("this part of Python", _PLAINER))
        raise Mistake(f"A proof cannot use {what}.", suggestion)
    depth += 1 + len(getattr(node, "generators", ()))  # Each `for` runs inside the one before.
    for child in ast.iter_child_nodes(node):
        _vet(child, depth)
    match node:
        case ast.Constant(value=int(number) | float(number)):
            bounded(number)
        case ast.Constant(value=str(words)) if not re.search("[\ud800-\udfff]", words):
            pass
        case ast.Constant(value=value):
            raise Mistake(f"A proof cannot use the value {value!r}.", "Use numbers, text, True and False.")
        case ast.Call(func=ast.Name(id=name)) if name not in HELPERS:
            listed = f"The helpers are {', '.join(sorted(HELPERS))}."
            raise Mistake(f"There is no helper called `{name}`.", did_you_mean(name, HELPERS, listed))
        case ast.Call(func=func) if not isinstance(func, ast.Name):
            raise Mistake("Only a helper can be called.", "To multiply, write `*` before the bracket.")
