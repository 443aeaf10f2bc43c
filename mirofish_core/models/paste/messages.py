"""Fitting the requests that wait into as few messages as a chat assistant will take."""

import json
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from mirofish_core.models.prompts import Request
from mirofish_core.workspace.files import digest

MOST_CHARACTERS = 30_000
MOST_ANSWER_TOKENS = 4_000
LABEL_PATTERN = r"r[0-9a-f]{7}"
PREAMBLE = Path(__file__).with_name("preamble.txt").read_text(encoding="utf-8").strip()
# Servers are told that every field is required, but an assistant may leave the empty ones out.
_FOR_SERVERS = re.compile(r',"required":\[[^]]*\]|,"title":"\w+"|"default":(""|0),')


@dataclass(frozen=True)
class Unanswered:
    """One request, or `numbered` items that may be spread over several.

    `build` makes the request for some of the `keys`, under which the answers are stored.
    """

    keys: Sequence[str]
    build: Callable[[Sequence[str]], Request[Any]]
    tokens_each: int
    numbered: bool = False

    @property
    def label(self) -> str:
        """It depends on the content alone, so no answer can be taken for another request's."""
        return "r" + digest(list(self.keys))[:7]

    @property
    def request(self) -> Request[Any]:
        return self.build(self.keys)

    @property
    def private(self) -> bool:
        return self.first(1).request.prompt.private

    def first(self, count: int) -> "Unanswered":
        return replace(self, keys=self.keys[:count])


@dataclass
class PasteMessage:
    parts: list[Unanswered] = field(default_factory=list)

    @property
    def private(self) -> bool:
        return any(part.private for part in self.parts)

    @property
    def text(self) -> str:
        kinds: dict[tuple[str, str], dict[str, Request[Any]]] = {}
        for part in self.parts:
            request = part.request
            kind = request.prompt.name, request.prompt.version
            kinds.setdefault(kind, {})[part.label] = request
        form = ", ".join(f'"{label}": <its answer>' for kind in kinds.values() for label in kind)
        closing = (
            "# Your reply\n\nReply with one JSON object in one code block. It holds the answer to "
            f"each request, in the form that its instructions give, under its label:\n{{{form}}}\n"
            "Write it compactly, without indentation."
        )
        return "\n\n".join([PREAMBLE, *map(_section, kinds.values()), closing]) + "\n"

    def has_room_for(self, part: Unanswered) -> bool:
        # An assistant that has read a secret may let it colour what it writes for the public.
        if self.parts and part.private != self.private:
            return False
        parts = [*self.parts, part]
        tokens = sum(each.tokens_each * len(each.keys) for each in parts)
        # An answer that cannot be divided gets a message to itself, however long it is.
        alone = len(parts) == 1 and len(part.keys) == 1
        if tokens > MOST_ANSWER_TOKENS and not alone:
            return False
        return len(PasteMessage(parts).text) <= MOST_CHARACTERS

    def take(self, part: Unanswered) -> Unanswered:
        """Add as many of its items as fit, and return the rest."""
        counts = range(1, len(part.keys) + 1)
        fitting = bisect_left(counts, True, key=lambda n: not self.has_room_for(part.first(n)))
        if fitting:
            self.parts.append(part.first(fitting))
        return replace(part, keys=part.keys[fitting:])


def packed(waiting: Iterable[Unanswered]) -> list[PasteMessage]:
    """Each item must fit a message on its own. Items go last, to fill the room that is left.

    Private messages come after the public ones.
    """
    messages: list[PasteMessage] = []
    for part in sorted(waiting, key=lambda each: (each.private, each.numbered)):
        for message in messages:
            part = message.take(part)
        while part.keys:
            messages.append(PasteMessage())
            part = messages[-1].take(part)
    return messages


def _section(requests: dict[str, Request[Any]]) -> str:
    """Requests of one prompt, with the paragraphs that they all start with written once."""
    texts = [_paragraphs(request) for request in requests.values()]
    columns = zip(*(text[:-1] for text in texts), strict=False)
    shared = [same[0] for same in takewhile(lambda column: len(set(column)) == 1, columns)]
    prompt = next(iter(requests.values())).prompt
    schema = _FOR_SERVERS.sub(
        "", json.dumps(prompt.schema, separators=(",", ":"), ensure_ascii=False)
    )
    blocks = [f"# Instructions for {', '.join(requests)}", f"JSON schema of an answer: {schema}"]
    blocks += shared
    for label, text in zip(requests, texts, strict=True):
        blocks += [f"## Request {label}" * (len(requests) > 1), *text[len(shared) :]]
    return "\n\n".join(filter(None, blocks))


def _paragraphs(request: Request[Any]) -> list[str]:
    turns = [
        "You answered: " * (turn["role"] == "assistant") + turn["content"] for turn in request.chat
    ]
    return "\n\n".join(turns).split("\n\n")
