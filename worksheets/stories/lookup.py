"""Recognizing a typed interest without a model."""

import re
from dataclasses import dataclass, replace
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from worksheets.records import read_asset
from worksheets.stories.worlds import Theme, families, plain, themes

_LEAD_IN = re.compile(
    r"^(?:(?:i|we|she|he|they) (?:really |just )?(?:like|love|enjoy)s?(?: to)?"
    r"|(?:like|love)s|my favou?rite \w+ is)\s+",
    re.IGNORECASE,
)
_FILLER = re.compile(
    r"^(?:playing with|playing|play|watching|watch|reading|read|listening to|going to|learning about"
    r"|doing|collecting|collect|making|building|build|eating|riding|(?:running|run|having|have) an?"
    r"|my pet|my|our|the|a|an|pet) | collect(?:ions?|ing)$"
)
_COMPANION = re.compile(
    r"\s+with (?:my |our )?"
    r"(?P<name>grandpa|grandma|granny|nana|papa|abuela|abuelo|mom|mommy|mama|dad|daddy)$",
    re.IGNORECASE,
)
_NAMED_PET = re.compile(r"(?:my|our) (?:pet )?(?P<animal>.+?) (?:named |called )?\w+")
_PET_FAMILIES = ("pet", "tank-animal", "farm-animal")
_NOTHING = re.compile(
    r"|nothing(?: really| much)?|none|no|nope|n ?a|idk|(?:i )?(?:dont|do not) know|not sure|no idea"
    r"|any(?:thing)?|everything|whatever|stuff"
)
_LIST_BREAK = re.compile(r"\s*(?:[,;/&+]\s*(?:and\s+)?|\band\b|\bor\b)\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Known:
    """A theme, or a listed member of a family."""

    topic: str
    family: str
    theme: Theme | None = None
    is_misspelt: bool = False
    # The topic stands in for a title that is made for adults.
    is_softened: bool = False


def tidy(interest: str) -> str:
    """One line of printable text, without "I like" in front or punctuation behind."""
    words = "".join(c if c.isprintable() else " " for c in interest).split()
    return _LEAD_IN.sub("", " ".join(words)).strip(' !?,;:"“”')


def split_companion(interest: str) -> tuple[str, str]:
    """ "Fishing with grandpa" is fishing, and Grandpa comes along."""
    match = _COMPANION.search(interest.rstrip("."))
    return (interest[: match.start()], match["name"].capitalize()) if match else (interest, "")


def split_list(interest: str, *, use_themes: bool) -> list[str]:
    """ "Cats and soccer" is two interests, but "Phineas and Ferb" is one."""
    parts = [part for part in _LIST_BREAK.split(tidy(interest)) if part]
    is_list = len(parts) > 1 and not look_up(tidy(interest), use_themes=use_themes)
    known = sum(bool(look_up(part, use_themes=use_themes)) for part in parts) if is_list else 0
    return parts if known == len(parts) > 0 or (known and "," in interest) else [interest]


def is_nothing(interest: str) -> bool:
    return bool(_NOTHING.fullmatch(plain(interest)))


def look_up(interest: str, *, use_themes: bool) -> Known | None:
    index, spellings = _index(use_themes), _spellings(interest)
    for key in spellings:
        if key in index:
            return index[key]
    for key in spellings:
        if near := _near_miss(key, index):
            return replace(index[near], is_misspelt=True)
    # "My dog Biscuit" is about dogs, and the model would bake him.
    pet = _NAMED_PET.fullmatch(plain(interest))
    animal = index.get(_key(pet["animal"])) if pet else None
    return animal if animal and animal.family in _PET_FAMILIES else None


def look_inside(interest: str, *, use_themes: bool) -> Known | None:
    """The longest known interest that a phrase contains, such as Minecraft in "Minecraft redstone"."""
    words, index = plain(interest).split(), _index(use_themes)
    runs = (
        words[start : start + size]
        for size in range(min(len(words), 4), 0, -1)
        for start in range(len(words) - size + 1)
    )
    keys = (key(" ".join(run)) for run in runs for key in (_exact_key, _key))
    return next((index[key] for key in keys if key in index), None)


def _exact_key(text: str) -> str:
    """Tried first, since crickets are not cricket and eagles are not the Eagles."""
    return f"={text}"


def _key(text: str) -> str:
    """The same for "Spider-Man" and "spiderman", for "puppy" and "puppies", and for "fox" and "foxes"."""
    stem = re.sub(r"(?<=...)s$", "", text.replace(" ", ""))
    return re.sub(r"(?<=...)(?:ie|y)$", "i", re.sub(r"(?:(?<=ch|sh)|(?<=[xo]))e$", "", stem))


def _spellings(interest: str) -> list[str]:
    texts = [plain(interest)]
    while (shorter := _FILLER.sub("", texts[-1])) != texts[-1]:
        texts.append(shorter)
    return [key for text in texts for key in (_exact_key(text), _key(text))]


@cache
def _index(use_themes: bool) -> dict[str, Known]:
    entries = [
        (member, Known(member, name)) for name, found in families().items() for member in found.members
    ]
    if use_themes:
        for theme in themes().values():
            entries += [
                (name, Known(theme.topic or theme.name, theme.family, theme))
                for name in (*theme.also, theme.name)
            ]
    for group in read_asset("rough.yaml"):
        entries += [
            (title, Known(group["topic"], group["family"], is_softened=True)) for title in group["titles"]
        ]
    keyed = [(_keys_of(name), known) for name, known in entries]
    return {loose: known for (loose, _), known in keyed} | {exact: known for (_, exact), known in keyed}


@cache
def _keys_of(name: str) -> tuple[str, str]:
    text = plain(name)
    return _key(text.removeprefix("the ")), _exact_key(text)


def _near_miss(key: str, index: dict[str, Known]) -> str | None:
    """Short words one letter apart, such as biking and baking, are often different things."""
    if len(key) < 6 or key.startswith("="):
        return None
    found = process.extract(key, index.keys(), scorer=OSA.distance, score_cutoff=1 if len(key) < 10 else 2)
    for name, _, _ in found:
        letter_replaced = len(name) == len(key) and sorted(name) != sorted(key)
        if name[0] == key[0] and (len(key) >= 9 or not letter_replaced):
            return name
    return None
