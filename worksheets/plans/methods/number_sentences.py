"""Models of a multiplication or division fact, and the order of operations."""

from collections.abc import Iterator, Sequence
from typing import Any

from worksheets.phrases import commas, joined
from worksheets.plans.formula import combine
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import ImpossibleNumbersError, Slip, Working, method, need, picture, slips_of

_LARGEST_FACTOR = 10
_VERBS = {"+": "add", "−": "subtract", "×": "multiply", "÷": "divide"}

Token = Quantity | str


def _fact(*factors: Quantity) -> list[int]:
    need(all(factor.value.denominator == 1 and 1 < factor.value <= _LARGEST_FACTOR for factor in factors))
    return [int(factor.value) for factor in factors]


@picture
def equal_groups_of(groups: Quantity, each: Quantity, layout: str) -> dict[str, Any]:
    return {"kind": "equal_groups", "groups": int(groups.value), "each": int(each.value), "layout": layout}


@method
def model_product(groups: Quantity, each: Quantity) -> Working:
    def fact(n: int, k: int) -> tuple[str, str]:
        return f"{n} × {k} = {n * k}", str(n * k)

    n, k = _fact(groups, each)
    slips = (
        Slip((f"{n} + {k} = {n + k}", str(n + k)), "added the two numbers instead of multiplying"),
        Slip(fact(n - 1, k), "missed one of the groups"),
        Slip(fact(k, k), "used the size of a group for both factors"),
        Slip(fact(n, k + 1), "miscounted the size of a group"),
    )
    lines = (f"Skip count by {k}s: {_counts(k, k, n)}.", fact(n, k)[0])
    return Working(fact(n, k), lines, slips=tuple(slip for slip in slips if slip.results[1] != str(n * k)))


def _counts(first: int, step: int, count: int) -> str:
    return commas(first + step * place for place in range(count))


@method
def model_repeated_addition(groups: Quantity, each: Quantity) -> Working:
    def added(times: int) -> str:
        return f"{joined('+', [k] * times)} = {times * k}"

    n, k = _fact(groups, each)
    slips = (
        Slip((f"{n} + {k} = {n + k}",), "added the two numbers in the story"),
        Slip((added(n - 1),), "missed one of the groups"),
        Slip((added(n + 1),), f"started with {k} and then added it {n} more times"),
    )
    return Working((added(n),), (added(n),), slips=slips)


@method
def model_skip_count(groups: Quantity, each: Quantity) -> Working:
    n, k = _fact(groups, each)
    slips = (
        Slip((_counts(k, k, n - 1),), "stopped one group short"),
        Slip((_counts(k, 1, n),), "counted on by ones after the first group"),
        Slip((_counts(k, n, n),), "counted on by the number of groups"),
    )
    lines = (f"{_counts(k, k, n)}.", f"The last number is the total: {n} × {k} = {n * k}")
    return Working((_counts(k, k, n),), lines, slips=slips)


@method
def model_quotient(total: Quantity, groups: Quantity) -> Working:
    (n,) = _fact(groups)
    (k,) = _fact(combine(total, "÷", groups))
    slips = (
        Slip((f"{n * k} − {n} = {n * k - n}",), "subtracted instead of dividing"),
        Slip((f"{n} ÷ {n * k} = {k}",), "wrote the total after the division sign"),
        Slip((f"{n * k} ÷ {n} = {k + 1}",), "miscounted the size of a group"),
    )
    return Working((f"{total} ÷ {n} = {k}",), (f"{total} ÷ {n} = {k}",), slips=slips)


@method
def model_repeated_subtraction(total: Quantity, each: Quantity) -> Working:
    def taken(times: int) -> tuple[str, Quantity]:
        return f"{total}{f' − {k}' * times} = {(n - times) * k}", whole(times)

    (k,) = _fact(each)
    (n,) = _fact(combine(total, "÷", each))
    slips = (
        Slip(taken(1), "subtracted only once"),
        Slip(taken(n - 1), "stopped before reaching zero"),
        Slip((f"{total} + {k} = {n * k + k}", whole(n + 1)), "added instead of subtracting"),
    )
    return Working(taken(n), (taken(n)[0],), slips=slips)


def _write(tokens: Sequence[Token]) -> str:
    return " ".join(map(str, tokens)).replace("( ", "(").replace(" )", ")")


def _simplify(tokens: list[Token], early: str) -> Iterator[tuple[list[Token], list[Token]]]:
    """Each operation in turn, as its five tokens, with the expression that it leaves.

    The signs in `early` are worked before the others, and then from left to right.
    """
    while len(tokens) > 1:
        start, end = (tokens.index("("), tokens.index(")")) if "(" in tokens else (-1, len(tokens))
        at = min(range(start + 2, end, 2), key=lambda n: str(tokens[n]) not in early)
        left, sign, right = tokens[at - 1 : at + 2]
        assert isinstance(left, Quantity) and isinstance(sign, str) and isinstance(right, Quantity)
        result = combine(left, sign, right)
        need(result.value > 0 and result.is_writable)
        reach = 2 if start >= 0 and end - start == 4 else 1
        tokens = [*tokens[: at - reach], result, *tokens[at + reach + 1 :]]
        yield [left, sign, right, "=", result], tokens


def _value(tokens: list[Token], early: str) -> Token | None:
    """None if a step does not come out, worked in this order."""
    try:
        return list(_simplify(tokens, early))[-1][0][-1]
    except ImpossibleNumbersError:
        return None


@method
def simplify_in_order(pattern: str, *numbers: Quantity) -> Working:
    """`pattern` is the expression with a _ for each number, and at most one pair of parentheses."""
    need(all(0 < number.value <= 99 for number in numbers))
    waiting = iter(numbers)
    parts = pattern.replace("(", "( ").replace(")", " )").split()
    tokens: list[Token] = [next(waiting) if part == "_" else part for part in parts]
    steps = list(_simplify(tokens, "×÷"))
    lines: list[str] = []
    before = tokens
    for operation, after in steps:
        verb = _VERBS[str(operation[1])]
        if "(" in before:
            again = f"Now {verb} inside the parentheses."
            lines.append(again if lines else f"First, {verb} inside the parentheses.")
        else:
            comes_first = operation[1] in ("×", "÷") and ("+" in before or "−" in before)
            then = "add" if "+" in before else "subtract"
            line = f"{verb.capitalize()} before you {then}." if comes_first else f"Now {verb}."
            lines.append(f"{verb.capitalize()} again." if line in lines else line)
        lines.append(_write(operation))
        before = after
    bare = [token for token in tokens if token not in ("(", ")")]
    wrong = [
        (_value(bare, "×÷"), "ignored the parentheses"),
        (_value(tokens, ""), "worked from left to right"),
        (_value(tokens, "+−"), "added or subtracted before multiplying or dividing"),
        (_value([{"×": "+", "÷": "−"}.get(str(t), t) for t in tokens], ""), "misread a × or ÷ sign"),
        (steps[-2][0][-1], "stopped before the last step"),
        (steps[0][0][-1], "stopped after the first step"),
        (_value(["+" if t == "−" else t for t in tokens], "×÷"), "added instead of subtracting"),
    ]
    slips = slips_of((value, cause) for value, cause in wrong if value and value != before[0])
    return Working((before[0],), tuple(lines), slips=slips)
