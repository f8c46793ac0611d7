"""Questions about a pictograph, a bar graph or a line graph."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise
from typing import Any

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Q
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.data_values import as_numbers, cell_value, only_list, table_of
from worksheets.checks.readers.judging import expect_values
from worksheets.checks.readers.labelled import LABEL, Labelled
from worksheets.standards import Rules

Amounts = dict[str, Fraction]
_KINDS = {
    "pictograph": r"pictograph|picture graph",
    "bar_graph": r"bar (?:graph|chart)",
    "line_graph": r"line graph",
}
_MOST_DATA_POINTS = 30
_WORDS = r"[a-zà-ÿ' -]*"
_COMPARES = re.compile(
    rf"(?:together, )?how many (?P<way>more|fewer) {_WORDS}(?P<left>{LABEL}(?: and {LABEL})?){_WORDS}"
    rf" than (?:\w+ )?(?P<right>{LABEL})\?"
)
_NOT_PLAIN = re.compile(
    r"\b(?:not|except|other|besides|second|half|twice|times|double|need\w*|would"
    r"|between|through|before|after)\b|n't"
)


@reader("graph")
def read_graph(case: Case, rules: Rules) -> Reading | None:
    figure = case.figure
    if figure.get("kind") not in _KINDS:
        kind = next((kind for kind, words in _KINDS.items() if re.search(words, case.story)), None)
        return _scale(case, kind) if kind else Reading() if "graph" in case.story else None
    if len(set(figure["categories"])) < len(figure["categories"]):
        return Reading()
    text, step = Labelled.of(case, figure["categories"]), figure.get("step") or figure.get("key")
    amounts = _amounts(figure) if step else {}
    blanks = [name for name in figure["categories"] if name not in amounts]
    if not step:
        found = _key(case, text, figure)
    elif blanks:
        found = _missing(case, text, amounts, blanks, step)
    elif re.search(r"^which (?:bar|point|row) is (?:\w+ )?wrong", text.asked):
        found = _misdrawn(text, amounts)
    else:
        found = _analysis(case, text, amounts)
    makes = blanks or "wrong" in text.asked
    total = sum(amounts.values())
    is_too_many = figure["kind"] != "line_graph" and total > _MOST_DATA_POINTS
    return replace(
        found,
        asks=f"{'make' if makes else 'read'}_{figure['kind']}",
        numbers=as_numbers(amounts.get(name, 0) for name in figure["categories"]),
        faults=[f"takes at most {_MOST_DATA_POINTS} data points, and this has {total}"] * is_too_many,
    )


def _amounts(figure: Mapping[str, Any]) -> Amounts:
    scale, counts = (
        (figure["key"], figure["symbols"]) if figure["kind"] == "pictograph" else (1, figure["values"])
    )
    pairs = zip(figure["categories"], counts, strict=True)
    return {name: Fraction(count) * int(scale) for name, count in pairs if count is not None}


def _named(text: Labelled, names: list[str], *, in_order: bool = False) -> Reading:
    expected = (" to " if in_order else " and ").join(names)
    return Reading(expected=expected, agrees=text.answers_with(names, in_order=in_order))


def _analysis(case: Case, text: Labelled, amounts: Amounts) -> Reading:
    asked, values = re.sub(rf"the (?={LABEL})", "", text.asked), list(amounts.values())
    # "After each show" makes "after Show 2" mean that show alone.
    for word in re.findall(r"\b(after|before) each", case.story):
        asked = asked.replace(word, "at")
    # A number in the words may change the data: "Then 3 more friends vote."
    if text.numbers(text.question.skeleton) or _NOT_PLAIN.search(asked) or case.story.count("?") != 1:
        return Reading()
    named = [amounts[name] for name in text.labels(asked)]
    if match := _COMPARES.fullmatch(asked):
        left, right = (sum(amounts[name] for name in text.labels(match[side])) for side in ("left", "right"))
        gap = Fraction(left - right if match["way"] == "more" else right - left)
        return expect_values(case, gap) if gap > 0 else Reading()
    if re.search(r"\b(?:more|fewer|less|than)\b", asked):
        return Reading()
    if "how many" in asked and re.search(r"\b(?:in all|(?<!put )together|altogether)\b", asked):
        is_plain = not named or re.search(rf"{LABEL} and {LABEL}", asked)
        return expect_values(case, sum(named or values, Fraction())) if is_plain else Reading()
    if named:
        return Reading()
    moves = {(start, end): amounts[end] - amounts[start] for start, end in pairwise(amounts)}
    if re.search(r"continues, how many .* the next \w", asked) and len(set(moves.values())) == 1:
        return expect_values(case, 2 * values[-1] - values[-2])
    if change := re.fullmatch(r"from which .* (in|de)crease the (?:most|greatest)\?", asked):
        best = (max if change[1] == "in" else min)(moves.values())
        spans = [span for span, move in moves.items() if move == best]
        return _named(text, list(spans[0]), in_order=True) if len(spans) == 1 else Reading()
    if re.match(rf"which {Q} .* the same number", asked):
        ties = [pair for pair in combinations(amounts, 2) if amounts[pair[0]] == amounts[pair[1]]]
        return _named(text, list(ties[0])) if len(ties) == 1 else Reading()
    if (end := re.match(r"(?:\w+ )?which [^?]* the (most|fewest) \w", asked)) and not re.search(
        "crease|change", asked
    ):
        best = (max if end[1] == "most" else min)(values)
        return _named(text, [name for name in amounts if amounts[name] == best])
    return Reading()


def _misdrawn(text: Labelled, amounts: Amounts) -> Reading:
    meant = only_list(text.question)
    if len(meant) != len(amounts) or not re.search("in order|left to right", text.question.text.lower()):
        return Reading()
    wrong = [name for name, number in zip(amounts, meant, strict=True) if amounts[name] != number.value]
    return _named(text, wrong) if wrong else Reading()


def _stated(text: Labelled) -> tuple[str, Fraction] | None:
    """The question's one number, and the sentence that has it."""
    found = [(sentence, n.value) for sentence in text.question.sentences for n in text.numbers(sentence)]
    return found[0] if len(found) == 1 else None


