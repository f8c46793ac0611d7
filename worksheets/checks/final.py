"""Finds the answer that a solution ends with."""

import re

_MARKER = re.compile(
    r"(?:\bfinal answer(?: is\b| would be| will be|(?=\** ?[:=]))|\b(?:the|our|my) answer is\b"
    r"|(?:^|(?<=[.!] ))[ *#]*(?:answer|ans)\**(?= ?[:=]| is\b)(?: is)?|^####(?= *[$\d]))"
    r"[ :=*]*\n?[ *]*(?P<answer>[^\n]*)",
    re.IGNORECASE | re.MULTILINE,
)
_NEXT_SENTENCE = re.compile(r"(?<=[.!])(?<!Mr\.)(?<!Ms\.)(?<!Dr\.)(?<!Mrs\.) +(?=[A-Z][a-z]* )")


def final_answer(solution: str) -> str:
    """What follows "The final answer is" or "Answer:", with its unit; empty if there is no such line."""
    matches = list(_MARKER.finditer(solution))
    if not matches:
        return ""
    answer = _NEXT_SENTENCE.split(matches[-1]["answer"].replace("**", ""), maxsplit=1)[0].strip()
    answer = re.sub(r"^\$?\\boxed\{(.*)\}\$?\.?$", r"\1", answer)
    return answer.removesuffix(".") if not re.search(r"(?i)\b[ap]\.m\.$", answer) else answer
