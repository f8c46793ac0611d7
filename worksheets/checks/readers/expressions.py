"""Questions that ask for an expression with a variable."""

import re

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Q
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.data_values import amounts_in
from worksheets.standards import Rules

# Only wordings that leave no doubt about which amount is the unknown one.
_WORDINGS = {
    "+": rf"{Q} more than (?:that\b|a number)",
    "-": rf"{Q} (?:fewer|less) than (?:that\b|a number)",
    "×": rf"each [^.]+ takes {Q}.*(?:uses|needed) in all",
    "÷": rf"(?:splits them|they are divided) equally among {Q}.* each ",
}
_TERM = rf"(?:[a-z]|{Q})"


@reader("expression")
def read_expression(case: Case, rules: Rules) -> Reading | None:
    if "expression" not in case.story:
        return None
    story, final = case.question.skeleton.lower(), case.final.skeleton.strip(". ")
    faults = ["asks for an expression, which has no equal sign"] * ("=" in final)
    faults += ["allows one operation, and this has more"] * (len(re.findall(r"[-+×*÷/]", final)) > 1)
    signs = [sign for sign, wording in _WORDINGS.items() if re.search(wording, story)]
    numbers = amounts_in(case.question)
    letters = set(re.findall(r"(?<= )[b-z](?= )", case.question.skeleton))
    given = re.fullmatch(rf"({_TERM}) ?([-+×÷]) ?({_TERM})", final)
    if not (given and len(signs) == len(numbers) == len(letters) == 1):
        return Reading(asks="expression", faults=faults)
    (sign,), (letter,) = signs, letters
    left, right = (term if term.isalpha() else case.final[term].value for term in (given[1], given[3]))
    orders = [(letter, numbers[0].value), *([(numbers[0].value, letter)] if sign in "+×" else [])]
    expected = f"{letter} {sign.replace('-', '−')} {numbers[0].text.split()[0]}"
    return Reading("expression", (), expected, given[2] == sign and (left, right) in orders, faults)
