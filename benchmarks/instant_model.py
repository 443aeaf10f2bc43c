"""An OpenAI-compatible server on loopback that takes no time to think, or a set time.

It runs in a process of its own and is as lean as it can be, since it shares the CPU with what is
being measured. Agents act at random, in the peer's proportions. Every other prompt gets the
answer that the tests script for it.
"""

import asyncio
import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection

from tests.support.scripted import Asked, competent_answers

MIX = {"post": 20, "like": 30, "repost": 10, "reply": 20, "follow": 10, "nothing": 10}
LENGTHS = {"post": 200, "reply": 120}
WORDS = "bus fare town shop plan vote road air cost school traffic council fair wrong wait".split()  # noqa: SIM905


def filler(chance: random.Random, characters: int) -> str:
    return " ".join(chance.choices(WORDS, k=characters // 3))[: characters - 1] + "."


def random_turn(asked: Asked) -> dict[str, object]:
    chance = random.Random(asked.text)
    shown = asked.user.count("\n[")
    schema = asked.body["response_format"]["json_schema"]["schema"]
    offered = schema["properties"]["action"]["enum"] if shown else ["post", "nothing"]
    [action] = chance.choices([*MIX], [weight * (verb in offered) for verb, weight in MIX.items()])
    text = filler(chance, LENGTHS[action]) if action in LENGTHS else ""
    return {"action": action, "target": chance.randint(min(1, shown), shown), "text": text}


@dataclass(frozen=True)
class Served:
    """One request. `characters` is its whole body; `arrived` is in seconds."""

    prompt: str
    characters: int
    arrived: float


@dataclass(frozen=True)
class Server:
    port: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/v1"

    def served(self) -> list[Served]:
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.request("GET", "/served")
        return [Served(*row) for row in json.load(connection.getresponse())]


@contextmanager
def instant_model(latency: float = 0) -> Iterator[Server]:
    command = [sys.executable, "-m", __spec__.name, str(latency)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        try:
            yield Server(int(next(child.stdout or iter(()))))
        finally:
            child.terminate()


class _Connection(asyncio.Protocol):
    def __init__(self, answers: dict, served: list, latency: float) -> None:
        self._answers, self._served, self._latency = answers, served, latency
        self._buffer = b""

    def connection_made(self, transport) -> None:
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        head, ended, body = self._buffer.partition(b"\r\n\r\n")
        length = re.search(rb"(?i)content-length: *(\d+)", head)
        if not ended or (length and len(body) < int(length[1])):
            return
        self._buffer = b""
        if length:
            loop = asyncio.get_running_loop()
            loop.call_at(loop.time() + self._latency, self._send, self._complete(body.decode()))
        else:
            self._send(self._served)

    def _complete(self, body: str) -> dict[str, object]:
        asked = Asked(json.loads(body), {})
        self._served.append((asked.prompt, len(body), time.monotonic()))
        answer = self._answers[asked.prompt](asked)
        text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        # Four characters to a token, and the schema counts: some providers charge for it.
        usage = {"prompt_tokens": len(body) // 4, "completion_tokens": len(text) // 4 + 1}
        return {
            "choices": [{"message": {"content": text}, "finish_reason": "stop"}],
            "usage": usage,
        }

    def _send(self, value: object) -> None:
        data = json.dumps(value).encode()
        head = f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(data)}"
        self._transport.write(head.encode() + b"\r\n\r\n" + data)


async def _serve(latency: float) -> None:
    answers, served = competent_answers() | {"agent_turn": random_turn}, []
    server = await asyncio.get_running_loop().create_server(
        lambda: _Connection(answers, served, latency), "127.0.0.1", 0, backlog=1_024
    )
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_serve(float(sys.argv[1])))
