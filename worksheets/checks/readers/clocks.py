"""Telling the time from a clock."""

import re

from worksheets.checks.case import Case
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.judging import expect_letters
from worksheets.standards import Rules


def _times_in(text: str) -> list[str]:
    """Each as hours and minutes, whether in digits or as "20 minutes before 5"."""
    times = [f"{int(hour)}:{minute}" for hour, minute in re.findall(r"\b(\d\d?):(\d\d)\b", text)]
    for minutes, side, hour in re.findall(r"\b(\d\d?) minutes? (after|past|before|to) (\d\d?)\b(?!:)", text):
        hours, minute = divmod(60 * int(hour) + int(minutes) * (1 if side in ("after", "past") else -1), 60)
        times.append(f"{(hours - 1) % 12 + 1}:{minute:02}")
    return times


@reader("telling_time")
def read_time(case: Case, rules: Rules) -> Reading | None:
    times: list[str] = case.figure["times"] if case.figure_kind == "clocks" else []
    if not times:
        return Reading() if re.search(r"(?<!o')clock|watch|\bhands?\b", case.story) else None
    told, answered = _times_in(case.story), _times_in(case.final.text)
    if re.search(r"later|earlier|\bago\b|how long|(?:for|in) (?:an|\d+) (?:hour|minute)", case.story):
        return Reading("elapsed")
    if len(times) > 1:
        letters = "WXYZ"[-len(times) :]
        matching = [letter for letter, time in zip(letters, times, strict=True) if [time] == told]
        return expect_letters(case, "match", matching, letters) if len(matching) == 1 else Reading("match")
    if told or len(answered) != 1 or any(number.is_duration for number in case.given):
        return Reading()
    return Reading("tell", expected=times[0], agrees=answered == times)
