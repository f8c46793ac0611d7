import io
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from worksheets.classes.roster import read_roster, roster_of, split_interests
from worksheets.classes.table import table_from_file, table_from_text
from worksheets.errors import EdumathError

NAMES = [("Zoë Muñoz", []), ("Tad O'Neil", [])]
BOTH = [("Zoë Muñoz", ["chess", "Pokémon"]), ("Tad O'Neil", ["owls"])]


def pairs(roster):
    return [(child.name, list(child.interests)) for child in roster.children]


def pasted(text):
    return pairs(roster_of(table_from_text(text)))


def uploaded(data):
    return pairs(roster_of(table_from_file(data, "class.csv")))


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        # Canvas
        "Student,ID,SIS Login ID,Section,Simple interest (41)\n,,,,Manual Posting\n  Points Possible,,,,5\n"
        '"Muñoz, Zoë",7,zm,4B,complete\n"O\'Neil, Tad",8,to,4B,EX\n"Student, Test",9,x,4B,',
        "LastName;FirstName;ID\nPoints Possible;;\nMuñoz;Zoë;7\nO'Neil;Tad;8\nStudent;Test;9",
        # Google Classroom
        "Last Name,First Name,Email Address,My favorite book\nDate,,,3-Sep\nPoints,,,100\n"
        "Muñoz,Zoë,z@school.example,90\nO'Neil,Tad,t@school.example,85",
        # PowerSchool
        "Students.Student_Number\tStudents.LastFirst\tGrade_Level\n7\tMuñoz, Zoë\t4\n8\tO'Neil, Tad\t4",
        "STUDENT_NUMBER\tLASTFIRST\tFIRST_NAME\tLAST_NAME\n7\tMuñoz, Zoë A\tZoë\tMuñoz\n8\t\tTad\tO'Neil",
        # Clever, which repeats a child for each contact
        "School_id,Student_id,Last_name,Middle_name,First_name,DOB,Contact_name,Username,Password\n"
        "1,7,Muñoz,Ann,Zoë,1/2/2016,Eva Muñoz,zm,otters\n1,7,Muñoz,Ann,Zoë,1/2/2016,Al Muñoz,zm,otters\n"
        "1,8,O'Neil,,Tad,3/4/2016,Jo O'Neil,to,pizza",
        "Teacher name,Student,Student name\nMs. Lee,7,Zoë Muñoz\nMs. Lee,8,Tad O'Neil",
        "Zoë Muñoz\n\nTad O'Neil\n",
        "Mrs. Lee's class:\n1. Zoë Muñoz\n2) Tad O'Neil",
        "Students:\n• Muñoz, Zoë\n• O'Neil, Tad",
        '"Muñoz, Zoë"\n"O\'Neil, Tad"',
        "Muñoz, Zoë\nO'Neil, Tad\nStudent, Test",
        "- **Zoë Muñoz**\n- Tad O'Neil*",
        "Zoë\tMuñoz\nTad\tO'Neil",
        "7\tZoë Muñoz\t1/2/2016\tSpanish\tbluemoon\n8\tTad O'Neil\t3/4/2016\tEnglish\tredsun",
    ],
)
def test_class_lists(text):
    assert pasted(text) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp,Your first and last name,Favorite color?,What do you love?\n"
        "9/2 9:14,Zoë Muñoz,red,chess;Pokémon\n9/2 9:15,Tad O'Neil,blue,owls",
        "Timestamp\tName\tName something you like\n9:14\tZoë Muñoz\tchess\n9:15\tTad O'Neil\towls\n"
        "9:20\tzoe munoz\tChess, Pokémon",
        "First,Last,Interest 1,Interest2,Dislikes\nZoë,Muñoz,chess,Pokémon,peas\nTad,O'Neil,owls,n/a,",
        "Name,Interests\nZoë Muñoz,chess,Pokémon\nName,Interests\nTad O'Neil,owls",
        "sep=;\nStudent names;\n;\nNAME;Likes\nZoë Muñoz;chess, Pokémon\nTad O'Neil;owls\n;\n",
        "| Name | Interests |\n|---|---|\n| Zoë Muñoz | chess, Pokémon |\n| Tad O'Neil | owls |",
        "Name,What are you into?\nZoë Muñoz,chess and Pokémon\nTad O'Neil,I love owls!",
        "Name: interests\nZoë Muñoz: chess, Pokémon\nTad O'Neil - owls",
        "Muñoz, Zoë (chess; Pokémon)\nTad O'Neil, owls",
        "Zoë Muñoz likes chess and Pokémon.\nTad O'Neil loves owls.",
        "Zoë Muñoz, chess, Pokémon\nTad O'Neil, owls",
        "Muñoz, Zoë, chess, Pokémon\nO'Neil, Tad, owls",
        "Muñoz, Zoë\tchess, Pokémon\nO'Neil, Tad\towls",
    ],
)
def test_lists_with_interests(text):
    assert pasted(text) == BOTH


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zoë, Minecraft\nTad, Roblox", [("Zoë", ["Minecraft"]), ("Tad", ["Roblox"])]),
        ("Zoë, Tad, Mary-Kate Li", [("Zoë", []), ("Tad", []), ("Mary-Kate Li", [])]),
        ("Tad Li, Zelda: Echoes", [("Tad Li", ["Zelda: Echoes"])]),
        ('Name,ID\n"King, Jr., Max",1\n"Al Ray, III",2', [("Max King Jr.", []), ("Al Ray III", [])]),
        ("Name,Likes\nMia T,owls\nMia T,chess", [("Mia T", ["owls"]), ("Mia T", ["chess"])]),
        ("Timestamp,Email,Name\n1,a@x.example,Mia\n2,b@x.example,Mia", [("Mia", []), ("Mia", [])]),
        ("Name,Likes\n李明,熊猫\nДаша,=cats", [("李明", ["熊猫"]), ("Даша", ["=cats"])]),
        ("Name,Likes\nChild 1,owls\nStudent 2,chess", [("Child 1", ["owls"]), ("Student 2", ["chess"])]),
    ],
)
def test_lists_that_could_be_misread(text, expected):
    assert pasted(text) == expected


