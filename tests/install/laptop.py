"""What a teacher does with ./kit. The `offline_laptop` fixture runs it in namespaces of its own."""

import socketserver
import subprocess
import sys
import threading
import urllib.request
from pathlib import Path

REQUEST = "--standard 4.CE.2k --interest axolotls -n 3 --seed 1 --json"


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
            Path("doctor.jsonl").write_text(start(app, "doctor", "--json"))
        finally:
            server.terminate()
    assert (proxy.asked, packets_with_no_route()) == ([], 0), (proxy.asked, packets_with_no_route())


if __name__ == "__main__":
    on_the_laptop()
