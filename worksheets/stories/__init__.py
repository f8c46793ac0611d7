"""From an interest to a story: themes, families, scenes and the two writers."""

from worksheets.stories.cast import sample_scenes
from worksheets.stories.interests import find_profile
from worksheets.stories.profile import Profile
from worksheets.stories.stored import forget_profile, save_profile
from worksheets.stories.worlds import families, theme_names

__all__ = [
    "Profile",
    "families",
    "find_profile",
    "forget_profile",
    "sample_scenes",
    "save_profile",
    "theme_names",
]
