"""The whole road: `start.sh kit`, then every wheel installed with no network, then a PDF.

It takes minutes, so the suite leaves it out. Run: ./test.sh tests/install/offline_proof.py
"""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_a_whole_kit_installs_and_prints_with_no_network(
    tmp_path, small_model_path, wheel_of, offline_laptop
):
    # Where llama.cpp's makers cannot be reached, this spares ten minutes of compiling.
    links = [wheel_of("llama-cpp-python").parent.as_uri(), os.environ.get("PIP_FIND_LINKS", "")]
    connected = {"EDUMATH_MODELS": str(small_model_path.parent), "PIP_FIND_LINKS": " ".join(links)}
    command = ["sh", ROOT / "start.sh", "kit", tmp_path / "kit", "--model", small_model_path.stem]
    subprocess.run(command, env=os.environ | connected, check=True)
    offline_laptop()
