"""Turning down numbers that do not suit a drawer, a method or a picture."""

from worksheets.plans.toolbox import ImpossibleNumbersError


def need(condition: object) -> None:
    if not condition:
        raise ImpossibleNumbersError
