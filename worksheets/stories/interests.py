"""From what a teacher typed to a profile: her corrections first, then themes and families, then the model."""

import re
from threading import Event

from worksheets.library import Library
from worksheets.models.interface import LanguageModel
from worksheets.stories.asking import Asker
from worksheets.stories.fitting import spell_topic, suggest_names
from worksheets.stories.lookup import Known, is_nothing, look_inside, look_up, split_companion, tidy
from worksheets.stories.profile import Profile
from worksheets.stories.screening import can_be_a_topic, is_order
from worksheets.stories.sorting import pick_family
from worksheets.stories.stored import check_note, load_profile, store_profile
from worksheets.stories.worlds import ANY_INTEREST, NO_INTEREST, families


def find_profile(
    interest: str,
    *,
    model: LanguageModel | None,
    library: Library | None,
    note: str = "",
    use_themes: bool = True,
    stop: Event | None = None,
) -> Profile:
    """A `note` is the teacher's line about the interest, and makes the model look again."""
    interest, note = tidy(interest), tidy(note)
    check_note(note)
    stored = load_profile(interest, library) if library and not note else None
    if stored and (stored.source == "teacher" or stored.note):
        return stored
    subject, companion = split_companion(interest)
    known = look_up(subject, use_themes=use_themes)
    if model and _needs_the_model(subject, known, note):
        if stored and stored.model == model.name and (use_themes or not stored.theme):
            return stored
        found = _fit(subject, None if note else known, Asker(model, stop), note, use_themes)
        found = found.model_copy(update={"model": model.name, "note": note})
    else:
        found = _from_known(known) if known else _without_a_model(subject, use_themes)
    profile = found.model_copy(update={"interest": interest, "companion": companion})
    if library and profile.model:
        store_profile(profile, library)
    return profile


def _needs_the_model(interest: str, known: Known | None, note: str) -> bool:
    if not known:
        return can_be_a_topic(interest) and not is_nothing(interest)
    return not known.is_softened and bool(note or (not known.theme and families()[known.family].slots))


def _fit(interest: str, known: Known | None, asker: Asker, note: str, use_themes: bool) -> Profile:
    if not known:
        name = pick_family(interest, asker, note)
        if name is None:
            return _generic(interest)
        topic = spell_topic(interest, families()[name], asker, note)
        # Spelled properly, it may turn out to be something that we know.
        known = (None if note else look_up(topic, use_themes=use_themes)) or Known(topic, name)
    if known.theme or known.is_softened:
        return _from_known(known)
    slots = suggest_names(interest, known.topic, families()[known.family], asker, note)
    return Profile(topic=known.topic, family=known.family, slots=slots, source="model")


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
