"""One problem while it is being edited, wherever it is shown."""

from dataclasses import dataclass, field

from edumath_ui.panel import Press
from worksheets.errors import EdumathError
from worksheets.generation import edit_problem
from worksheets.problem import Problem
from worksheets.scoring import Scorer
from worksheets.stories.retelling import Detail, details, retell

SUBMITS = ("retell", "save", "insist")
# A wrong key is never saved. Whether a problem suits her class is for her to say.
_HERS_TO_OVERRULE = {"limits", "sense", "suitability"}


@dataclass
class Editor:
    """With no `details`, she rewrites the question and solution freely."""

    problem: Problem
    details: tuple[Detail, ...] = ()
    typed: dict[str, str] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    # What she typed failed only checks on which she may know better.
    may_insist: bool = False

    @classmethod
    def opened_by(cls, action: str, problem: Problem) -> "Editor":
        """ "edit" offers the details, if the problem has any, and "rewrite" its words."""
        return cls(problem, details(problem) if action == "edit" else ())

    def submit(self, press: Press, scorer: Scorer | None) -> Problem | None:
        """The problem to keep. None if it was refused, and then her words stay in the editor."""
        self.typed, self.errors, self.may_insist = dict(press.fields), [], False
        try:
            if self.details:
                new = retell(self.problem, self.typed)
            else:
                question, solution = (self.typed.get(name, "") for name in ("question", "solution"))
                new = edit_problem(self.problem, question, solution, scorer=scorer)
        except EdumathError as error:
            self.errors = [str(error)]
            return None
        failures = [result for result in new.checks if result.status == "fail"]
        self.may_insist = all(failure.check in _HERS_TO_OVERRULE for failure in failures)
        if failures and new != self.problem and not (self.may_insist and press.action == "insist"):
            self.errors = [failure.reason for failure in failures]
            return None
        return new
