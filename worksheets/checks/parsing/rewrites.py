"""Substitutions that are made one after another."""

import re


class Rewrites:
    def __init__(self, *rules: tuple[str, str]) -> None:
        """Each rule is a pattern and its replacement."""
        self._rules = [(re.compile(pattern), replacement) for pattern, replacement in rules]

    def applied_to(self, text: str) -> str:
        for pattern, replacement in self._rules:
            text = pattern.sub(replacement, text)
        return text
