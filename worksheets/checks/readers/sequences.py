"""Questions about a number pattern, an input/output table or a repeating pattern."""

import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Marked, Q
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.data_values import amounts_in, cell_value, only_list, table_of, write_values
from worksheets.checks.readers.judging import answers_with
from worksheets.checks.readers.labelled import Labelled
from worksheets.standards import Rules

_SIGNS = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "divide": operator.truediv}
_RULE = rf"(add|subtract|multiply|divide)(?: by)? ({Q})"
_MOST_TERMS = 20
Term = Fraction | None


@dataclass(frozen=True)
class _Rule:
    sign: str
    number: Fraction

    def __call__(self, term: Fraction) -> Fraction:
        return Fraction(_SIGNS[self.sign](term, self.number))

    def run(self, term: Fraction, times: int) -> list[Fraction]:
        return [self(term), *self.run(self(term), times - 1)] if times else []


def _rule_of(pairs: Sequence[tuple[Term, Term]]) -> _Rule | None:
    known = [(before, after) for before, after in pairs if before and after]
    if len(known) < 2 or known[0][0] == known[0][1]:
        return None
    before, after = known[0]
    rules = [_Rule("add", after - before), _Rule("multiply", after / before)]
    if after < before:
        rules = [_Rule("subtract", before - after), _Rule("divide", before / after)]
    return next((rule for rule in rules if all(rule(first) == second for first, second in known)), None)


def _stated_rule(text: Marked, pattern: str) -> _Rule | None:
    match = re.search(pattern, text.skeleton.lower())
    return _Rule(match[1], text[match[2]].value) if match and text[match[2]].value else None


def _how_many(question: Marked, mark: str) -> int:
    return min(int(question[mark].value), _MOST_TERMS)


@reader("sequence")
def read_sequence(case: Case, rules: Rules) -> Reading | None:
    if not re.search(
        r"pattern|\brule|sequence|input|machine|continu|\bnext\b|missing|\b(?:each|every)\b", case.story
    ):
        return None
    if cards := _row_of_cards(case):
        return _repeating(case, cards)
    asks, rule, expected = _worked_out(case)
    if not rule:
        return Reading()
    allowed = {sign for operations in rules.operations for sign in operations.signs}
    faults = [f"has no rules that {rule.sign}"] * (rule.sign not in allowed)
    as_fraction = any(number.written for number in case.answers)
    if asks == "describe":
        given = _stated_rule(case.final, rf"^{_RULE}(?: each time)?\.?$")
        by = " by" * (rule.sign in ("multiply", "divide"))
        name = f"{rule.sign}{by} {write_values(rule.number, as_fraction=as_fraction)}"
        return Reading(asks, (), name, given == rule if given else None, faults)
    agrees = answers_with(case, *expected) if expected else None
    return Reading(asks, (), write_values(*expected, as_fraction=as_fraction), agrees, faults)


