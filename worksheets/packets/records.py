"""What a packet is made from, and what is kept of it. All of these are stored as JSON."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from worksheets.classes import Child
from worksheets.errors import EdumathError
from worksheets.plans.plan import Plan
from worksheets.problem import Problem
from worksheets.request import Difficulty, Reading, Regrouping, Request
from worksheets.sheet import DEFAULT_TITLE, NORMAL_PRINT, Handout, Packet, Paper, SheetOptions
from worksheets.stories.hero import with_hero

MAX_PACKET_PROBLEMS = 30
_SECTIONS = {"mixed": "Mixed math", "easy": "Easy math", "medium": "Medium math", "hard": "Hard math"}


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class PacketOrder(_Stored):
    """The problems take turns among `topics`. Each is the standards that one problem needs."""

    topics: tuple[tuple[str, ...], ...]
    count: int = 6
    # For the children on `easy`, if they are to get a shorter sheet.
    easy_count: int | None = None
    difficulty: Difficulty = "mixed"
    # `difficulty` holds even for a child who has one of her own.
    one_level: bool = False
    regrouping: Regrouping = "any"
    spare_number: bool = False
    hero: bool = False
    seed: int
    title: str = DEFAULT_TITLE
    paper: Paper = "letter"
    options: SheetOptions = SheetOptions()

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        if not self.topics or not all(self.topics):
            raise EdumathError("Choose a standard first.")
        for count in (self.count, self.count if self.easy_count is None else self.easy_count):
            if not 1 <= count <= MAX_PACKET_PROBLEMS:
                raise EdumathError(f"A packet has 1 to {MAX_PACKET_PROBLEMS} problems a child, not {count}.")
        self.packet(())
        return self

    def level_of(self, child: Child) -> Difficulty:
        return self.difficulty if self.one_level else child.difficulty or self.difficulty

    def count_for(self, level: Difficulty) -> int:
        return self.easy_count if level == "easy" and self.easy_count else self.count

    def blank_sheet(self, child: Child) -> "ChildSheet":
        return ChildSheet(
            name=child.name,
            hero=child.first_name if self.hero else "",
            pronoun=child.pronoun if self.hero else None,
            level=self.level_of(child),
            reading=child.reading,
            print_size=child.print_size,
            word_bank=child.word_bank,
            problems=(),
        )

    def request(self, level: Difficulty, reading: Reading) -> Request:
        return Request(
            standards=self.topics[0],
            interest="",
            difficulty=level,
            regrouping=self.regrouping,
            reading=reading,
            spare_number=self.spare_number,
        )

    def section(self, level: Difficulty) -> str:
        """What the key calls a level. The class's own needs no name."""
        return "" if level == self.difficulty else _SECTIONS[level]

    def packet(self, sheets: "tuple[ChildSheet, ...]") -> Packet:
        handouts = tuple(sheet.handout(self.section(sheet.level)) for sheet in sheets)
        return Packet(self.title, self.paper, self.options, handouts)


class SharedPlan(_Stored):
    """The math of one problem, for every child on one level."""

    standards: tuple[str, ...]
    plan: Plan


class ChildSheet(_Stored):
    """One child's problems. The name goes in only when they are printed, so children can share a story."""

    name: str
    # Empty unless the child is the hero.
    hero: str = ""
    pronoun: Literal["he", "she"] | None = None
    level: Difficulty
    reading: Reading = "standard"
    print_size: int = NORMAL_PRINT
    word_bank: bool = False
    problems: tuple[Problem, ...]

    def handout(self, section: str) -> Handout:
        problems = tuple(with_hero(each, self.hero) if self.hero else each for each in self.problems)
        return Handout(self.name, problems, self.print_size, self.word_bank, section)
