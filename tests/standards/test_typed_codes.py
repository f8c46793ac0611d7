"""Codes are found however a teacher writes them."""

import pytest

from worksheets.standards import search


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("4.NF.B.3", "4.NF.3"),
        ("4.nf.3a", "4.NF.3"),
        ("4.NF.B.3.d", "4.NF.3"),
        ("CCSS.MATH.CONTENT.4.NF.B.3", "4.NF.3"),
        ("4nf3", "4.NF.3"),
        ("4.NF.B", "4.NF"),
        ("4.NF.", "4.NF"),
        ("4ce2k", "4.CE.2k"),
        ("4.CE.", "4.CE"),
    ],
)
def test_a_code_is_found_as_typed(typed, stored):
    assert search(typed) == search(stored) != ()
