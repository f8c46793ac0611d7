"""A whole class in one print job, and one key for all of its stories."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from worksheets.answers import amounts, answer_of, shared_answer
from worksheets.choices import Choices, choices_for, choices_like
from worksheets.errors import EdumathError
from worksheets.export.answer_key import key_pages
from worksheets.export.forms import (
    Form,
    Item,
    fingerprint,
    items_of,
    key_warnings,
    refuse_unprintable,
    sheet_warnings,
    short_code,
)
from worksheets.export.key_entries import KeyEntry, key_answer, lettered, name_standards, watched
from worksheets.export.pages import Document, on_fresh_leaves, print_pdf
from worksheets.export.pupil_sheet import runs_of
from worksheets.problem import Problem
from worksheets.sheet import NORMAL_PRINT, Handout, Packet

T = TypeVar("T")
# A section is its label and its length, so that a shorter version never shares a key with a longer one.
_Section = tuple[str, int]


@dataclass(frozen=True)
class _Telling:
    """One child's version of a problem."""

    name: str
    item: Item


def packet_pdf(packet: Packet, only: Collection[int] | None = None) -> Document:
    """`only` has places in `packet.handouts`: a reprint for those children, under the whole packet's code."""
    forms = [form for place, form in enumerate(_forms(packet)) if only is None or place in only]
    if not forms:
        raise EdumathError("Choose at least one child to print for.")
    warnings = sheet_warnings(forms)
    if without := [form.name for form in forms if form.options.word_bank and not form.words]:
        warnings.append(
            f"There is no word bank for {', '.join(without)}: these stories use none of its words."
        )
    if packet.options.show_standard and not forms[0].options.show_standard:
        warnings.append(
            "The standard is left off the children's pages, because it would show who has other work."
        )
    return print_pdf(on_fresh_leaves(runs_of(forms, packet.paper)), packet.paper, packet.title, warnings)


def packet_key_pdf(packet: Packet) -> Document:
    forms = _forms(packet)
    sections: dict[_Section, list[Form]] = defaultdict(list)
    for handout, form in zip(packet.handouts, forms, strict=True):
        sections[_section(handout)].append(form)
    pages = []
    for (label, _), members in sections.items():
        names = [form.name or "(no name)" for form in members]
        rows = zip(*(form.items for form in members), strict=True)
        entries = [
            _shared_entry([_Telling(*pair) for pair in zip(names, items, strict=True)]) for items in rows
        ]
        title = " · ".join(filter(None, [packet.title, label]))
        pages += key_pages(entries, packet.paper, title, forms[0].code, ", ".join(names))
    return print_pdf(pages, packet.paper, f"Answer Key: {packet.title}", key_warnings(forms))


def _section(handout: Handout) -> _Section:
    return handout.section, len(handout.problems)


def _forms(packet: Packet) -> list[Form]:
    if not packet.handouts:
        raise EdumathError("The packet has no children in it yet.")
    for handout in packet.handouts:
        refuse_unprintable(handout.problems, f"The sheet for {handout.name}")
    items = [
        items_of(each.problems, choices, packet.options)
        for each, choices in zip(packet.handouts, _choices(packet), strict=True)
    ]
    # One code for the class: a code of its own would mark a section out.
    code = short_code(
        [[each.name, *map(fingerprint, own)] for each, own in zip(packet.handouts, items, strict=True)]
    )
    forms = []
    for handout, own in zip(packet.handouts, items, strict=True):
        size = packet.options.print_size
        supports = {
            "print_size": size if handout.print_size == NORMAL_PRINT else max(size, handout.print_size),
            "word_bank": packet.options.word_bank or handout.word_bank,
        }
        options = packet.options.model_copy(update=supports)
        forms.append(Form(title=packet.title, options=options, items=own, code=code, name=handout.name))
    if len({form.standard_line for form in forms}) > 1:
        return [
            replace(form, options=form.options.model_copy(update={"show_standard": False})) for form in forms
        ]
    return forms


