"""The paper's four criteria, as a teacher and a model judge are both asked them."""

from collections.abc import Sequence

from worksheets.standards import resolve

QUESTIONS = {
    "solvable": "Does the question give all that is needed, and have just one answer?",
    "accurate": "Is the answer right, with short, logical steps that a child can follow?",
    "appropriate": "Is it well worded, believable, and suitable for school and for the grade?",
    "aligned": "Does it need every skill listed and no other, inside the limits given?",
}


def skills_of(codes: Sequence[str]) -> list[str]:
    """What `aligned` is judged by. A code with no letter means any one of its items."""
    return [
        " OR ".join(dict.fromkeys(f"{item.title}. {item.limits}" for item in resolve(code))) for code in codes
    ]


def grade_of(codes: Sequence[str]) -> int:
    return max(item.grade for code in codes for item in resolve(code))
