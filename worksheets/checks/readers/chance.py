"""Questions about the chance of one event, and about the outcomes of two or more choices."""

import math
import re
from collections import Counter
from fractions import Fraction
from itertools import product

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Q
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.data_values import amounts_in, as_numbers, cell_value, table_of, written
from worksheets.checks.readers.labelled import LABEL, Labelled
from worksheets.checks.readers.verdicts import all_agree, answers_with
from worksheets.standards import Rules

_CHANCE = re.compile(r"probab|likel|chance|outcome|certain|possible|random|spinner")
_WORDS = re.compile(r"\b(?:impossible|unlikely|equally likely|likely|certain)\b")
_ASKS_FOR_OUTCOMES = re.compile(
    r"(?:list all|what are all|which numbers are) the (?:different )?possible outcomes"
)
_NUMBER_TEST = rf"(even|odd|(?:greater|less) than {Q})"
_CHOSEN_BY_NUMBER = re.compile(r"will choose (.+)\. If not, .+ will choose (?!\1\.).+ will choose \1[.?]")
_SEVERAL_TRIES = re.compile(
    r"\b(?:spin|spun|pick|draw|choos)\w* (?:[\w']+ ){0,3}(?:twice|times|again|two|three)\b"
    r"|replacement|puts? (?:it|one) back"
)
_MOST_CARDS = 1000


@reader("chance")
def read_chance(case: Case, rules: Rules) -> Reading | None:
    if not _CHANCE.search(case.story):
        return None
    outcomes = _outcomes(case)
    text = Labelled.of(case, outcomes)
    numbered = re.search(rf"\bnumbers?\b[^.]*from ({Q}) to ({Q})", case.question.skeleton)
    if _SEVERAL_TRIES.search(case.story):
        return Reading()
    if outcomes and not text.numbers(text.question.skeleton):
        return _labelled(case, text, outcomes)
    if numbered and not outcomes:
        first, last = (case.question[mark].value for mark in numbered.groups())
        if first == 1 < last <= _MOST_CARDS:
            return _numbered(case, range(1, int(last) + 1))
    return Reading()


def _outcomes(case: Case) -> Counter[str]:
    figure = case.figure or {}
    if figure.get("kind") == "spinner":
        return Counter(figure["sections"])
    counts = {name: cell_value(cell) for name, cell in table_of(case)}
    is_bag = "bag" in case.story and all(count and count.denominator == 1 for count in counts.values())
    return Counter({name: int(count or 0) for name, count in counts.items()} if is_bag else {})


def _labelled(case: Case, text: Labelled, outcomes: Counter[str]) -> Reading:
    story, size = text.question.skeleton, as_numbers([outcomes.total()])
    removed = re.findall(rf"takes out every card that says ({LABEL})", story)
    if len(removed) != len(
        re.findall(r"(?:takes? out|removes?|adds|gives? away) [^.]*\b(?:card|section)", story)
    ):
        return Reading(numbers=size)
    for name in text.labels("".join(removed)):
        del outcomes[name]
    if _ASKS_FOR_OUTCOMES.search(text.asked):
        return Reading("outcomes", size, ", ".join(outcomes), text.answers_with(list(outcomes)))
    if (end := re.match(r"which .* (most|least) likely", text.asked)) and outcomes:
        count = (max if end[1] == "most" else min)(outcomes.values())
        best = [name for name in outcomes if outcomes[name] == count]
        return Reading("word", size, " and ".join(best), text.answers_with(best))
    # A name that is on no section or card stays as it was written, with its capital.
    name = rf"(?:{LABEL}|(?!Write )[A-Z][\w'’&-]*(?: (?!or\b|and\b)[\w'’&-]+){{0,2}})"
    events = re.findall(
        rf"will (?:land on|say) (something other than )?({name}(?: or {name})?)(?:[.?]| ?$)", story
    )
    if len(events) != 1 or not outcomes:
        return Reading(numbers=size)
    negated, names = events[0]
    if any(known.lower() in names.lower().split(" or ") for known in outcomes):
        return Reading(numbers=size)
    good = sum(outcomes[name] for name in set(text.labels(names)))
    return _event(case, outcomes.total() - good if negated else good, outcomes.total())


