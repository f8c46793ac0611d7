"""A class and its children, as they are stored."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, get_args

from worksheets.errors import EdumathError
from worksheets.request import MAX_INTEREST_LENGTH, Difficulty, Reading
from worksheets.sheet import LARGE_PRINT, NORMAL_PRINT

Pronoun = Literal["he", "she"]
MAX_NAME_LENGTH = 100
MAX_INTERESTS = 30
MAX_CHILDREN = 2000
PRINT_SIZES = (NORMAL_PRINT, 16, LARGE_PRINT, 20, 24, 28)
SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
# A byte-order mark, a zero-width space, a soft hyphen and the marks of direction come along with pasted text.
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u00ad\u200e\u200f"))


@dataclass(frozen=True, kw_only=True)
class Child:
    """`id` is None unless the child came from the library. `name` is first name, then last."""

    name: str
    interests: tuple[str, ...] = ()
    reading: Reading = "standard"
    # None: the same as the class.
    difficulty: Difficulty | None = None
    word_bank: bool = False
    print_size: int = NORMAL_PRINT
    # For stories in which the child is the hero. None: they use the name alone.
    pronoun: Pronoun | None = None
    id: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", _name(self.name, "a child"))
        spellings: dict[str, str] = {}
        for interest in filter(None, map(tidy, self.interests)):
            spellings.setdefault(folded(interest), interest)
        object.__setattr__(self, "interests", tuple(spellings.values()))
        if len(self.interests) > MAX_INTERESTS:
            raise EdumathError(f"{self.name} has over {MAX_INTERESTS} interests. Keep the best ones.")
        if any(len(each) > MAX_INTEREST_LENGTH for each in self.interests):
            raise EdumathError(f"Keep each of {self.name}'s interests to {MAX_INTEREST_LENGTH} characters.")
        if self.reading not in get_args(Reading):
            raise EdumathError(f'There is no reading level "{self.reading}".')
        if self.difficulty not in (None, *get_args(Difficulty)):
            raise EdumathError(f'There is no difficulty "{self.difficulty}".')
        if self.pronoun not in (None, *get_args(Pronoun)):
            raise EdumathError(f'Stories can say "he", "she" or the name alone, but not "{self.pronoun}".')
        if self.print_size not in PRINT_SIZES:
            raise EdumathError(f"Print comes in {', '.join(map(str, PRINT_SIZES))} points.")

    @property
    def first_name(self) -> str:
        """As a story would write it, even if the roster is all in capitals. "AJ" stays "AJ"."""
        first = self.name.split()[0]
        return first.title() if first.islower() or (first.isupper() and len(first) > 2) else first

    @property
    def sort_name(self) -> str:
        """The last name first, as in a gradebook."""
        words = [word for word in self.name.split() if not SUFFIX.fullmatch(word)]
        return " ".join([*words[-1:], *words[:-1]])


@dataclass(frozen=True, kw_only=True)
class SchoolClass:
    """`children` are in roster order. `taught` holds the codes of lettered standards."""

    name: str
    children: tuple[Child, ...] = ()
    taught: tuple[str, ...] = ()
    id: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", _name(self.name, "a class"))
        if len(self.children) > MAX_CHILDREN:
            raise EdumathError(f"A class holds up to {MAX_CHILDREN:,} children.")


def tidy(text: str) -> str:
    """On one line, with accents joined to their letters and nothing that cannot be seen."""
    spaced = " ".join(text.translate(_UNSEEN).split())
    seen = (each for each in spaced if unicodedata.category(each) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", "".join(seen)).strip()


def folded(text: str) -> str:
    """For comparing: no capitals, accents or curly apostrophes."""
    letters = unicodedata.normalize("NFKD", tidy(text).replace("’", "'")).casefold()
    return "".join(each for each in letters if not unicodedata.combining(each))


def _name(typed: str, whose: str) -> str:
    name = tidy(typed)
    if not name:
        raise EdumathError(f"The name of {whose} cannot be empty.")
    if len(name) > MAX_NAME_LENGTH:
        raise EdumathError(f"Keep the name of {whose} to {MAX_NAME_LENGTH} characters or fewer.")
    return name
