"""Finds the equations in a sentence, however much prose surrounds them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from worksheets.checks.parsing.expressions import DEEPEST_BRACKETS, Branch, Token, Tree, parse
from worksheets.checks.parsing.marking import Marked, Q, is_mark
from worksheets.checks.parsing.phrases import to_signs
from worksheets.checks.parsing.quantity import Quantity, TooBigError

_TOKEN = re.compile(rf"( ?)({Q}|[^\W\d_]+(?:['-][^\W\d_]{{2,}}|'s)*|[<>]=|\S)")
_OPERATORS = frozenset("+-×÷/^")
_RELATIONS = frozenset(("=", "≈", "~", "<", ">", "<=", ">=", "≤", "≥", "≠"))
_NAMED_VARIABLES = frozenset(("length", "width", "height", "side", "?"))
_HAS_MATH = re.compile(rf"{Q}.*{Q}|=")


@dataclass(frozen=True)
class Side:
    """`tree` is None if it could not be read. `sign` is the relation in front of it, if any."""

    sign: str
    tokens: tuple[Token, ...]
    tree: Tree | None
    remainder: Quantity | None = None

    @property
    def lone(self) -> Quantity | None:
        return self.tree if isinstance(self.tree, Quantity) else None

    @property
    def is_calculation(self) -> bool:
        return isinstance(self.tree, Branch)


@dataclass(frozen=True)
class Chain:
    """Sides joined by equals signs, with the words on either side of them."""

    sides: tuple[Side, ...]
    before: str
    after: str


def find_chains(sentence: str, marked: Marked) -> list[Chain]:
    """Also a calculation that stands with no result, as a chain of one side."""
    if not _HAS_MATH.search(sentence):
        return []
    if "(" * (DEEPEST_BRACKETS + 1) in sentence.replace(" ", ""):
        raise TooBigError(f"One calculation has brackets more than {DEEPEST_BRACKETS} deep.")
    tokens = _tokens(to_signs(sentence, marked))
    chains = []
    for start, end in _runs(tokens):
        if end - start < 2:
            continue
        before, after = " ".join(tokens[max(0, start - 6) : start]), " ".join(tokens[end : end + 14])
        # In "cost + 5 = 12" the first side has lost its first term.
        is_cut = start > 0 and tokens[start] == "-" and tokens[start - 1].isalpha()
        sides = tuple(_sides(tokens[start:end], marked, is_cut))
        if len(sides) > 1 or sides[0].is_calculation:
            chains.append(Chain(sides, before, after))
    return chains


def _is_operand(token: str) -> bool:
    return is_mark(token) or (len(token) == 1 and token.isalpha()) or token in _NAMED_VARIABLES


def _tokens(text: str) -> list[str]:
    """With the × that "2(15 + 8)" and "5x" leave out."""
    pairs = _TOKEN.findall(text)
    tokens: list[str] = []
    for index, (space, token) in enumerate(pairs):
        if tokens and (is_mark(tokens[-1]) or tokens[-1] in (")", "π")):
            is_letter = _is_operand(token) and token.isalpha()
            if (token == "(" and (not space or _is_factor(pairs[index:]))) or (is_letter and not space):
                tokens.append("×")
        tokens.append(token)
    return tokens


def _is_factor(pairs: list[tuple[str, str]]) -> bool:
    """Whether the bracket in "2 (15 + 8) = 46" multiplies, where that of "46 (30 + 16)" is an aside."""
    tokens = [token for _, token in pairs[:12]]
    close = tokens.index(")") if ")" in tokens else len(tokens)
    return tokens[close + 1 : close + 2] == ["="] and "=" not in tokens[:close]


def _runs(tokens: list[str]) -> Iterator[tuple[int, int]]:
    """Stretches of nothing but math. Two operands side by side, or a bracket with no partner, end one."""
    asides = _asides(tokens)
    start = 0
    for index, token in enumerate([*tokens, ""]):
        is_sign = token in _OPERATORS or token in _RELATIONS or token in ("(", ")", "®")
        if index in asides or not (is_sign or _is_operand(token)):
            yield start, index
            start = index + 1
        elif (
            index > start
            and (token == "(" or not is_sign)
            and (tokens[index - 1] == ")" or _is_operand(tokens[index - 1]))
        ):
            yield start, index
            start = index


def _asides(tokens: list[str]) -> set[int]:
    """Brackets that belong to the prose: those with no partner, or with words or an equation inside."""
    asides: set[int] = set()
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if token == "(":
            opened.append(index)
        elif token == ")":
            if not opened or opened.pop() in asides:
                asides.add(index)
        elif opened and token not in _OPERATORS and not _is_operand(token):
            asides.update(opened)
    return asides | set(opened)


def _sides(run: list[str], marked: Marked, is_cut: bool) -> Iterator[Side]:
    if run[-1] == "-":  # A dash before a remark.
        run = run[:-1]
    cuts = [index for index, token in enumerate(run) if token in _RELATIONS]
    for start, end in zip([-1, *cuts], [*cuts, len(run)], strict=True):
        tokens: list[Token] = [marked[token] if is_mark(token) else token for token in run[start + 1 : end]]
        remainder: Quantity | None = None
        if len(tokens) == 3 and tokens[1] == "®" and isinstance(last := tokens[2], Quantity):
            tokens, remainder = tokens[:1], last
        tree = None if is_cut and start < 0 else parse(tokens)
        yield Side(run[start] if start >= 0 else "", tuple(tokens), tree, remainder)
