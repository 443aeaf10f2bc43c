"""The OASIS process, and the model calls that we make for it."""

import json
import os
import subprocess
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from mirofish_core.models.dialect import Ask
from mirofish_core.models.errors import Unusable
from mirofish_core.models.meter import chat_tokens, tool_tokens
from mirofish_core.models.prompts import Chat
from mirofish_core.models.replies import Reply
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Platform

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

CHILD = Path(__file__).with_name("child.py")
ANSWER_TOKENS = 500
REQUEST_TOKENS = 5_000
# All that the child inherits. No key, and nothing that would turn a tracing service on.
INHERITED = (
    "PATH",
    "HOME",
    "USERPROFILE",
    "SYSTEMROOT",
    "TEMP",
    "TMP",
    "TMPDIR",
    "LD_LIBRARY_PATH",
)


class AgentCall(BaseModel):
    """One request to an OASIS platform. The model chose `argument`, so it may be anything."""

    user: int
    action: str
    argument: Any
    result: dict[str, Any]


class Played(BaseModel):
    """One platform's round. `failures` has an entry for each turn, empty where it went well."""

    calls: list[AgentCall]
    failures: list[str]


class Bridge:
    """OASIS writes its own logs and databases in `folder`."""

    def __init__(self, python: Path, folder: Path, gateway: "Gateway") -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._gateway = gateway
        self._log = folder / "oasis.log"
        self._lock = threading.Lock()
        self._fatal: BaseException | None = None
        environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
        with self._log.open("wb") as log:
            self._child = subprocess.Popen(
                [python, "-I", "-X", "utf8", CHILD],
                cwd=folder,
                env=environment | {"OASIS_DB_PATH": "reddit.db", "HF_HUB_OFFLINE": "1"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )

    def order(self, kind: str, **details: Any) -> dict[Platform, Played]:
        """Send an order, and answer OASIS's calls to the model until it is carried out."""
        self._send(type=kind, **details)
        for line in self._child.stdout or ():
            message = json.loads(line)
            if message["type"] == "ask":
                reply = self._gateway.relay(self._ask(message["messages"], message["tools"]))
                reply.add_done_callback(partial(self._answer, message["id"]))
            elif self._fatal:
                raise self._fatal
            else:
                return {name: Played(**played) for name, played in message["sites"].items()}
        self._child.wait()
        last = self._log.read_text(encoding="utf-8", errors="replace").strip().rpartition("\n")[2]
        raise UserError(
            f"OASIS ended unexpectedly: {last[:300] or 'it gave no reason'}. Its output is in "
            f"{self._log}. `mirofish oasis install` makes an environment that is known to work."
        )

    def close(self) -> None:
        self._child.kill()
        with self._lock:
            self._child.communicate()

    def _ask(self, chat: Chat, tools: list[dict[str, Any]]) -> Ask:
        room = min(self._gateway.context_tokens, REQUEST_TOKENS) - ANSWER_TOKENS
        return Ask(
            "oasis_agent", recent(chat, room - tool_tokens(tools)), None, ANSWER_TOKENS, 0.8, tools
        )

    def _answer(self, number: int, call: "Future[Reply]") -> None:
        """OASIS would swallow a bad key or the spending cap, so `order` raises them itself."""
        if error := call.exception():
            self._fatal = self._fatal or (None if isinstance(error, Unusable) else error)
            self._send(type="answer", id=number, error=str(error))
        else:
            reply = call.result()
            message = {
                "role": "assistant",
                "content": reply.content,
                "tool_calls": reply.tool_calls,
            }
            self._send(type="answer", id=number, message=message)

    def _send(self, **message: Any) -> None:
        # If the child has died, `order` finds its pipe empty and says why.
        with self._lock, suppress(BrokenPipeError, ValueError):
            print(json.dumps(message), file=self._child.stdin, flush=True)


def recent(chat: Chat, tokens: int) -> Chat:
    """The system message and the latest whole turns that fit. OASIS would resend them all."""
    # Some servers refuse the empty message that camel leaves after each tool call.
    system, *history = (m for m in chat if m.get("content") or m.get("tool_calls"))
    starts = [index for index, message in enumerate(history) if message["role"] == "user"]
    fits = (s for s in starts if chat_tokens([system, *history[s:]]) <= tokens)
    return [system, *history[next(fits, starts[-1]) :]]
