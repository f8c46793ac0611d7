"""The two failures for which there is something to offer."""

from worksheets.errors import EdumathError


class ModelStopped(EdumathError):
    """The model crashed or ran out of memory. A smaller one may do."""


class Damaged(EdumathError):
    """The files of a model or of the filter are cut off or corrupt. A new copy will do."""
