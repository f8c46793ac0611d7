"""From what a teacher typed to a profile: her corrections first, then themes and families, then the model."""

import re
from collections.abc import Sequence
from threading import Event

from worksheets.classes.records import Child
from worksheets.library import Library
from worksheets.models.interface import LanguageModel
from worksheets.models.openings import spare_bytes
from worksheets.stories.asking import Asker
from worksheets.stories.fitting import fitting_lessons, suggest_names
from worksheets.stories.lookup import Known, is_nothing, look_inside, look_up, split_companion, tidy
from worksheets.stories.profile import Profile
from worksheets.stories.screening import can_be_a_topic, is_order
from worksheets.stories.sorting import pick_family, sorting_lessons
from worksheets.stories.spelling import CAPITALS, spell_topic, with_capitals
from worksheets.stories.stored import check_note, load_profile, store_profile
from worksheets.stories.withholding import names_a_child, refuse_names
from worksheets.stories.worlds import ANY_INTEREST, NO_INTEREST, families

_ROOM_FOR_A_LESSON = 150_000_000


def find_profile(
    interest: str,
    *,
    model: LanguageModel | None,
    library: Library | None,
    note: str = "",
    use_themes: bool = True,
    stop: Event | None = None,
    roster: Sequence[Child] = (),
) -> Profile:
    """A `note` is the teacher's line about the interest, and makes the model look again.

    `roster` has any children who are not in the library, so that their names too are kept from a server.
    """
    interest, note = tidy(interest), tidy(note)
    check_note(note)
    stored = load_profile(interest, library) if library and not note else None
    if stored and (stored.source == "teacher" or stored.note):
        return stored
    subject, companion = split_companion(interest)
    known = look_up(subject, use_themes=use_themes)
    if note:
        refuse_names(model, library, interest, note)
    needs_the_model = _needs_the_model(subject, known, note)
    is_withheld = needs_the_model and names_a_child(subject, model, library, roster)
    if model and needs_the_model and not is_withheld:
        if stored and stored.model == model.name and (use_themes or not stored.theme):
            return stored
        found = _fit(subject, None if note else known, Asker(model, stop), note, use_themes)
        found = found.model_copy(update={"model": model.name, "note": note})
    else:
        found = _from_known(known) if known else _without_a_model(subject, use_themes)
    profile = found.model_copy(
        update={"interest": interest, "companion": companion, "is_withheld": is_withheld}
    )
    if library and profile.model:
        store_profile(profile, library)
    return profile


def warm_up(model: LanguageModel, stop: Event | None = None) -> None:
    """Have the model read its fixed prompts ahead of need, as far as the disk has room for them.

    It takes minutes the first time, and goes on where it was stopped. Stopping raises InterruptedError.
    """
    # An interest that we have not listed is likeliest to be in a family that has many members.
    largest_first = sorted(families().values(), key=lambda family: -len(family.members))
    fitting = [lesson for family in largest_first if family.members for lesson in fitting_lessons(family)]
    for lesson in (*sorting_lessons(), CAPITALS, *fitting):
        if spare_bytes() < _ROOM_FOR_A_LESSON:
            return
        Asker(model, stop).teach(lesson)


def _needs_the_model(interest: str, known: Known | None, note: str) -> bool:
    if not known:
        return can_be_a_topic(interest) and not is_nothing(interest)
    return not known.is_softened and bool(note or (not known.theme and families()[known.family].slots))


def _fit(interest: str, known: Known | None, asker: Asker, note: str, use_themes: bool) -> Profile:
    is_listed = known is not None
    if not known:
        name = pick_family(interest, asker, note)
        topic = spell_topic(interest, families()[name], asker, note) if name else None
        if not name or not topic:
            return _unfitted(interest, asker)
        # Spelled properly, it may turn out to be something that we know.
        listed = look_up(topic, use_themes=use_themes)
        known, is_listed = (None if note else listed) or Known(topic, name), listed is not None
    if known.theme or known.is_softened:
        return _from_known(known)
    slots = suggest_names(interest, known.topic, families()[known.family], asker, note, is_listed=is_listed)
    if slots is None:
        return _unfitted(interest, asker)
    return Profile(topic=known.topic, family=known.family, slots=slots, source="model")


def _unfitted(interest: str, asker: Asker) -> Profile:
    profile = _generic(interest)
    if not profile.topic.islower():
        return profile
    return profile.model_copy(update={"topic": with_capitals(profile.topic, asker)})


def _without_a_model(interest: str, use_themes: bool) -> Profile:
    if is_nothing(interest):
        return Profile(family=NO_INTEREST, source="family")
    # "Minecraft redstone" is about Minecraft, and "killing zombies" can be a gentle story about zombies.
    inside = None if is_order(interest) else look_inside(interest, use_themes=use_themes)
    if inside and (
        inside.theme or not can_be_a_topic(interest) or interest.lower().endswith(inside.topic.lower())
    ):
        return _from_known(inside)
    return _generic(interest) if can_be_a_topic(interest) else Profile(family=NO_INTEREST, source="generic")


def _generic(interest: str) -> Profile:
    topic = re.sub(r"^(?:my|our) ", "", interest.rstrip("."), flags=re.IGNORECASE)
    return Profile(topic=topic, family=ANY_INTEREST, source="generic")


def _from_known(known: Known) -> Profile:
    theme = known.theme
    return Profile(
        topic=known.topic,
        family=known.family,
        slots={slot: list(names) for slot, names in theme.slots.items()} if theme else {},
        source="theme" if theme else "family",
        theme=theme.name if theme else None,
    )
