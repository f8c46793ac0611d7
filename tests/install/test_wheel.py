import json
import os
import subprocess
import sys
from pathlib import Path

from pypdf import PdfReader

ROOT = Path(__file__).parents[2]


def test_a_built_wheel_makes_a_worksheet_outside_the_checkout(tmp_path):
    site = tmp_path / "site"

    def python(*arguments, cwd=tmp_path):
        variables = {**os.environ, "PYTHONPATH": str(site), "PYTHONUTF8": "1"}
        return subprocess.check_output([sys.executable, *arguments], cwd=cwd, env=variables, encoding="utf-8")

    python("-m", "hatchling", "build", "--target=wheel", f"--directory={tmp_path}", cwd=ROOT)
    python("-m", "pip", "install", "--no-deps", "--no-index", f"--target={site}", *tmp_path.glob("*.whl"))
    assets = python("-c", "from worksheets.paths import ASSETS; print(ASSETS)")
    assert Path(assets.strip()).is_relative_to(site)

    [edumath] = site.glob("bin/edumath") if os.name != "nt" else site.glob("*/edumath.exe")
    request = "--standard 4.CE.2k --interest soccer -n 3 --seed 1 --model none --no-filter --json"
    problems = python(edumath, "generate", *request.split())
    (tmp_path / "problems.jsonl").write_text(problems, encoding="utf-8")
    python(edumath, "worksheet", "problems.jsonl", "-o", "sheet.pdf", "--key", "key.pdf")

    def printed(name):
        return "".join("".join(page.extract_text().split()) for page in PdfReader(tmp_path / name).pages)

    assert len(problems.splitlines()) == 3
    for problem in map(json.loads, problems.splitlines()):
        assert "".join(problem["question"].split()) in printed("sheet.pdf")
        assert "".join(problem["answer"].split()) in printed("key.pdf")
