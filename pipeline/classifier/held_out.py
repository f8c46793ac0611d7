"""What the filter makes of each labelled row when it was not trained on it."""

from worksheets.records import Record
from worksheets.scoring.reading import Reading

HELD_OUT = "held_out.jsonl"


class HeldOut(Record):
    reading: Reading
    score: float
    cutoff: float
