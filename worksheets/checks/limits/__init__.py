"""Whether a problem is about its standards, and stays inside their limits."""

from worksheets.checks.limits.judge import check_limits

__all__ = ["check_limits"]
