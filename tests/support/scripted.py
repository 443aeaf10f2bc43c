"""An OpenAI-compatible server on loopback whose answers a test decides."""

import json
import pkgutil
import threading
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import import_module
from pathlib import Path

import mirofish_core
from tests.support import answers

KEY = "sk-scripted-0123456789"


@dataclass
class Raw:
    """A reply sent exactly as given. A `body` that is not a string is sent as JSON."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(content, finish_reason="stop", usage=None, **message):
    choice = {"message": {"content": content, **message}, "finish_reason": finish_reason}
    return Raw({"choices": [choice], "usage": usage})


def refusal(status, message, **headers):
    return Raw({"error": {"message": message}}, status, headers)


@dataclass
class Asked:
    body: dict
    headers: dict

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def user(self):
        return self.body["messages"][-1]["content"]

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def prompt(self):
        """The prompt file's name: from the schema or, failing that, from its wording."""
        if schema := self.body.get("response_format", {}).get("json_schema"):
            return schema["name"]
        shared = {name: sum(p in self.text for p in parts) for name, parts in _wordings().items()}
        return max(shared, key=shared.get, default="")


@cache
def _wordings():
    files = Path(mirofish_core.__file__).parent.rglob("prompts/*.txt")
    return {
        file.stem: [line for line in file.read_text("utf-8").splitlines() if len(line) > 30]
        for file in files
    }


def competent_answers():
    modules = (f"{answers.__name__}.{m.name}" for m in pkgutil.iter_modules(answers.__path__))
    return {name: f for module in modules for name, f in import_module(module).ANSWERS.items()}


class ScriptedModel:
    """`answers` maps a prompt's name to a function of `Asked` that gives a dict, text or `Raw`.

    `intercept`, if set, sees every request first; it returns None to let one through.
    """

    def __init__(self):
        self.answers = competent_answers()
        self.intercept = None
        self.requests = []
        self.tunnels = []
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.script = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.environment = {
            "LLM_BASE_URL": self.url,
            "LLM_MODEL_NAME": "scripted",
            "LLM_API_KEY": KEY,
        }

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def asked(self, prompt):
        return [request for request in self.requests if request.prompt == prompt]

    def reply_to(self, asked):
        self.requests.append(asked)
        answer = self.intercept(asked) if self.intercept else None
        if answer is None and asked.prompt not in self.answers:
            return refusal(404, f"no script for the prompt {asked.prompt!r}")
        answer = self.answers[asked.prompt](asked) if answer is None else answer
        if isinstance(answer, Raw):
            return answer
        text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        if asked.body.get("stream"):
            return _streamed(text)
        usage = {"prompt_tokens": len(asked.text) // 4, "completion_tokens": len(text) // 4 + 1}
        return completion(text, usage=usage)


def _streamed(text):
    pieces = (
        {"choices": [{"delta": {"content": text[i : i + 12]}}]} for i in range(0, len(text), 12)
    )
    body = "".join(f"data: {json.dumps(piece)}\n\n" for piece in pieces) + "data: [DONE]\n\n"
    return Raw(body, headers={"Content-Type": "text/event-stream"})


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except ConnectionError:  # Tests kill workers in the middle of a call.
            return

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self._send(self.server.script.reply_to(Asked(body, dict(self.headers))))

    def do_CONNECT(self):
        """As a proxy that is asked for a tunnel. It opens none."""
        self.server.script.tunnels.append(dict(self.headers))
        self._send(refusal(403, "no tunnels"))

    def do_GET(self):
        self._send(Raw({"data": [{"id": "scripted"}, {"id": "another"}]}))

    def _send(self, reply):
        data = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for name, value in ({"Content-Type": "application/json"} | reply.headers).items():
            self.send_header(name.replace("_", "-"), value)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        return
