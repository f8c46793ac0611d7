import datasets
import pytest

from pipeline.cli import main
from pipeline.examples import read_set, split_of
from pipeline.frame import read_record
from pipeline.labelled_data import item_codes
from tests.pipeline import tiny

SETS = ("stem", "kto", "classifier")
ALL_YES = {"solvable": "yes", "accurate": "Yes", "appropriate": "1", "aligned": "TRUE"}


@pytest.fixture
def data(tmp_path):
    return tiny.write_authors_folder(tmp_path / "data")


@pytest.fixture
def build(tmp_path):
    def build(*options):
        assert main(["data", "--out", str(tmp_path / "run"), *map(str, options)]) == 0
        return [read_set(tmp_path / "run", name) for name in SETS]

    return build


def test_the_sets_are_built_from_annotations_vetoes_and_asdiv(build, data, tmp_path):
    (data / "stem.csv").unlink()
    stem, kto, classifier = build("--data", data)
    assert [len(rows) for rows in (stem, kto, classifier)] == [35 + 30, 60 + 30, 60 + 20]
    assert [row for row in kto if row.good] == stem
    assert {row.standards for row in kto} == {("3.CE.1e",), ("4.CE.2h",)}
    assert len(read_record(tmp_path / "run" / "data").inputs["annotations.csv"]) == 64


def test_a_question_has_one_split_everywhere(build, data):
    rows = [row for each in build("--data", data) for row in each]
    assert all(row.split == split_of(f" {row.question.upper()}\n") for row in rows)
    assert {row.split for row in rows} == {"train", "validation", "test"}


def test_the_authors_file_names_give_the_same(build, data, tmp_path):
    names = {
        "annotations": "annotations_copy",
        "classifier": "classifier_data",
        "asdiv_labelled": "asdiv_corrected",
        "combinations": "matched_standards_summarized",
    }
    for ours, theirs in names.items():
        rows = [{"": index, **row} for index, row in enumerate(tiny.authors_tables()[ours])]
        tiny.write_csv(tmp_path / "upstream" / f"{theirs}.csv", rows)
    assert build("--data", tmp_path / "upstream") == build("--data", data)


def test_the_two_sets_on_hugging_face_give_the_same(build, data, monkeypatch):
    def load_dataset(name):
        rows = tiny.authors_tables()["stem" if name == "bryanchrist/STEM" else "annotations"]
        return {"train": datasets.Dataset.from_list(rows[:50]), "test": datasets.Dataset.from_list(rows[50:])}

    monkeypatch.setattr(datasets, "load_dataset", load_dataset)
    assert build() == build("--data", data)


def test_a_schools_ratings_are_added_and_a_veto_works_one_way(build, data, tmp_path):
    passed, vetoed, failed = (tiny.problem(n, tiny.SUMS) | {"standards": "3.ce.1e"} for n in (1, 2, 3))
    tiny.write_csv(
        tmp_path / "ours.csv", [passed | ALL_YES, vetoed | ALL_YES, failed | ALL_YES | {"aligned": "no"}]
    )
    tiny.write_csv(tmp_path / "run" / "judge" / "vetoes.csv", [vetoed, failed])
    stem, kto, classifier = build("--data", data, "--ratings", tmp_path / "ours.csv")
    assert [row.question for row in stem if row.source == "school"] == [passed["question"]]
    for rows in (kto, classifier):
        assert [row.good for row in rows if row.source == "school"] == [True, False, False]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"accurate": "maybe"}, "row 2: accurate"),
        ({"standards": "9.X.1"}, "row 2"),
        ({"solution": ""}, "blank"),
    ],
)
def test_a_faulty_rating_names_its_row(change, message, data, tmp_path, capsys):
    row = tiny.problem(1, tiny.SUMS) | {"standards": "3.CE.1e"} | ALL_YES | change
    tiny.write_csv(tmp_path / "ours.csv", [row])
    assert (
        main(["data", f"--data={data}", f"--ratings={tmp_path / 'ours.csv'}", f"--out={tmp_path}/run"]) == 1
    )
    assert message in capsys.readouterr().err


def test_a_missing_column_is_named_and_nothing_is_written(data, tmp_path, capsys):
    tiny.write_csv(data / "asdiv_labelled.csv", [tiny.problem(1, tiny.SUMS)])
    assert main(["data", f"--data={data}", f"--out={tmp_path / 'run'}"]) == 1
    assert "asdiv_labelled.csv has no column named 'substandard'" in capsys.readouterr().err
    assert not (tmp_path / "run").exists()


def test_the_authors_codes_become_ours():
    assert item_codes("4.MG.1:\na) Convert:\n    i) length") == ("4.MG.1d",)
    assert item_codes("4.CE.1:\nd) Add.\n4.CE.2:\ni) Divide.\nj) In a story.") == ("4.CE.1d", "4.CE.2j")
