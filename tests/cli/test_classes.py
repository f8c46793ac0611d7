import json

from worksheets.classes import Child, SchoolClass
from worksheets.library import Library


def test_roster_previews_and_saves_nothing(edumath, tmp_path, home):
    (tmp_path / "4B.tsv").write_text(
        "LastFirst\tPassword\tLikes\nMuñoz, Zoë\tx\towls;chess", encoding="utf-16"
    )
    assert edumath("roster", "4B.tsv", "--json").records == [
        {"name": "Zoë Muñoz", "interests": ["owls", "chess"]}
    ]
    assert edumath("roster", "4B.tsv").out == "Zoë Muñoz  owls, chess\n"
    assert "Cannot read" in edumath("roster", "missing.csv").refusal
    assert (tmp_path / "4B.tsv").exists()
    assert not home.exists()


def test_backup_restore_and_share(edumath, jsonl, vans, tmp_path, monkeypatch):
    Library().save_class(SchoolClass(name="4B", children=(Child(name="Zoë Muñoz"),)))
    edumath("favorites", "add", jsonl(vans | {"interest": "Zoe's camp"}))
    assert "1 class (1 student), 1 favorite" in edumath("backup", "mine.edumath").out
    assert "the library itself" in edumath("backup", Library().path).refusal
    assert edumath("favorites", "share", "hers.jsonl", "--search", "vans").status == 0
    assert json.loads((tmp_path / "hers.jsonl").read_text(encoding="utf-8"))["interest"] == "Riley's camp"

    monkeypatch.setenv("EDUMATH_HOME", str(tmp_path / "new laptop"))
    assert "not an EDUMATH backup" in edumath("restore", "hers.jsonl").refusal
    assert "Restored 1 class" in edumath("restore", "mine.edumath").out
    assert edumath("favorites", "list", "--json").records[0]["interest"] == "Zoe's camp"
