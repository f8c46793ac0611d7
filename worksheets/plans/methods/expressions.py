"""An expression with a variable, to match a story."""

from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import Slip, Working, method

_DID = {"+": "added", "−": "subtracted", "×": "multiplied", "÷": "divided"}


@method
def expression_for(letter: str, sign: str, number: Quantity, order: str = "letter first") -> Working:
    left, right = (letter, number) if order == "letter first" else (number, letter)
    opposite = {"+": "−", "−": "+", "×": "÷", "÷": "×"}[sign]
    slips = [Slip((f"{right} {sign} {left}",), "wrote it in the wrong order")] if sign in "−÷" else []
    slips.append(Slip((f"{left} {opposite} {right}",), "used the opposite operation"))
    slips += [
        Slip((f"{left} {other} {right}",), f"{_DID[other]} instead")
        for other in "+×−÷"
        if other not in (sign, opposite)
    ]
    return Working((f"{left} {sign} {right}",), (), slips=tuple(slips))
