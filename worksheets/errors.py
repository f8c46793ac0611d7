"""The one exception that reaches a teacher."""


class EdumathError(Exception):
    """A refusal or failure whose message says, in her words, what happened and what to do."""
