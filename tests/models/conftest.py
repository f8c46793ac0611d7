import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.models.mock_server import serving
from worksheets.models import connection
from worksheets.models.entries import find_entry
from worksheets.models.installing import fetch_safetensors
from worksheets.models.jobs import Job


@pytest.fixture(scope="session")
def small_model_folder(models_folder):
    """The 135M as its publisher gives it."""
    folder = models_folder / "smollm2-135m-safetensors"
    fetch_safetensors(find_entry("smollm2-135m").sources[0], folder, Job())
    return folder


class Hub(ThreadingHTTPServer):
    """Answers as huggingface.co does: a large file is described on a redirect to its storage."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), HubHandler)
        self.files = {}
        self.refusals = {}
        self.requests = []
        self.drop_after = None
        self.honours_range = True
        self.damages = False

    def publish(self, repo, name, content):
        self.files[f"/{repo}/resolve/main/{name}"] = content

    def handle_error(self, request, client_address):
        """A cancelled download hangs up."""


class HubHandler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def start(self, status, headers):
        self.send_response(status)
        for name, value in {"Content-Length": 0, **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()

    def do_GET(self):
        hub, path = self.server, self.path.removeprefix("/storage")
        hub.requests.append((self.command, self.path, dict(self.headers)))
        repo = path[1:].partition("/resolve/")[0]
        if repo in hub.refusals or path not in hub.files:
            self.start(*hub.refusals.get(repo, (404, {})))
            return
        content = hub.files[path]
        if len(content) > 10_000 and path == self.path:
            etag = f'"{hashlib.sha256(content).hexdigest()}"'
            self.start(
                302, {"Location": f"/storage{path}", "X-Linked-Size": len(content), "X-Linked-ETag": etag}
            )
            return
        blob = hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
        first = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.honours_range else 0
        etag = blob if path == self.path else "f" * 64
        self.start(206 if first else 200, {"Content-Length": len(content) - first, "ETag": f'"{etag}"'})
        if self.command == "GET":
            self.wfile.write((content[::-1] if hub.damages else content)[first:][: hub.drop_after])

    do_HEAD = do_GET


@pytest.fixture
def hub(monkeypatch):
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.delenv("HF_TOKEN", raising=False)
        yield server
        server.shutdown()


@pytest.fixture
def pauses(monkeypatch):
    """The seconds that a connection waited before each further try, which here take no time."""
    waited = []

    async def note(seconds):
        waited.append(seconds)

    monkeypatch.setattr(connection, "sleep", note)
    return waited


@pytest.fixture
def server(pauses, monkeypatch):
    monkeypatch.delenv("EDUMATH_API_KEY", raising=False)
    with serving() as server:
        yield server
