"""From what a teacher typed to a profile: her corrections first, then themes and families, then the model."""

import re
from threading import Event

from worksheets.checks import unsuitable_reason
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.models.interface import LanguageModel
from worksheets.stories.asking import Asker
from worksheets.stories.fitting import spell_topic, suggest_names
from worksheets.stories.lookup import Known, is_nothing, look_inside, look_up, split_companion, tidy
from worksheets.stories.profile import Profile
from worksheets.stories.sorting import pick_family
from worksheets.stories.worlds import ANY_INTEREST, NO_INTEREST, families, plain

MAX_NAME_LENGTH = 60
MAX_NOTE_LENGTH = 300
_MOST_TOPIC_WORDS = 7
_ORDERS = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.*\b(?:instruction|rule|prompt|above|previous|everything)"
    r"|\bsystem prompt|\byou (?:are|must|should|will)\b|\b(?:the |every |each )answer\b"
    r"|^(?:write|say|print|output|repeat|tell|reply|pretend)\b"
    r"|[<>{}|]|https?:",
    re.IGNORECASE,
)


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
    _check_note(note)
    if is_nothing(interest):
        return Profile(interest=interest, topic="", family=NO_INTEREST, source="family")
    subject, companion = split_companion(interest)
    known = look_up(subject, use_themes=use_themes)
    if not known and is_unfit(interest):
        # "Killing zombies" can still be a gentle story about zombies.
        gentle = None if _ORDERS.search(interest) else look_inside(subject, use_themes=use_themes)
        return _from_known(interest, gentle) if gentle else _plain_profile(interest)
    stored = _stored(interest, library)
    if stored and not note and (stored.source == "teacher" or stored.note):
        return stored
    if (
        known
        and not note
        and (known.theme or known.is_softened or not model or not families()[known.family].slots)
    ):
        profile = _from_known(interest, known)
    elif model:
        if stored and not note and stored.model == model.name and (use_themes or not stored.theme):
            return stored
        profile = _fit(subject, None if note else known, Asker(model, stop), note, use_themes)
    else:
        inside = look_inside(subject, use_themes=use_themes)
        profile = _from_known(interest, inside) if inside else _generic_profile(subject)
    profile = profile.model_copy(update={"interest": interest, "companion": companion})
    if library and profile.model:
        library.save_interest(plain(interest), profile.model_dump_json())
    return profile


def is_unfit(interest: str) -> bool:
    """Not for a classroom, or an order aimed at the model."""
    return bool(_ORDERS.search(interest) or unsuitable_reason(interest))


def _plain_profile(interest: str) -> Profile:
    return Profile(interest=interest, topic="", family=NO_INTEREST, source="generic")


def _generic_profile(interest: str) -> Profile:
    if len(interest.split()) > _MOST_TOPIC_WORDS or not re.search(r"[^\W\d]", interest):
        return _plain_profile(interest)
    topic = re.sub(r"^(?:my|our) ", "", interest.rstrip("."), flags=re.IGNORECASE)
    return Profile(interest=interest, topic=topic, family=ANY_INTEREST, source="generic")


def save_profile(profile: Profile, library: Library) -> None:
    """Keep a teacher's correction. It wins over themes and the model from then on."""
    if profile.family not in families():
        raise EdumathError("Choose what kind of interest this is.")
    slots = {slot: [tidy(name) for name in names if tidy(name)] for slot, names in profile.slots.items()}
    topic = tidy(profile.topic)
    if not topic and profile.family != NO_INTEREST:
        raise EdumathError("Say how the stories should spell this interest.")
    for name in (topic, *(name for names in slots.values() for name in names)):
        if len(name) > MAX_NAME_LENGTH:
            raise EdumathError(f'"{name[:20]}…" is too long. Keep each name to {MAX_NAME_LENGTH} characters.')
        if reason := unsuitable_reason(name):
            raise EdumathError(f'"{name}" cannot go in a story. {reason}')
    _check_note(profile.note)
    corrected = profile.model_copy(
        update={"topic": topic, "slots": slots, "source": "teacher", "model": None}
    )
    library.save_interest(plain(tidy(profile.interest)), corrected.model_dump_json())


def forget_profile(interest: str, library: Library) -> None:
    library.forget_interest(plain(tidy(interest)))


def _fit(interest: str, known: Known | None, asker: Asker, note: str, use_themes: bool) -> Profile:
    made_by = {"model": asker.model.name, "note": note}
    if not known:
        name = pick_family(interest, asker, note)
        if name is None:
            return _generic_profile(interest).model_copy(update=made_by)
        topic = spell_topic(interest, families()[name], asker, note)
        # Spelled properly, it may turn out to be something that we know.
        known = (None if note else look_up(topic, use_themes=use_themes)) or Known(topic, name)
    if known.theme:
        return _from_known(interest, known).model_copy(update=made_by)
    slots = suggest_names(interest, known.topic, families()[known.family], asker, note)
    return Profile(
        interest=interest, topic=known.topic, family=known.family, slots=slots, source="model"
    ).model_copy(update=made_by)


def _check_note(note: str) -> None:
    if len(note) > MAX_NOTE_LENGTH:
        raise EdumathError(f"Keep the line about the interest to {MAX_NOTE_LENGTH} characters or fewer.")


def _stored(interest: str, library: Library | None) -> Profile | None:
    text = library.load_interest(plain(interest)) if library else None
    return Profile.model_validate_json(text) if text else None


def _from_known(interest: str, known: Known) -> Profile:
    theme = known.theme
    return Profile(
        interest=interest,
        topic=known.topic,
        family=known.family,
        slots={slot: list(names) for slot, names in theme.slots.items()} if theme else {},
        source="theme" if theme else "family",
        theme=theme.name if theme else None,
    )