def _numbered(case: Case, numbers: range) -> Reading:
    def passing(test: str) -> list[int]:
        if test in ("even", "odd"):
            return [number for number in numbers if number % 2 == (test == "odd")]
        bound = case.question[test[-1]].value
        return [number for number in numbers if (number > bound if "greater" in test else number < bound)]

    story, size = case.question.skeleton, as_numbers([len(numbers)])
    event = re.search(rf"its number will be {_NUMBER_TEST}[.?]", story)
    if _CHOSEN_BY_NUMBER.search(case.question.text):
        event = re.search(rf"If its number is {_NUMBER_TEST},", story)
    if not event or re.search(r"of the rest|already|takes out", story):
        return Reading(numbers=size)
    return _event(case, len(passing(event[1])), len(numbers))


def _event(case: Case, good: int, total: int) -> Reading:
    chance = Fraction(good, total)
    word = ["impossible", "unlikely", "equally likely", "likely", "certain"][
        (good > 0) + (2 * good >= total) + (2 * good > total) + (good == total)
    ]
    wants_word = "impossible, unlikely" in case.asked
    wants_number = bool(re.search(r"fraction|as a number|what number|what is the probability", case.asked))
    said = _WORDS.findall(case.final.text.lower())
    checks = {}
    if wants_word:
        checks["word"] = (word, said == [word] if len(said) == 1 and "not" not in case.final.text else None)
    if wants_number:
        is_one_number = len(case.answers) == 1
        checks["fraction"] = (str(chance), case.answers[0].value == chance if is_one_number else None)
    verdicts = [verdict for _, verdict in checks.values()]
    return Reading(
        asks="_and_".join(checks),
        numbers=as_numbers([total]),
        expected=", ".join(expected for expected, _ in checks.values()),
        agrees=all_agree(verdicts),
    )


@reader("sample_space")
def read_sample_space(case: Case, rules: Rules) -> Reading | None:
    if not re.search(
        r"probab|chance|outcome|combination|possib|different|\bways\b|tree diagram|sample space", case.story
    ):
        return None
    columns = [[cell for cell in column if cell] for column in zip(*table_of(case), strict=True)]
    asks_how_many = re.search(
        r"how many different (?:outcomes|combinations)(?: of one of each)? "
        r"(?:are possible|can \w+( \w+)* choose)\?",
        case.asked,
    )
    if re.search(
        r"\b(?:not|never|cannot|can't) (?:go|be|use|pair|wear|pick|choose|have)\b|except|at least|at most",
        case.story,
    ):
        return Reading()
    if not (columns and all(columns)) or any(
        re.search(r"\d", cell) and cell_value(cell) is not None for column in columns for cell in column
    ):
        counts = case.question.within(
            "".join(re.findall(rf"({Q}) (?:kinds of|different) ", case.question.skeleton))
        )
        is_plain = len(counts) == len(amounts_in(case.question)) > 1
        takes_one = "one of each" in case.story or any(
            len(re.findall(r"\bone\b", sentence)) == len(counts) for sentence in case.story.split(". ")
        )
        if not (asks_how_many and is_plain and takes_one):
            return Reading(asks="count" if asks_how_many else "")
        total = math.prod(number.value for number in counts)
        return Reading("count", (), written(total), answers_with(case, total))
    pairs, text = list(product(*columns)), Labelled.of(case, (*columns[0], *columns[1]))
    size = as_numbers([len(pairs)])
    if text.numbers(text.question.skeleton):
        return Reading(numbers=size)
    if asks_how_many:
        return Reading("count", size, written(len(pairs)), answers_with(case, len(pairs)))
    if re.match(r"list all the possible outcomes|what are all the outcomes", text.asked):
        named = text.labels(text.final)
        listed = sorted(sorted(named[n : n + 2]) for n in range(0, len(named), 2))
        is_paired = re.fullmatch(rf"(?:{LABEL} with {LABEL}[,.]? ?)+", text.final)
        agrees = listed == sorted(map(sorted, pairs))
        return Reading(
            "list", size, ", ".join(map(" with ".join, pairs)), agrees or (False if is_paired else None)
        )
    if match := re.fullmatch(
        rf"what is the probability (?:of getting|that the .+ is) ({LABEL}(?: or {LABEL})?)"
        rf"(?:, paired with| and the .+ (?:is|shows)) ({LABEL})\?",
        text.asked,
    ):
        good = sum(
            first in text.labels(match[1]) and second in text.labels(match[2]) for first, second in pairs
        )
        chance = Fraction(good, len(pairs))
        return Reading("probability", size, str(chance), answers_with(case, chance) if good else None)
    return Reading(numbers=size)
