"""Carrying a number that the teacher changed in one story into every story of its problem."""

from worksheets.errors import EdumathError
from worksheets.plans.formula import Values
from worksheets.plans.plan import Plan
from worksheets.plans.quantity import Quantity
from worksheets.problem import CheckResult, Problem
from worksheets.stories.retelling import story_of
from worksheets.stories.telling import as_problem

_UNLIKELY = CheckResult(
    check="sense", status="warn", reason="The new number may be hard to believe in this story."
)


def with_givens(plan: Plan, givens: Values) -> Plan:
    """Its sizes follow, so that the next story is chosen for the new numbers."""
    changed = plan.model_copy(update={"givens": givens})
    before, after = plan.solve().values, changed.solve().values
    roles = {name: str(source) for name, source in plan.shape.numbers.items()} | plan.shape.within
    moved = {
        (role, old.value): new
        for name, role in roles.items()
        if isinstance(old := before.get(name), Quantity) and isinstance(new := after.get(name), Quantity)
    }
    sizes = tuple((role, moved.get((role, size.value), size)) for role, size in plan.sizes)
    return changed.model_copy(update={"sizes": sizes})


def renumbered(problem: Problem, plan: Plan, whose: str) -> Problem:
    """The story keeps its own situation and unit, and need not show the number in the same way."""
    story = story_of(problem)
    if not story:
        raise EdumathError(
            f"The story for {whose} was rewritten, so its numbers cannot follow. "
            "Press “Another story” on it first."
        )
    own = story.plan.model_copy(update={"givens": plan.givens, "sizes": plan.sizes})
    told = as_problem(story.model_copy(update={"plan": own}), problem)
    for check in told.checks:
        if check.status == "fail" and check.check != "limits":
            raise EdumathError(f"That number does not work in the story for {whose}. {check.reason}")
    if any(setting.fits(own) for setting in story.scene.settings):
        return told
    return told.model_copy(update={"checks": (*told.checks, _UNLIKELY)})
