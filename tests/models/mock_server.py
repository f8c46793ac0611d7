"""An OpenAI-compatible server on loopback, whose replies and faults a test scripts."""

import json
import math
import select
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class MockServer(ThreadingHTTPServer):
    """`prefill` is what it does with a begun reply: continue, echo, ignore or refuse."""

    request_queue_size = 64

    def __init__(self, answer=lambda request: "Hello there.", prefill="continue", odds=None, key=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.prefill, self.odds, self.key = answer, prefill, odds, key
        self.models, self.faults, self.requests, self.keys = ["/models/mock.gguf"], [], [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        # Released each time that a request begins to hang, and each time that its client gives it up.
        self.hanging, self.hung_up = threading.Semaphore(0), threading.Semaphore(0)

    def sent(self):
        return json.dumps(self.requests, ensure_ascii=False).lower()

    def switch_off(self):
        self.shutdown()
        self.server_close()


@contextmanager
def serving(**options):
    with MockServer(**options) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def last_asked(request):
    return next(turn["content"] for turn in reversed(request["messages"]) if turn["role"] == "user")


def begun(request):
    return request["messages"][-1]["content"] if request["messages"][-1]["role"] == "assistant" else ""


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        if self._lacks_the_key():
            return self._refuse(401)
        found = self.path == "/v1/models" and self.server.models
        return self._send(200 if found else 404, json.dumps({"data": [{"id": name} for name in found or []]}))

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.keys.append(self.headers["Authorization"])
        fault = 401 if self._lacks_the_key() else server.faults.pop(0) if server.faults else None
        if fault == "silent":
            return self._hang()
        if isinstance(fault, int):
            return self._refuse(fault)
        if isinstance(fault, bytes):
            return self.wfile.write(fault)
        if fault in ("no body", "page"):
            return self._send(200, "<html>Blocked</html>" * (fault == "page"))
        if begun(request) and server.prefill == "refuse":
            return self._send(400, "{}")
        if "Count from 1" in last_asked(request):
            text = "1, 2" if server.prefill == "ignore" else " 7,"
        else:
            text = "" if fault == "empty" else server.answer(request)
        text = begun(request) * (server.prefill == "echo") + text
        if request.get("stream") and fault != "not streamed":
            return self._stream(text, fault)
        choice = {"message": {"content": text}, "finish_reason": "stop"}
        if request.get("logprobs") and server.odds:
            top = [{"token": token, "logprob": math.log(p)} for token, p in server.odds(request).items()]
            choice["logprobs"] = {"content": [top[0] | {"top_logprobs": top}]}
        return self._send(200, json.dumps({"choices": [choice]}))

    def _lacks_the_key(self):
        return self.server.key and self.headers["Authorization"] != f"Bearer {self.server.key}"

    def _refuse(self, status):
        self._send(status, json.dumps({"error": f"No good: {self.headers['Authorization']}"}))

    def _hang(self):
        self.server.hanging.release()
        if select.select([self.connection], [], [], 60)[0]:
            self.server.hung_up.release()

    def _stream(self, text, fault):
        choices = [{"delta": {"content": text[at : at + 5]}} for at in range(0, len(text), 5)]
        choices.append({"delta": {}, "finish_reason": "stop"})
        events = [f"data: {json.dumps({'choices': [each]}, ensure_ascii=False)}\n\n" for each in choices]
        body = "".join(events) + "data: [DONE]\n\n"
        if fault == "stalls":
            self._send(200, "".join(events[:-1]), "text/event-stream", missing=99)
            self._hang()
            return
        cut = {"cut off": events[0], "torn": events[0] + events[-1][:20], "dropped": events[0]}
        self._send(200, cut.get(fault, body), "text/event-stream", missing=99 * (fault == "dropped"))

    def _send(self, status, body, kind="application/json", missing=0):
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body.encode()) + missing))
            if status == 429:
                self.send_header("Retry-After", "7")
            self.end_headers()
            self.wfile.write(body.encode())
