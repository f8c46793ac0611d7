"""Questions about the chance of one event: a spinner, a bag or numbered cards."""

import re
from collections import Counter
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Q
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.data_values import as_numbers, cell_value, table_of
from worksheets.checks.readers.judging import all_agree
from worksheets.checks.readers.labelled import LABEL, Labelled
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
    if case.figure_kind == "spinner":
        return Counter(case.figure["sections"])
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
    said = _WORDS.findall(case.answered)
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
