"""Profiles in the library: what the model found, and what the teacher corrected."""

from worksheets.checks import unsuitable_reason
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.stories.lookup import tidy
from worksheets.stories.profile import Profile
from worksheets.stories.screening import MAX_NAME_LENGTH
from worksheets.stories.worlds import NO_INTEREST, families, plain

MAX_NOTE_LENGTH = 300


def load_profile(interest: str, library: Library) -> Profile | None:
    text = library.load_interest(_key(interest))
    return Profile.model_validate_json(text) if text else None


def store_profile(profile: Profile, library: Library) -> None:
    library.save_interest(_key(profile.interest), profile.model_dump_json())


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
    check_note(profile.note)
    corrected = profile.model_copy(
        update={"topic": topic, "slots": slots, "source": "teacher", "model": None}
    )
    store_profile(corrected, library)


def forget_profile(interest: str, library: Library) -> None:
    library.forget_interest(_key(interest))


def check_note(note: str) -> None:
    if len(note) > MAX_NOTE_LENGTH:
        raise EdumathError(f"Keep the line about the interest to {MAX_NOTE_LENGTH} characters or fewer.")


def _key(interest: str) -> str:
    return plain(tidy(interest))