def test_interests_are_split_but_titles_are_not():
    cell = "Lilo and Stitch, cats & soccer; sports (golf, tennis), and R.L. Stine\nidk"
    assert split_interests(cell) == [
        "Lilo and Stitch",
        "cats",
        "soccer",
        "sports (golf, tennis)",
        "R.L. Stine",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_way_of_saving(encoding, ending):
    text = 'Name,Interests\nZoë Muñoz,"chess\nPokémon"\nTad O\'Neil,owls\n'.replace("\n", ending)
    assert uploaded(text.encode(encoding)) == BOTH


def test_a_workbook_is_read_from_the_sheet_that_has_names():
    rows = [["Room 4"], [], [None, "Born", "Student", "Hobbies"]]
    rows += [[None, date(2016, 1, 2), name, ", ".join(likes)] for name, likes in BOTH]
    table = table_from_file(workbook(Notes=[["Ask about lunch"]], Kids=rows), "class.xlsx")
    assert pairs(roster_of(table)) == BOTH
    assert "“Kids”" in table.notes[0]
    assert uploaded(workbook(Kids=[["Muñoz, Zoë"], ["O'Neil, Tad"]])) == NAMES


def test_private_columns_are_dropped_as_the_file_is_read():
    table = table_from_text("Name,DOB,Password,IEP_status\nZoë Muñoz,1/2/2016,otters,Y")
    assert table.lines[0].cells == ("Zoë Muñoz", "", "", "")


def test_what_is_guessed_or_left_out_is_said():
    roster = roster_of(table_from_text(f"Timestamp,Name,Likes\n1,,owls\n2,Tad,{'x' * 201}\n3,Tad,chess"))
    assert pairs(roster) == [("Tad", ["chess"])]
    assert [note.split()[:3] for note in roster.notes] == [
        ["Row", "2", "has"],
        ["Some", "of", "what"],
        ["Tad", "is", "there"],
    ]


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


REFUSED = {
    "has no names": lambda: b"Name,Interests\n",
    "no names in it": lambda: b"",
    "no column of names": lambda: b"1,2\n3,4",
    "Put .Name. above": lambda: b"Interests\nowls\nchess",
    "over 5 MB": lambda: b"Al\n" * 2_000_000,
    "over 2,000 rows": lambda: b"Name,ID\n" + b"Al,\n" * 2001,
    "2,000 rows. Save": lambda: workbook(Kids=[["Al"]] * 2100),
    "unpacks to far more": lambda: zipped("xl/sharedStrings.xml", b" " * 30_000_000),
    "not an Excel workbook": lambda: zipped("word/document.xml", b"<a/>"),
    "or is damaged": lambda: workbook(Kids=[["Al"]])[:900],
    "older Office file": lambda: b"\xd0\xcf\x11\xe0" + bytes(100),
    "web page": lambda: b"<!DOCTYPE html><p>Sign in",
    "row 2, runs on": lambda: b'Name,Likes\n"Al,owls\nBo,chess\n',
    "row 3, runs on": lambda: b'Name,Likes\nCy,cats\nAl,"owls\nBo,chess\n',
    "row 2, has more cells": lambda: b"Name,Grade\nLi, Al,4",
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals_name_the_cause(tmp_path, message):
    (tmp_path / "class.csv").write_bytes(REFUSED[message]())
    with pytest.raises(EdumathError, match=message):
        read_roster(tmp_path / "class.csv")


def test_the_largest_roster_is_read():
    assert len(uploaded(b"Our school\nName,ID\n" + b"Al,\n" * 2000)) == 2000


PIECES = ["Name", "Likes", "Last", "Al", "owls", "7", "Room", *',;\t|"\n\n\r:-() \0\u200b@']


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_gives_children_or_a_message(text):
    try:
        assert all(name.strip() for name, _ in pasted(text))
    except EdumathError as error:
        assert str(error).startswith("The list")
