"""What the teacher is told about how her interest was read. No fallback or guess is silent."""

from worksheets.stories.lookup import look_up, split_companion
from worksheets.stories.profile import Profile
from worksheets.stories.worlds import NO_INTEREST, families


def profile_notice(profile: Profile, *, has_model: bool) -> str | None:
    typed, subject = f'"{profile.interest}"', profile.theme or profile.topic
    if profile.source == "teacher":
        return None
    if profile.family == NO_INTEREST:
        if profile.source == "generic":
            return f"We could not make classroom stories about {typed}, so these are everyday stories."
        return "No special interest was given, so these are everyday stories."
    if profile.is_withheld:
        told = (
            "general stories that mention it" if profile.source == "generic" else f"stories about {subject}"
        )
        return (
            f"{typed} may name a student, so it was not sent to the model server, and these are {told}. "
            "For closer ones, say what kind of thing it is on the Interests tab."
        )
    if profile.source == "generic":
        remedy = "tell us what it is" if has_model else "get the story model working, or tell us what it is"
        return (
            f"We do not know {typed} well, so these are general stories that mention it. "
            f"For closer ones, {remedy} on the Interests tab."
        )
    if known := look_up(split_companion(profile.interest)[0], use_themes=profile.source == "theme"):
        if known.is_softened:
            return f"{typed} is too rough for a worksheet, so these gentle stories do not name it."
        return f"We read {typed} as {subject}." if known.is_misspelt else None
    if profile.source == "model":
        label = families()[profile.family].label
        return f'We filed {typed} under "{label}". If that is wrong, correct it on the Interests tab.'
    return f"We used the stories about {subject} for {typed}."