def _key(case: Case, text: Labelled, figure: Mapping[str, Any]) -> Reading:
    sentence, amount = _stated(text) or ("", Fraction())
    names = text.labels(sentence)
    symbols = figure["symbols"][figure["categories"].index(names[0])] if len(names) == 1 else None
    asks_for_it = re.search(r"each symbol stand for\?", text.asked)
    return expect_values(case, amount / Fraction(symbols)) if symbols and asks_for_it else Reading()


def _missing(case: Case, text: Labelled, amounts: Amounts, blanks: list[str], step: int) -> Reading:
    sentence, amount = _stated(text) or ("", Fraction())
    votes = re.search(rf"votes: ({LABEL}(?:, {LABEL})+)\.", text.question.skeleton)
    names = text.labels(sentence)
    if len(blanks) > 1:
        return Reading()
    if votes:
        amount = Fraction(text.labels(votes[1]).count(blanks[0]))
    elif re.search(rf"{Q} (?:\w+ )?in all", sentence) and not names:
        amount -= sum(amounts.values())
    elif re.search(rf"{Q} more .* than ", sentence) and len(names) == 2 and names[0] == blanks[0] != names[1]:
        amount += amounts[names[1]]
    elif names != blanks or re.search(r"\b(?:more|fewer|less|than|times|not)\b", sentence):
        return Reading()
    if re.match(r"how many (?:symbols|grid spaces) ", text.asked):
        return expect_values(case, amount / int(step))
    return (
        expect_values(case, amount) if re.match(r"(?:at )?what number .* missing", text.asked) else Reading()
    )


def _scale(case: Case, kind: str) -> Reading:
    values = [value for _, cell in table_of(case) if (value := cell_value(cell)) is not None]
    spaces = re.search(rf"({Q}) spaces", case.question.skeleton)
    scales = [number.value for number in only_list(case.question)]
    if not (
        values
        and spaces
        and "smallest" in case.asked
        and "counting by" in case.story
        and "at zero" in case.story
    ):
        return Reading()
    fitting = [scale for scale in scales if scale * case.question[spaces[1]].value >= max(values)]
    found = expect_values(case, min(fitting)) if fitting else Reading()
    return replace(found, asks=f"make_{kind}", numbers=as_numbers(values))
