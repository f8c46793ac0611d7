"""A model's yes or no on each criterion, for one problem."""

from collections.abc import Sequence

from pydantic import BaseModel

from pipeline.labelled_data import Annotation
from pipeline.review.ratings import INTEREST, KEY
from worksheets.checks import final_answer
from worksheets.criteria import QUESTIONS, grade_of, skills_of
from worksheets.figures import describe
from worksheets.models import LanguageModel, Message
from worksheets.problem import Problem

_ROLE = "You are a careful elementary school teacher. You review math word problems, and many have faults."
_ASKED = QUESTIONS | {
    KEY: "Is the solution's final answer right, however the question is read?",
    INTEREST: "Would a child who loves this interest feel that the story belongs to that world?",
}


class Case(BaseModel):
    """All that the judge is shown. Nothing in it says who wrote the problem, or how it was rated."""

    question: str
    solution: str
    grade: str
    skills: list[str]
    interest: str = ""

    @classmethod
    def of(cls, source: Problem | Annotation) -> "Case":
        if isinstance(source, Annotation):
            return cls(
                question=source.question, solution=source.solution, grade=source.grade, skills=[source.topic]
            )
        return cls(
            question=source.question + (f"\n[Picture: {describe(source.figure)}]" if source.figure else ""),
            solution=source.solution,
            grade=str(grade_of(source.standards)),
            skills=skills_of(source.standards),
            interest=source.interest,
        )


class Judgement(BaseModel):
    # The probability of a yes, on each thing that was asked.
    chances: dict[str, float]
    own_answer: str = ""

    @property
    def marks(self) -> dict[str, bool]:
        """Without those on which the model said neither yes nor no."""
        return {name: chance > 0.5 for name, chance in self.chances.items() if chance != 0.5}

    @property
    def is_decided(self) -> bool:
        return len(self.marks) == len(self.chances)


def ask(model: LanguageModel, case: Case, names: Sequence[str], working_tokens: int = 0) -> Judgement:
    """With `working_tokens`, the judge first solves the question itself, before it sees the solution."""
    turns, working = [Message(role="system", content=_ROLE)], ""
    if working_tokens:
        task = f'{case.question}\nSolve this in a few short steps, and end with "The final answer is".'
        turns.append(Message(role="user", content=task))
        working = "".join(model.stream(turns, max_tokens=working_tokens)).strip()
        turns.append(Message(role="assistant", content=working))
    lines = [
        f"Grade: {case.grade}",
        *(f"Skill: {skill}" for skill in case.skills),
        *([f"Interest: {case.interest}"] if case.interest else []),
        f"Question: {case.question}",
        f"Solution to review:\n{case.solution}",
    ]
    # The criterion comes last, so that the problem is read once for all of them.
    shown = "\n".join(lines)
    chances = {
        name: model.choose(
            [*turns, Message(role="user", content=f"{shown}\n\n{_ASKED[name]} Answer Yes or No.")],
            ["Yes", "No"],
        )[0]
        for name in names
    }
    return Judgement(chances=chances, own_answer=final_answer(working))
