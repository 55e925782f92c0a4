"""An OpenAI-compatible server on loopback that answers as its script says.

    with ScriptedServer(lambda request: "return m / M") as server:
        ...  # server.url is the base URL, and server.requests holds what came

A script returns the text for every choice, a list with one text for each choice that is to be sent,
a Response, or DROP to hang up.
"""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

DROP = object()


@dataclass
class Request:
    number: int  # from 0
    path: str
    headers: dict  # with names in lower case
    body: dict
    time: float

    @property
    def prompt(self):
        return self.body["messages"][-1]["content"] if "messages" in self.body else self.body["prompt"]


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def error(status, message="", headers=None, **fields):
    return Response({"error": {"message": message, **fields}}, status, headers or {})


def choices(request, texts, finish_reason="stop"):
    def content(text):
        return (
            {"message": {"role": "assistant", "content": text}}
            if "messages" in request.body
            else {"text": text}
        )

    return Response(
        {
            "choices": [
                {"index": index, "finish_reason": finish_reason, **content(text)}
                for index, text in enumerate(texts)
            ],
            "usage": {"prompt_tokens": 10, "completion_tokens": 5 * len(texts)},
        }
    )


class ScriptedServer(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.most_at_once = 0
        self._at_once = 0
        self._lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def respond(self, path, headers, body):
        with self._lock:
            request = Request(len(self.requests), path, headers, body, time.monotonic())
            self.requests.append(request)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            result = self.script(request)
        finally:
            with self._lock:
                self._at_once -= 1
        if isinstance(result, str):
            result = [result] * body.get("n", 1)
        return choices(request, result) if isinstance(result, list) else result


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except (ConnectionError, json.JSONDecodeError):  # tests kill their clients in mid-request
            self.close_connection = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))))
        response = self.server.respond(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
        if response is DROP:
            self.close_connection = True
            return
        content = response.body if isinstance(response.body, bytes) else json.dumps(response.body).encode()
        self.send_response(response.status)
        headers = {"content-type": "application/json", "content-length": len(content), **response.headers}
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)
        self.close_connection = headers["content-length"] != len(content)

    def log_message(self, *arguments):
        pass
