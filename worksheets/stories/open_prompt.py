"""The open writer's prompt. What changes least comes first, so that the model need not read it again."""

import re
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
_BETWEEN_PHRASES = re.compile(
    r"\b(?:a|an|the|his|her|their|some|each|and|is|are|at|by|for|from|in|of|on|to|with)\b|[,$]|\d[\d.,/:]*"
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


def _subject(question: str) -> str:
    """The phrase that ends the first sentence, such as "school garden".

    A small model writes about what it is asked only if each example, too, answers a request for its subject.
    """
    opening = re.split(r"(?<=[a-z]{3})[.?!] ", question)[0]
    phrases = (phrase.strip(" .?!") for phrase in reversed(_BETWEEN_PHRASES.split(opening)))
    return next(filter(None, phrases), "")


def _ask_for(subject: str) -> str:
    return f"Write a problem about {subject}." if subject else "Write a problem."


def build_prompt(
    request: Request, standards: Sequence[Standard], examples: Sequence[Problem], interest: str
) -> list[Message]:
    """Ends with the start of the reply. `interest` is empty when the story may be about anything."""
    skills = "\n".join(f"- {item.title}. {item.limits}" for item in standards)
    grade = max(item.grade for item in standards)
    messages = [Message(role="system", content=f"{_ROLE}\nGrade {grade}. Every problem needs:\n{skills}")]
    for example in examples:
        messages.append(
            Message(role="user", content=_ask_for(example.interest or _subject(example.question)))
        )
        messages.append(Message(role="assistant", content=as_reply(example)))
    asks = [
        _ask_for(interest),
        *asked_controls(request),
        *([f"The teacher's wish: {wish}"] if (wish := " ".join(request.wish.split())) else []),
    ]
    return [
        *messages,
        Message(role="user", content=" ".join(asks)),
        Message(role="assistant", content="Question:"),
    ]
