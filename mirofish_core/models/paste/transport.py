"""The transport of paste mode. It checks what was pasted, and collects what must still be asked.

Nothing waits in memory: the task ends with `PasteNeeded`, and runs again after each paste.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from mirofish_core.jobs.progress import Progress
from mirofish_core.jobs.status import PasteNeeded
from mirofish_core.models.batches import Batch
from mirofish_core.models.errors import TooLong, Unusable, fallback_notice
from mirofish_core.models.parsing import parse_json
from mirofish_core.models.paste.messages import PasteMessage, Unanswered, packed
from mirofish_core.models.paste.replies import ASKED, PASTED
from mirofish_core.models.prompts import A, Prompt, Request, corrected
from mirofish_core.models.store import AnswerStore, Gathering
from mirofish_core.workspace.settings import PASTE

# A full message and its answer.
CONTEXT_TOKENS = 12_000
TRIES = 2


class PasteTransport:
    context_tokens = CONTEXT_TOKENS

    def __init__(self, store: AnswerStore, progress: Progress) -> None:
        self._store = store
        self._progress = progress
        self._waiting: dict[str, Unanswered] = {}
        self._given_up: dict[str, str] = {}
        self._failed: list[str] = []

    def model(self, prompt: Prompt[Any]) -> str:
        return PASTE

    def fetch(self, key: str, request: Request[A], on_text: Callable[[str], None] | None) -> A:
        answer, problems = self._pasted(key, request.prompt)
        if answer is not None:
            return answer
        if len(problems) >= TRIES:
            self._failed.append(key)
            raise problems[-1]
        self._wait_for(_fitting(_single(key, request, problems)))
        raise _needed()

    def fetch_all(self, missing: list[tuple[str, Request[A]]], answers: Gathering) -> None:
        parts = []
        for key, request in missing:
            problems = self._settle(key, request.prompt, answers)
            if problems is not None:
                parts.append(_single(key, request, problems))
        parts = [part for part in parts if self._can_be_asked(part)]
        for part in parts:
            self._wait_for(part)
        if parts:
            raise _needed()

    def fetch_each(
        self, batch: Batch, missing: list[tuple[str, object]], per_call: int, answers: Gathering
    ) -> None:
        """`per_call` is ignored: a message takes as many items as it has room for."""
        items = dict(missing)

        def build(keys: Sequence[str]) -> Request[Any]:
            return batch.request([items[key] for key in keys])

        part = Unanswered([], build, batch.prompt.usual_tokens, numbered=True)
        keys = [
            key
            for key in items
            if self._settle(key, batch.prompt, answers) is not None
            and self._can_be_asked(replace(part, keys=[key]))
        ]
        if keys:
            self._wait_for(replace(part, keys=keys))
            raise _needed()

    def messages(self) -> list[PasteMessage]:
        """Their labels are remembered, so that an answer is recognised whenever it arrives."""
        # Threads ask in any order, and the same work must give the same messages.
        order = sorted(
            self._waiting.values(), key=lambda p: (p.first(1).request.prompt.name, p.label)
        )
        messages = packed(order)
        self._store.put(
            {
                ASKED + part.label: json.dumps([part.numbered, list(part.keys)])
                for message in messages
                for part in message.parts
            }
        )
        return messages

    def forget_fallbacks(self) -> None:
        if not self._waiting:  # Otherwise the task is not over, and would ask for them for ever.
            self._store.set_aside(PASTED + key for key in self._given_up)

    def close(self) -> None:
        if not self._waiting:  # As at an endpoint, a later task asks afresh for what was an error.
            self._store.set_aside(PASTED + key for key in self._failed)
        if problems := list(self._given_up.values()):
            self._progress.notice(fallback_notice(len(problems), problems[-1]))

    def _wait_for(self, part: Unanswered) -> None:
        self._waiting[part.label] = part

    def _pasted(self, key: str, prompt: Prompt[A]) -> tuple[A | None, list[Unusable]]:
        """The first usable answer that was pasted, and what was wrong with those before it."""
        problems: list[Unusable] = []
        for text in json.loads(self._store.get([PASTED + key]).get(PASTED + key, "[]")):
            try:
                return parse_json(text, prompt.answer), problems
            except Unusable as error:
                problems.append(error)
        return None, problems

    def _settle(self, key: str, prompt: Prompt[Any], answers: Gathering) -> list[Unusable] | None:
        """Keep its answer or give it up. If it must be asked, the problems so far."""
        answer, problems = self._pasted(key, prompt)
        if answer is not None:
            answers.keep({key: answer.model_dump_json()})
        elif len(problems) >= TRIES:
            self._given_up[key] = str(problems[-1])
        else:
            return problems
        return None

    def _can_be_asked(self, part: Unanswered) -> bool:
        try:
            return bool(_fitting(part))
        except TooLong as error:
            self._given_up[part.keys[0]] = str(error)
            return False


def _single(key: str, request: Request[Any], problems: list[Unusable]) -> Unanswered:
    if problems:
        request = replace(request, chat=corrected(request.chat, problems[-1]))
    return Unanswered([key], lambda keys: request, request.prompt.usual_tokens)


def _fitting(part: Unanswered) -> Unanswered:
    if not PasteMessage().has_room_for(part):
        raise TooLong("the request is too long for one pasted message")
    return part


def _needed() -> PasteNeeded:
    return PasteNeeded("This needs an answer from a chat assistant.")
