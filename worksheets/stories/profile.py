"""What the app knows about one interest."""

import re
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from worksheets.stories.scene import Scene
from worksheets.stories.worlds import NO_INTEREST, families, themes

_NUMBERED = re.compile(r"(?P<slot>[a-z_]+?)(?P<position>\d?)")

# How many times likelier a scene is than an ordinary one of its family.
_OWN_SCENE, _NAMED_SCENE, _WEAK_SCENE = 150, 6, 0.01


class Profile(BaseModel):
    """Stored as JSON in the library, so fields may be added but not changed."""

    model_config = ConfigDict(frozen=True)

    interest: str = ""
    # How stories spell the interest.
    topic: str = ""
    family: str
    slots: dict[str, list[str]] = {}
    # The teacher's line about it.
    note: str = ""
    source: Literal["theme", "family", "model", "teacher", "generic"]
    theme: str | None = None
    model: str | None = None
    # Grandpa, in "fishing with grandpa".
    companion: str = ""
    # A model server was not asked, because the interest names a child.
    is_withheld: bool = Field(default=False, exclude=True)

    def can_cast(self, scene: Scene) -> bool:
        """Whether there is a name for every slot that the scene mentions."""
        return all(
            position < len(self.slots.get(slot, ())) for slot, position in map(slot_position, scene.slots)
        )


def slot_position(field: str) -> tuple[str, int]:
    """`food2` is the second value of the slot `food`."""
    match = _NUMBERED.fullmatch(field)
    return (match["slot"], int(match["position"] or 1) - 1) if match else (field, 0)


def own_scenes(profile: Profile) -> list[Scene]:
    """The scenes written for this very interest."""
    theme = themes().get(profile.theme) if profile.theme else None
    return list(filter(profile.can_cast, theme.scenes)) if theme and theme.family == profile.family else []


def family_scenes(profile: Profile) -> list[Scene]:
    theme = themes().get(profile.theme) if profile.theme else None
    unwanted = [word.lower() for word in theme.without] if theme else []
    scenes = filter(profile.can_cast, families()[profile.family].scenes)
    return [scene for scene in scenes if not any(word in scene.text.lower() for word in unwanted)]


def preferred_scenes(profile: Profile) -> list[tuple[Scene, float]]:
    """Every usable scene, with a weight that is higher the more it belongs to this very interest."""
    weighted = [(scene, _OWN_SCENE) for scene in own_scenes(profile)]
    weighted += [(scene, _NAMED_SCENE if scene.slots else 1) for scene in family_scenes(profile)]
    # A companion only joins a child, so scenes with another actor would leave Grandpa out.
    return [
        (scene, weight * (_WEAK_SCENE if scene.last_resort or (profile.companion and scene.who) else 1))
        for scene, weight in weighted
    ]


def everyday_scenes() -> list[tuple[Scene, float]]:
    """For numbers that suit no scene of the interest."""
    return [(scene, 1) for scene in families()[NO_INTEREST].scenes]
