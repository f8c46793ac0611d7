import pytest

from worksheets.csv_file import read_rows
from worksheets.errors import EdumathError

CLEAN = 'id,own answer\nP1,"Peña, 3 café"\nP2,"two\nlines"\n'


def read(tmp_path, content):
    path = tmp_path / "table.csv"
    path.write_bytes(content)
    return [(row["id"], row["own_answer"]) for row in read_rows(path, ["id", "own_answer"])]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        ("My ratings\n\n" + CLEAN + ",\n\n").encode(),
        ' ID ;Own_Answer\nP1;Peña, 3 café\nP2;"two\nlines"'.encode(),
        '\town answer\tid\n0\tPeña, 3 café\tP1\n1\t"two\nlines"\tP2'.encode(),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, content):
    assert read(tmp_path, content) == [("P1", "Peña, 3 café"), ("P2", "two\nlines")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no column named 'id'"),
        (b"id;answer\n1;2", "no column named 'own_answer'"),
        (b"id,own answer,ID\n1,2,3", "two columns"),
        (b"id,own answer\nP1,1,200", "row 2, has more cells"),
        (b'id,own answer\nP1,"never closed\nP2,5\n', "quotation mark"),
    ],
)
def test_an_unclear_table_is_refused_with_the_cause(tmp_path, content, message):
    with pytest.raises(EdumathError, match=message):
        read(tmp_path, content)
