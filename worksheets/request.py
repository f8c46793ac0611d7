"""What a teacher asks for, and what she is told while it is written."""

from dataclasses import dataclass
from typing import Literal

from worksheets.errors import EdumathError

MAX_PROBLEMS = 200
MAX_INTEREST_LENGTH = 200
MAX_WISH_LENGTH = 500

Difficulty = Literal["mixed", "easy", "medium", "hard"]
Regrouping = Literal["any", "with", "without"]
Reading = Literal["easy", "standard", "rich"]
# The settings that "another like this" carries over.
CONTROLS = ("difficulty", "regrouping", "reading", "spare_number", "use_themes")


@dataclass(frozen=True, kw_only=True)
class Request:
    """Several `standards` ask for problems that each need all of them."""

    standards: tuple[str, ...]
    interest: str
    count: int = 10
    seed: int | None = None
    writer: Literal["planned", "open"] = "planned"
    difficulty: Difficulty = "mixed"
    regrouping: Regrouping = "any"
    reading: Reading = "standard"
    spare_number: bool = False
    # The teacher's own words, for the open writer.
    wish: str = ""
    use_themes: bool = True

    def __post_init__(self) -> None:
        if not self.standards:
            raise EdumathError("Choose a standard first.")
        if not 1 <= self.count <= MAX_PROBLEMS:
            raise EdumathError(f"Ask for 1 to {MAX_PROBLEMS} problems at a time, not {self.count}.")
        if len(self.interest) > MAX_INTEREST_LENGTH:
            raise EdumathError(f"Keep the interest to {MAX_INTEREST_LENGTH} characters or fewer.")
        if len(self.wish) > MAX_WISH_LENGTH:
            raise EdumathError(f"Keep the wish to {MAX_WISH_LENGTH} characters or fewer.")


@dataclass(frozen=True)
class Progress:
    """What is happening now; the next one replaces it."""

    message: str


@dataclass(frozen=True)
class Notice:
    """Something that the teacher should know about the result, such as a fallback or a shortfall."""

    message: str
