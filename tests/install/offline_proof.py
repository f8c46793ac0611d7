"""A real kit, installed where the only network is loopback, as far as a PDF and the app's page.

It takes minutes and needs Linux, so the suite leaves it out. Run: ./test.sh tests/install/offline_proof.py
"""

import json
import os
import shutil
import socketserver
import subprocess
import sys
import threading
import urllib.request
import zipfile
from importlib import metadata
from pathlib import Path

from pypdf import PdfReader

ROOT = Path(__file__).parents[2]
MODEL = "smollm2-135m"
REQUEST = "--standard 4.CE.2k --interest axolotls -n 3 --seed 1 --json"


def test_from_a_kit_to_a_pdf_with_no_network(tmp_path, models_folder):
    links = [llama_wheel_folder(tmp_path).as_uri(), os.environ.get("PIP_FIND_LINKS", "")]
    connected = os.environ | {"EDUMATH_MODELS": str(models_folder), "PIP_FIND_LINKS": " ".join(links)}
    try:
        subprocess.run(
            ["sh", ROOT / "start.sh", "kit", tmp_path / "kit", "--model", MODEL], env=connected, check=True
        )
        subprocess.run(
            ["unshare", "--map-root-user", "--net", "--mount", sys.executable, __file__],
            cwd=tmp_path,
            check=True,
        )
    finally:
        for gigabytes in ("kit", "laptop"):
            shutil.rmtree(tmp_path / gigabytes, ignore_errors=True)

    problems = [json.loads(line) for line in (tmp_path / "problems.jsonl").read_text().splitlines()]
    printed = "".join(page.extract_text() for page in PdfReader(tmp_path / "sheet.pdf").pages)
    assert len(problems) == 3
    assert any(problem["model"] == MODEL for problem in problems)
    for problem in problems:
        assert 0 < problem["score"] < 1
        assert "".join(problem["question"].split()) in "".join(printed.split())


def llama_wheel_folder(tmp_path):
    """The installed llama.cpp as a wheel, which spares ten minutes where its makers cannot be reached."""
    installed = metadata.distribution("llama-cpp-python")
    tag = installed.read_text("WHEEL").split("Tag: ")[1].split()[0]
    (folder := tmp_path / "llama").mkdir()
    with zipfile.ZipFile(folder / f"llama_cpp_python-{installed.version}-{tag}.whl", "w") as wheel:
        for file in installed.files:
            if file.parts[0].startswith("llama_cpp") and file.suffix != ".pyc":
                wheel.write(file.locate(), file)
    return folder


class Proxy(socketserver.StreamRequestHandler):
    """A school's proxy, which notes each request and answers none."""

    def handle(self):
        self.server.asked.append(self.rfile.readline().decode())


def packets_with_no_route():
    names, counts = (line.split() for line in Path("/proc/net/snmp").read_text().splitlines()[:2])
    return int(counts[names.index("OutNoRoutes")])


def on_the_laptop():
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    assert subprocess.check_output(["ip", "route"]) == b""
    stick, laptop = Path("USB stick").absolute(), Path("laptop/Ms Peña").absolute()
    (laptop / "Desktop").mkdir(parents=True)
    stick.mkdir()
    subprocess.run(["mount", "--bind", "-o", "ro,noexec", "kit", stick], check=True)
    proxy = socketserver.TCPServer(("127.0.0.1", 0), Proxy)
    proxy.asked = []
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{proxy.server_address[1]}"
    # Only Python itself is lent: no package, model, cache or setting of the connected computer.
    variables = {
        "PATH": f"{sys.base_prefix}/bin:/usr/bin:/bin",
        "HOME": str(laptop),
        **dict.fromkeys(["http_proxy", "https_proxy", "PIP_INDEX_URL", "PIP_FIND_LINKS"], address),
    }

    def start(folder, *arguments):
        command = ["sh", folder / "start.sh", *arguments]
        return subprocess.run(command, env=variables, stdout=subprocess.PIPE, text=True, check=True).stdout

    Path("problems.jsonl").write_text(start(stick, "generate", *REQUEST.split()))
    subprocess.run(["umount", stick], check=True)

    app = laptop / ".local/share/EDUMATH/app"
    assert str(app / "start.sh") in (laptop / "Desktop/EDUMATH.desktop").read_text()
    start(app, "worksheet", "problems.jsonl", "-o", "sheet.pdf")
    with subprocess.Popen(
        [app / "start.sh", "--no-browser"], env=variables, stdout=subprocess.PIPE
    ) as server:
        try:
            url = server.stdout.readline().decode().split()[-1]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"EDUMATH" in direct.open(url, timeout=120).read()
            print(start(app, "doctor"))
        finally:
            server.terminate()
    assert (proxy.asked, packets_with_no_route()) == ([], 0), (proxy.asked, packets_with_no_route())


if __name__ == "__main__":
    on_the_laptop()
