import json
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from pypdf import PdfReader

UNSHARE = ["unshare", "--map-root-user", "--net", "--mount"]


@pytest.fixture
def wheel_of(tmp_path):
    """Makes an installed package into a wheel again, with `extra` files in it."""

    def repack(name, extra=None):
        installed = metadata.distribution(name)
        module, tag = name.replace("-", "_"), installed.read_text("WHEEL").split("Tag: ")[1].split()[0]
        path = tmp_path / "repacked" / f"{module}-{installed.version}-{tag}.whl"
        path.parent.mkdir(exist_ok=True)
        with zipfile.ZipFile(path, "w") as wheel:
            for file in installed.files:
                if file.parts[0] != ".." and file.suffix != ".pyc":
                    wheel.write(file.locate(), file)
            for file, text in (extra or {}).items():
                wheel.writestr(file, text)
        return path

    return repack


@pytest.fixture
def offline_laptop(tmp_path, small_model_path):
    """Takes tmp_path/kit to a laptop whose only network is loopback, and checks what comes of it."""
    if not (shutil.which("unshare") and shutil.which("ip")) or subprocess.call([*UNSHARE, "true"]):
        pytest.skip("needs Linux, with unshare, ip and the right to make namespaces")

    def records(name):
        return [json.loads(line) for line in (tmp_path / name).read_text().splitlines()]

    def install_and_print():
        subprocess.run(
            [*UNSHARE, sys.executable, Path(__file__).with_name("laptop.py")], cwd=tmp_path, check=True
        )
        problems = records("problems.jsonl")
        printed = "".join(page.extract_text() for page in PdfReader(tmp_path / "sheet.pdf").pages)
        assert len(problems) == 3
        assert small_model_path.stem in {problem["model"] for problem in problems}
        for problem in problems:
            assert 0 < problem["score"] < 1
            assert "".join(problem["question"].split()) in "".join(printed.split())
        working = {finding["check"] for finding in records("doctor.jsonl") if finding["status"] == "ok"}
        assert working >= {"llama.cpp", "model", "filter"}

    yield install_and_print
    for gigabytes in ("kit", "laptop"):
        shutil.rmtree(tmp_path / gigabytes, ignore_errors=True)
