"""One side of an equation as a tree, and its exact value."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from worksheets.checks.parsing.quantity import Quantity, TooBigError

DEEPEST_BRACKETS = 10
_MOST_TOKENS = 200
_SUMS, _PRODUCTS = ("+", "-"), ("×", "÷", "/")


@dataclass(frozen=True, eq=False, slots=True)
class Branch:
    """`sign` is one of + - × ÷."""

    sign: str
    left: "Tree"
    right: "Tree"


class Division(NamedTuple):
    dividend: Fraction
    divisor: Fraction

    @property
    def quotient(self) -> int:
        return self.dividend // self.divisor

    @property
    def remainder(self) -> Fraction:
        return self.dividend % self.divisor

    def gives(self, *numbers: Quantity) -> bool:
        """Whether these are its quotient and its remainder."""
        return [number.value for number in numbers] == [self.quotient, self.remainder]


# A string is a variable.
Tree = Branch | Quantity | str
Token = Quantity | str


def parse(tokens: Sequence[Token], *, slash_last: bool = False) -> Tree | None:
    """None if it is no expression. `slash_last` reads "1 × 3 / 4 × 3" as a fraction bar typed on one line."""
    if len(tokens) > _MOST_TOKENS:
        raise TooBigError(f"One calculation has more than {_MOST_TOKENS} numbers and signs.")
    levels = (("/",), _SUMS, _PRODUCTS[:2]) if slash_last else (_SUMS, _PRODUCTS)
    parser = _Parser(list(reversed(tokens)), levels)
    try:
        tree = parser.level(0, depth=0)
    except ValueError:
        return None
    return None if parser.waiting else tree


def _leaves(tree: Tree) -> Iterator[Quantity | str]:
    if isinstance(tree, Branch):
        yield from _leaves(tree.left)
        yield from _leaves(tree.right)
    else:
        yield tree


def numbers_in(tree: Tree) -> list[Quantity]:
    return [leaf for leaf in _leaves(tree) if isinstance(leaf, Quantity)]


def variables_in(tree: Tree) -> set[str]:
    return {leaf for leaf in _leaves(tree) if isinstance(leaf, str)}


def branches(tree: Tree) -> Iterator[Branch]:
    """In the order that they are worked."""
    if isinstance(tree, Branch):
        yield from branches(tree.left)
        yield from branches(tree.right)
        yield tree


def signs_in(tree: Tree) -> set[str]:
    return {branch.sign for branch in branches(tree)}


def apply(sign: str, left: Fraction, right: Fraction) -> Fraction:
    if sign in _SUMS:
        return left + right if sign == "+" else left - right
    return left * right if sign == "×" else left / right


def value_of(tree: Tree, variables: Mapping[str, Fraction] | None = None) -> Fraction:
    """The value of the bare numbers, whatever their units. Raises ZeroDivisionError."""
    if isinstance(tree, Branch):
        return apply(tree.sign, value_of(tree.left, variables), value_of(tree.right, variables))
    return (variables or {})[tree] if isinstance(tree, str) else tree.value


def write_tree(tree: Tree) -> str:
    if not isinstance(tree, Branch):
        return tree if isinstance(tree, str) else tree.text
    left, right = write_tree(tree.left), write_tree(tree.right)
    if isinstance(tree.left, Branch) and tree.left.sign in _SUMS and tree.sign not in _SUMS:
        left = f"({left})"
    if isinstance(tree.right, Branch) and (tree.right.sign in _SUMS or tree.sign not in _SUMS):
        right = f"({right})"
    return f"{left} {tree.sign.replace('-', '−')} {right}"


@dataclass
class _Parser:
    # The next token is last.
    waiting: list[Token]
    levels: Sequence[Sequence[str]]

    def level(self, index: int, depth: int) -> Tree:
        if index == len(self.levels):
            return self._power(depth)
        tree = self.level(index + 1, depth)
        while self.waiting and self.waiting[-1] in self.levels[index]:
            sign = str(self.waiting.pop()).replace("/", "÷")
            tree = Branch(sign, tree, self.level(index + 1, depth))
        return tree

    def _power(self, depth: int) -> Tree:
        tree = self._operand(depth)
        if not self._take("^"):
            return tree
        exponent = self._operand(depth)
        if (
            not isinstance(tree, Quantity)
            or not isinstance(exponent, Quantity)
            or exponent.value not in (2, 3)
        ):
            raise ValueError("only squares and cubes of a number are read")
        square = Branch("×", tree, tree)
        return square if exponent.value == 2 else Branch("×", square, tree)

    def _operand(self, depth: int) -> Tree:
        if self._take("("):
            if depth == DEEPEST_BRACKETS:
                raise TooBigError(f"One calculation has brackets more than {DEEPEST_BRACKETS} deep.")
            tree = self.level(0, depth + 1)
            if not self._take(")"):
                raise ValueError("an open bracket")
            return tree
        is_negative = self._take("-")
        token = self.waiting.pop() if self.waiting else ""
        if isinstance(token, Quantity):
            return Quantity(f"−{token.text}", -token.value, token.form, token.unit) if is_negative else token
        if is_negative or not (token.isalpha() or token == "?"):
            raise ValueError("a sign where a number belongs")
        return token

    def _take(self, token: str) -> bool:
        if self.waiting and self.waiting[-1] == token:
            self.waiting.pop()
            return True
        return False
