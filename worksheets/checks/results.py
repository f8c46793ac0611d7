"""Short ways to report what a check found."""

from dataclasses import dataclass

from worksheets.problem import CheckResult


@dataclass(frozen=True)
class Verdict:
    """What every exact check found about one problem."""

    results: tuple[CheckResult, ...]

    @property
    def failures(self) -> tuple[CheckResult, ...]:
        return tuple(result for result in self.results if result.status == "fail")

    @property
    def passed(self) -> bool:
        """No check failed. Some may have been unable to tell."""
        return not self.failures


@dataclass(frozen=True)
class Reporter:
    """Writes the results of the check with this name."""

    check: str

    def passes(self, reason: str) -> CheckResult:
        return CheckResult(check=self.check, status="pass", reason=reason)

    def fails(self, reason: str) -> CheckResult:
        return CheckResult(check=self.check, status="fail", reason=reason)

    def warns(self, reason: str) -> CheckResult:
        return CheckResult(check=self.check, status="warn", reason=reason)

    def cannot_tell(self, reason: str) -> CheckResult:
        return CheckResult(check=self.check, status="unknown", reason=reason)
