"""The open writer's prompt. What changes least comes first, so that the model need not read it again."""

from collections.abc import Sequence

from worksheets.models.interface import Message
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.standards import Standard

_ROLE = (
    "You write math word problems for children. Each has a short, believable story that gives every number "
    "needed and asks one question. Its solution has a few short steps, one on each line, shows every "
    'calculation, and ends with "The final answer is".'
)
_CONTROLS = {
    ("difficulty", "easy"): "Keep the numbers small.",
    ("difficulty", "hard"): "Use numbers near the largest allowed.",
    ("regrouping", "with"): "The calculation must need regrouping.",
    ("regrouping", "without"): "The calculation must need no regrouping.",
    ("reading", "easy"): "Use very short sentences and easy words.",
    ("reading", "rich"): "Add a sentence of vivid detail.",
    ("spare_number", True): "Put in one number that is not needed.",
}


def asked_controls(request: Request) -> list[str]:
    return [sentence for (name, value), sentence in _CONTROLS.items() if getattr(request, name) == value]


def as_reply(problem: Problem) -> str:
    return f"Question: {problem.question}\nSolution:\n{problem.solution}"


def build_prompt(
    request: Request, standards: Sequence[Standard], examples: Sequence[Problem], interest: str
) -> list[Message]:
    """Ends with the start of the reply. `interest` is empty when the story may be about anything."""
    skills = "\n".join(f"- {item.title}. {item.limits}" for item in standards)
    grade = max(item.grade for item in standards)
    messages = [Message(role="system", content=f"{_ROLE}\nGrade {grade}. Every problem needs:\n{skills}")]
    for example in examples:
        messages.append(Message(role="user", content="Write a problem."))
        messages.append(Message(role="assistant", content=as_reply(example)))
    asks = [
        f'Write a problem about {interest}. Put "{interest}" in the question.'
        if interest
        else "Write a problem.",
        *asked_controls(request),
        *([f"The teacher's wish: {wish}"] if (wish := " ".join(request.wish.split())) else []),
    ]
    return [
        *messages,
        Message(role="user", content=" ".join(asks)),
        Message(role="assistant", content="Question:"),
    ]
