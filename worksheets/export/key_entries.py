"""What a key says about one problem, in any format."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from worksheets.answers import answer_of, without_noun
from worksheets.choices import LETTERS, sound_mistakes
from worksheets.export.forms import Form, Item, name_standard

# More would slow the marking. With choices, each wrong letter that has a cause is named.
_MOST_WATCHED = 2


@dataclass(frozen=True, kw_only=True)
class KeyEntry:
    """`exceptions` has the answers of those in a packet whose own story has another one."""

    number: int
    answer: str
    exceptions: tuple[str, ...] = ()
    also_accept: str = ""
    watch_for: tuple[tuple[str, str], ...] = ()
    question: str = ""
    figure: Mapping[str, Any] | None = None
    steps: str = ""
    model: Mapping[str, Any] | None = None
    standards: str = ""


def key_entries(form: Form) -> list[KeyEntry]:
    return [
        KeyEntry(
            number=item.number,
            answer=key_answer(item),
            also_accept="" if item.choices else item.problem.also_accept,
            watch_for=watched(item),
            question=item.problem.question,
            figure=item.problem.figure,
            steps=item.problem.solution,
            model=item.problem.key_figure,
            standards="" if form.options.kind == "tutor" else name_standards(item.problem.standards),
        )
        for item in form.items
    ]


def key_answer(item: Item) -> str:
    return lettered(item) or "See the steps."


def lettered(item: Item) -> str:
    answer = answer_of(item.problem)
    return item.choices.lettered(answer) if item.choices else answer


def watched(item: Item) -> tuple[tuple[str, str], ...]:
    """Likely wrong answers, short enough to spot, each with its cause."""
    key, mistakes = answer_of(item.problem), sound_mistakes(item.problem)
    if not item.choices:
        return tuple((without_noun(each.answer, key), each.cause) for each in mistakes[:_MOST_WATCHED])
    causes = {each.answer: each.cause for each in mistakes}
    offered = zip(LETTERS, item.choices.texts, strict=False)
    return tuple((letter, causes[text]) for letter, text in offered if text in causes)


def name_standards(codes: Iterable[str]) -> str:
    return "\n".join(map(name_standard, codes))