def _worked_out(case: Case) -> tuple[str, _Rule | None, list[Fraction]]:
    """The kind of question, the pattern's rule, and the numbers that the answer should list."""
    asked = case.question.last_sentence
    rows = [(cell_value(left), cell_value(right)) for left, right in table_of(case)]
    is_machine = bool(rows) and all(left is not None for left, _ in rows)
    listed = only_list(case.question)
    terms = [right for _, right in rows] or _pictured_terms(case) or [number.value for number in listed]
    loose = [number for number in amounts_in(case.question) if number not in listed]
    if stated := _stated_rule(case.question, rf"the rule is to {_RULE}(?: each time| from the price)?\."):
        if is_machine and len(loose) == 1 and asked.startswith("what are the missing"):
            return "create", stated, [stated(left) for left, right in rows if left and right is None]
        count = re.search(rf"(?:list the amounts for|what are) the (?:first|nth) ({Q})", asked)
        if count and re.search(r"(?:for|are) the first ", case.story) and len(loose) == 2 and not terms:
            start = next((n.value for n in loose if n.value != stated.number), stated.number)
            more = max(0, _how_many(case.question, count[1]) - 1)
            return "create", stated, [start, *stated.run(start, more)]
        return "", stated, []
    rule = _rule_of(rows if is_machine else list(pairwise(terms)))
    if loose or not rule:
        return "", None, []
    if re.match(r"what is the rule\?|what rule (?:describes|turns)", asked):
        # Down a column of outputs, or from right to left, another rule is as good.
        is_across = not is_machine or _turns_left_into_right(case)
        return ("describe", rule, []) if is_across else ("", None, [])
    if terms.count(None) == 1 and re.fullmatch(r"what (?:\w+ is missing|is the missing \w+)\?", asked):
        gap = terms.index(None)
        before = rows[gap][0] if is_machine else terms[gap - 1] if gap else None
        return "extend", rule, [rule(before)] if before else []
    if is_machine or None in terms or not terms[-1]:
        return "", rule, []
    if re.search(r"same pattern with numbers", asked):
        return "transfer", rule, [term for term in terms if term]
    if match := re.search(rf"what (?:are|will) the next ({Q}) (?:numbers|amounts)(?: be)?\?", asked):
        return "extend", rule, rule.run(terms[-1], _how_many(case.question, match[1]))
    if re.search(rf"how many (?!more|fewer).* the next (?!{Q})[\w' -]+\?", asked) and not re.search(
        "in all|total|(?<!put )together", asked
    ):
        return "extend", rule, [rule(terms[-1])]
    return "", rule, []


def _turns_left_into_right(case: Case) -> bool:
    turn = re.search(
        r"turns (?:each input into its output|the number of (.+) into the number of (.+)\?)", case.asked
    )
    left = case.figure["headings"][0].lower()
    return bool(turn and (not turn[1] or turn[1] in left))


def _pictured_terms(case: Case) -> list[Term]:
    figure = case.figure
    if figure.get("kind") != "pictograph" or figure["key"] != 1:
        return []
    return [None if count is None else Fraction(count) for count in figure["symbols"]]


def _row_of_cards(case: Case) -> list[str]:
    """A list of names after "pattern:". A name may have a period in it, so a repeated one ends the list."""
    items = case.question.text.partition("pattern: ")[2].split(", ")[:40]
    for place, item in enumerate(items):
        earlier = items[:place]
        if item in earlier or len(set(earlier)) == place:
            continue
        last = max(
            (card for card in earlier if item.startswith((f"{card}. ", f"{card} "))), key=len, default=None
        )
        if last is not None and re.match(r"\.? [A-Z][a-z]* .", item[len(last) :]):
            return [*earlier, last]
    return []


def _repeating(case: Case, cards: list[str]) -> Reading:
    text = Labelled.of(case, cards)
    sizes = range(1, len(cards) // 2 + 1)
    size = next((n for n in sizes if all(card == cards[place % n] for place, card in enumerate(cards))), None)
    if not size:
        return Reading()
    if re.fullmatch(r"what is the shortest [\w ]+ that repeats(?: to make the whole \w+)?\?", text.asked):
        return Reading(
            "describe", (), ", ".join(cards[:size]), text.answers_with(cards[:size], in_order=True)
        )
    if match := re.search(rf"what (?:are|will) the next ({Q}) ", text.asked):
        following = [cards[(len(cards) + n) % size] for n in range(_how_many(text.question, match[1]))]
        return Reading("extend", (), ", ".join(following), text.answers_with(following, in_order=True))
    if "same pattern with letters" in case.asked:
        letters = re.sub(r"[ ,.]", "", case.final.text)
        expected = "".join(chr(ord("A") + text.names.index(card)) for card in cards if card in text.names)
        is_whole = letters.isupper() and len(letters) == len(cards)
        is_alike = list(map(letters.index, letters)) == list(map(cards.index, cards))
        return Reading("transfer", (), expected, is_alike if is_whole else None)
    return Reading()