def _choices(packet: Packet) -> Iterator[Sequence[Choices | None]]:
    """For each handout. The right letter is the same throughout a section."""
    if not packet.options.multiple_choice:
        yield from ([None] * len(handout.problems) for handout in packet.handouts)
        return
    sections: dict[_Section, list[tuple[Problem, ...]]] = defaultdict(list)
    for handout in packet.handouts:
        sections[_section(handout)].append(handout.problems)
    patterns = {}
    for section, lists in sections.items():
        models = [max(told, key=lambda problem: len(problem.mistakes)) for told in zip(*lists, strict=True)]
        patterns[section] = list(zip(models, choices_for(models), strict=True))
    for handout in packet.handouts:
        yield [
            choices and choices_like(model, choices, problem)
            for (model, choices), problem in zip(patterns[_section(handout)], handout.problems, strict=True)
        ]


def _shared_entry(tellings: list[_Telling]) -> KeyEntry:
    """Says only what holds for every story that it speaks of, and names the children whose answer differs."""
    main, *others = _grouped(tellings, lambda each: amounts(answer_of(each.item.problem)))
    bare = _shared([answer_of(each.item.problem) for each in main])
    usual = [each for each in main if each.item.choices] or main
    first = usual[0].item
    letter = lettered(first).removesuffix(answer_of(first.problem))
    # Where the answer is a name or a thing in the story, each story's own is listed.
    apart = [each for group in (others if bare else [main, *others]) for each in group]
    planned = [each for each in usual if each.item.problem.writer == "planned"] or usual
    problems = [each.item.problem for each in planned]
    return KeyEntry(
        number=first.number,
        answer=letter + (bare or "Depends on the story"),
        exceptions=tuple(
            f"{', '.join(each.name for each in group)}: {key_answer(group[0].item)}"
            for group in _grouped(apart, lambda each: key_answer(each.item))
        ),
        also_accept="" if first.choices else _commonest([each.also_accept for each in problems]),
        watch_for=_shared_mistakes([each.item for each in planned]),
        figure=_if_alike([each.figure for each in problems]),
        steps=_shared_steps(planned),
        model=_if_alike([each.key_figure for each in problems]),
        standards=name_standards(first.problem.standards),
    )


def _shared(answers: list[str]) -> str | None:
    """Square feet in one story and square meters in another are square units on the key."""
    shared = shared_answer(answers)
    return f"{shared} units" if shared and shared.endswith((" square", " cubic")) else shared


def _shared_steps(tellings: list[_Telling]) -> str:
    """The lines that no story's nouns have touched. If that loses a calculation, one story's lines."""
    solutions = list(dict.fromkeys(each.item.problem.solution for each in tellings))
    first, *others = [solution.splitlines() for solution in solutions]
    steps = [line for line in first if not line.startswith("The final answer")]
    shared = [line for line in steps if all(line in other for other in others)]
    if shared == steps:
        return "\n".join(steps)
    # A sentence may lean on one that differs, so only the lines with numbers stand alone.
    working = [line for line in shared if amounts(line)]
    if working and all(line in shared for line in steps if "=" in line):
        return "\n".join(working)
    return "\n".join([f"In the story for {tellings[0].name}:", *steps])


def _shared_mistakes(items: list[Item]) -> tuple[tuple[str, str], ...]:
    return tuple(
        (_shared([answer for answer, _ in told]) or "", _commonest([cause for _, cause in told]))
        for told in zip(*map(watched, items), strict=False)
    )


def _grouped(tellings: Sequence[_Telling], by: Callable[[_Telling], object]) -> list[list[_Telling]]:
    """Largest first."""
    groups = defaultdict(list)
    for each in tellings:
        groups[by(each)].append(each)
    return sorted(groups.values(), key=len, reverse=True)


def _commonest(texts: list[str]) -> str:
    return Counter(texts).most_common(1)[0][0]


def _if_alike(values: list[T]) -> T | None:
    return values[0] if all(value == values[0] for value in values) else None
