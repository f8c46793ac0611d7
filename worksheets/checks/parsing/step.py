"""What one statement of a solution claims, and whether it holds."""

from dataclasses import dataclass
from typing import Literal

from worksheets.checks.parsing.expressions import Branch, Division, Tree
from worksheets.checks.parsing.quantity import Quantity


@dataclass(frozen=True, eq=False, kw_only=True)
class Step:
    """A `rewrite` gives one amount another form or unit. `open` is a calculation with no result written."""

    kind: Literal[
        "calculation", "rewrite", "multiples", "factors", "lcm", "gcf", "equation", "comparison", "unknown"
    ]
    text: str
    status: Literal["right", "wrong", "unread", "open"]
    fault: str = ""
    # The calculation as it was first set out.
    tree: Tree | None = None
    inputs: tuple[Quantity, ...] = ()
    # Every number that is written as its result: 13/12 and 1 1/12, say.
    results: tuple[Quantity, ...] = ()
    remainder: Quantity | None = None
    # If it ends by dividing. A step that divides by zero has a fault instead.
    division: Division | None = None

    @property
    def sign(self) -> str | None:
        """That of its last operation."""
        return self.tree.sign if isinstance(self.tree, Branch) else None
