"""A plan told in a scene. A story keeps all its parts, so that changing one tells it again with a new key."""

import re
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from typing import Any

from pydantic import ValidationError

from worksheets.plans.bar_model import bar_model
from worksheets.plans.formula import Values
from worksheets.plans.mistakes import wrong_answers
from worksheets.plans.plan import Plan, Worked
from worksheets.plans.quantity import Quantity
from worksheets.plans.situation import NumberSource, Situation
from worksheets.problem import Mistake, Problem
from worksheets.records import Record, read_asset
from worksheets.stories.cast import Cast
from worksheets.stories.grammar import capitalized
from worksheets.stories.scene import Scene
from worksheets.stories.wording import Wording, reworded


class Spare(Record):
    x: NumberSource
    tell: str


@cache
def spares() -> dict[str, Spare]:
    return {kind: Spare(**fields) for kind, fields in read_asset("plans/spares.yaml").items()}


@dataclass(frozen=True)
class Told:
    question: str
    solution: str
    answer: str
    figure: dict[str, Any] | None
    also_accept: str
    mistakes: tuple[Mistake, ...]
    key_figure: dict[str, Any] | None


class Story(Record):
    plan: Plan
    scene: Scene
    goods: tuple[str, ...] = ()
    cast: Cast
    opener: int = 0
    telling: int = 0
    # Settles the choices of wording inside a telling.
    variation: int = 0
    spare: Quantity | None = None

    @classmethod
    def of(cls, problem: Problem) -> "Story | None":
        """None for a problem that was not planned, or whose parts this version cannot read."""
        try:
            return cls.model_validate((problem.plan or {}).get("story"))
        except ValidationError:
            return None

    def question(self) -> str:
        return self._ask(self._wording(self.plan.solve().values), Random(self.variation))

    def tell(self) -> Told:
        situation, worked, rng = self.plan.shape, self.plan.solve(), Random(self.variation)
        wording = self._wording(worked.values)
        question = self._ask(wording, rng)
        answer = wording.fill(situation.answer, rng)
        mistakes = self._mistakes(worked, wording)
        steps = [wording.fill(line, rng) for line in worked.lines]
        return Told(
            question=question,
            solution="\n".join([*steps, f"The final answer is {answer.removesuffix('.')}."]),
            answer=answer,
            figure=reworded(self.plan.figure(), partial(self._wording(worked.values).fill, rng=rng)),
            also_accept=wording.fill(situation.accept, rng) or _improper_form(situation, worked),
            mistakes=mistakes,
            key_figure=bar_model(situation, worked),
        )

    def _ask(self, wording: Wording, rng: Random) -> str:
        opening = [capitalized(self.cast.fill(self.scene.open[self.opener]))]
        if self.scene.kind in ("item", "outline", "solid", "lines"):
            wording.hear(opening[0])
        if self.cast.companion:
            opening.insert(0, f"{self.cast.who.name} is spending time with {self.cast.companion}.")
        elif "other" in self.plan.shape.fields and not self.scene.other and self.cast.other:
            wording.introduce_friend()
        if self.spare:
            spare = self._wording({"x": self.spare})
            opening.append(spare.fill(spares()[self.scene.kind].tell, rng))
        if self._is_about_the_actor(opening[-1]):
            wording.words["subject"] = wording.words["he"]
        return " ".join([*opening, wording.fill(self.plan.shape.tell[self.telling], rng)])

    def _mistakes(self, worked: Worked, wording: Wording) -> tuple[Mistake, ...]:
        """The first for each cause. They name things as the right answer does, or it would stand out."""
        found: dict[str, Mistake] = {}
        for wrong in wrong_answers(self.plan, worked):
            words = wording.with_values(wrong.values)
            answer, cause = (words.fill(text, Random(0)) for text in (wrong.template, wrong.cause))
            found.setdefault(cause, Mistake(answer=answer, cause=cause))
        return tuple(found.values())

    def _wording(self, values: Values) -> Wording:
        return Wording(self.scene, self.cast, self.plan, self.goods, values)

    def _is_about_the_actor(self, sentence: str) -> bool:
        """A pronoun is clear only after a sentence that begins with the actor, and has nobody beside them."""
        who = self.cast.who
        name = re.sub(r"^the\\ ", "(?:the|an?) (?:[a-z]+ )?", re.escape(who.name))
        begins = re.match(rf"{name} (?!and )", sentence, re.IGNORECASE)
        return (
            bool(begins)
            and who.pronoun != "it"
            and not (self.cast.other and self.cast.other.name in sentence)
        )


def _improper_form(situation: Situation, worked: Worked) -> str:
    """The standards on adding and sharing want simplest form, which an improper fraction can be too."""
    if situation.bar_model == "none" or situation.drawers:
        return ""
    match [worked.values[name] for name in situation.answer_fields if name in worked.values]:
        case [Quantity(form="fraction", text="", value=value)] if value > 1 and value.denominator > 1:
            return f"The improper fraction {value} is also right."
    return ""
