"""The way to a language model: concurrent calls, validated answers, each stored before use."""

import asyncio
import json
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, TypeVar

from mirofish_core.jobs.progress import Progress
from mirofish_core.models.batches import Batch
from mirofish_core.models.dialect import Ask
from mirofish_core.models.endpoint import Address, Endpoint
from mirofish_core.models.errors import EndpointError, TooLong, Unusable
from mirofish_core.models.meter import Meter, chat_tokens
from mirofish_core.models.parsing import parse_answer
from mirofish_core.models.prompts import A, Prompt, Prose, Request
from mirofish_core.models.replies import Reply
from mirofish_core.models.store import AnswerStore, Gathering
from mirofish_core.workspace.settings import Settings

T = TypeVar("T")
Counted = Callable[[int, int], None]

FALLBACK = json.dumps(None)
MOST_FAILURES_IN_A_ROW = 12
SHRINKING_SCALES = (1.0, 0.5, 0.25, 0.1, 0.04)


class Gateway:
    """Its methods block, and any thread may call them. The calls run on a loop of its own."""

    def __init__(
        self, settings: Settings, store: AnswerStore, progress: Progress, step: str = ""
    ) -> None:
        self.context_tokens = settings.llm_context_tokens
        self._store = store
        self._progress = progress
        self._meter = Meter(settings, store, step)
        main, boost = Address.main(settings), Address.boost(settings)
        self._main = Endpoint(main, settings, self._meter)
        self._boost = self._main if boost == main else Endpoint(boost, settings, self._meter)
        self._fallbacks: list[str] = []
        self._last_failure = ""
        self._failures_in_a_row = 0
        # Holds a request through its second try, so a hopeless model shows before all are sent.
        self._under_way = asyncio.Semaphore(2 * settings.llm_concurrency)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def ask(self, request: Request[A], on_text: Callable[[str], None] | None = None) -> A:
        """An answer that the caller cannot do without. `on_text` gets the text so far."""
        key = self._key(request)
        if (stored := self._store.get([key]).get(key, FALLBACK)) == FALLBACK:
            try:
                answer = self._wait(self._obtain(request, on_text))
            except Unusable as error:
                raise type(error)(
                    f"The model gave no usable answer: {error}. Try again, or try a stronger model."
                ) from None
            if (stored := self._store.put({key: answer.model_dump_json()})[key]) == FALLBACK:
                return answer
        return request.prompt.answer.model_validate_json(stored)

    def ask_fitting(
        self, build: Callable[[float], Request[A]], on_text: Callable[[str], None] | None = None
    ) -> A:
        """Like `ask`, but builds the request again at a smaller scale while it is too long."""
        requests = [build(scale) for scale in SHRINKING_SCALES]
        stored = self._store.get(self._key(request) for request in requests)
        *larger, smallest = [r for r in requests if self._key(r) in stored] or requests
        for request in larger:
            try:
                return self.ask(request, on_text)
            except TooLong:
                continue
        return self.ask(smallest, on_text)

    def ask_all(
        self, requests: Sequence[Request[A]], counted: Counted | None = None
    ) -> list[A | None]:
        """Answers in the order of the requests. None, stored like any answer, is a fallback."""
        keys = [self._key(request) for request in requests]
        answers = Gathering(self._store, keys, counted)

        async def fetch(key: str, request: Request[A]) -> None:
            try:
                answer = (await self._obtain(request)).model_dump_json()
            except Unusable as error:
                answer = self._fall_back(key, error)
            answers.keep({key: answer})

        if missing := answers.missing(zip(keys, requests, strict=True)):
            self._wait(_together(fetch(key, request) for key, request in missing))
        return [_loaded(answers[k], r.prompt) for k, r in zip(keys, requests, strict=True)]

    def ask_each(
        self,
        prompt: Prompt[A],
        items: Sequence[object],
        *,
        per_call: int,
        counted: Counted | None = None,
        **fields: Any,
    ) -> list[A | None]:
        """One answer for each item, several items to a call, stored item by item.

        The template loops over `items`, numbering them from 1, and asks for
        `{"answers": [{"n": 1, …}]}`. `prompt.max_tokens` is for one item. A call that fails is
        asked again in halves.
        """
        batch = Batch(prompt, self._endpoint(prompt).address.model, fields)
        keys = [batch.key(item) for item in items]
        answers = Gathering(self._store, keys, counted)

        async def fetch(group: list[tuple[str, object]]) -> None:
            problem = Unusable("the answer left an item out")
            try:
                request = batch.request([item for _, item in group])
                reply = await self._obtain(request, insist=len(group) == 1)
                answers.keep(batch.split(reply, [key for key, _ in group]))
            except Unusable as error:
                problem = error
            left = answers.missing(group)
            if left and len(group) == 1:
                [(key, _)] = left
                answers.keep({key: self._fall_back(key, problem)})
            elif left:
                await _together(map(fetch, _in_groups(left, (len(group) + 1) // 2)))

        if missing := answers.missing(zip(keys, items, strict=True)):
            self._wait(_together(map(fetch, _in_groups(missing, per_call))))
        return [_loaded(answers[key], prompt) for key in keys]

    def relay(self, ask: Ask) -> "Future[Reply]":
        """Send another program's call, as an agent's turn. It is metered, but not stored."""
        return asyncio.run_coroutine_threadsafe(self._boost.complete(ask), self._loop)

    def forget_fallbacks(self) -> None:
        """Let a later task ask again for what this one could not get."""
        stored = self._store.get(self._fallbacks)
        self._store.set_aside(key for key, answer in stored.items() if answer == FALLBACK)

    def close(self) -> None:
        if self._fallbacks:
            self._progress.notice(
                f"{len(self._fallbacks):,} of the model's answers could not be used, so defaults "
                f"stand in for them. The last problem: {self._last_failure}."
            )
        self._wait(_together(endpoint.close() for endpoint in {self._main, self._boost}))
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _obtain(
        self,
        request: Request[A],
        on_text: Callable[[str], None] | None = None,
        *,
        insist: bool = True,
    ) -> A:
        """Call the model and, to `insist`, once more, telling it what was wrong."""
        prompt = request.prompt
        room = self.context_tokens - chat_tokens(request.chat)
        if room < min(prompt.max_tokens, self.context_tokens // 4):
            raise TooLong("the request is longer than the context window (LLM_CONTEXT_TOKENS)")
        schema = None if prompt.answer is Prose else prompt.schema
        limit = min(prompt.max_tokens, room)
        ask = Ask(prompt.name, request.chat, schema, limit, prompt.temperature)
        async with self._under_way:
            self._give_up_if_hopeless()
            return await self._try(prompt, ask, room if insist else 0, on_text)

    async def _try(
        self, prompt: Prompt[A], ask: Ask, retry_room: int, on_text: Callable[[str], None] | None
    ) -> A:
        while True:
            reply = await self._endpoint(prompt).complete(ask, on_text)
            try:
                if reply.cut_off:
                    raise TooLong("the answer was cut off for being too long")
                # Some servers leave the content null and put the JSON with the reasoning.
                text = reply.content or (reply.reasoning if ask.schema else "")
                answer = parse_answer(text, prompt.answer)
            except Unusable as error:
                if not retry_room:
                    raise
                ask, retry_room = _corrected(ask, error, min(ask.max_tokens * 2, retry_room)), 0
            else:
                self._failures_in_a_row = 0
                return answer

    def _fall_back(self, key: str, error: Unusable) -> str:
        # A retry asks only what failed before, so failing again says little about the model.
        self._failures_in_a_row += not self._store.was_set_aside(key)
        self._last_failure = str(error)
        self._give_up_if_hopeless()
        self._fallbacks.append(key)
        self._meter.count_fallback()
        return FALLBACK

    def _give_up_if_hopeless(self) -> None:
        if self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
            raise EndpointError(
                f"The model's last {MOST_FAILURES_IN_A_ROW} answers could not be used: "
                f"{self._last_failure}. Check the model and its server, then resume."
            )

    def _endpoint(self, prompt: Prompt[Any]) -> Endpoint:
        return self._boost if prompt.boost else self._main

    def _key(self, request: Request[Any]) -> str:
        return request.key(self._endpoint(request.prompt).address.model)

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()


async def _together(work: Iterable[Awaitable[None]]) -> None:
    """Let everything end before raising, so that answers already paid for are stored."""
    for outcome in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome


def _corrected(ask: Ask, error: Unusable, max_tokens: int) -> Ask:
    *earlier, last = ask.chat
    advice = "Be much briefer." if isinstance(error, TooLong) else "Keep to the form asked for."
    content = f"{last['content']}\n\nYour first try failed: {error}. {advice}"
    chat = [*earlier, {"role": "user", "content": content}]
    return replace(ask, chat=chat, max_tokens=max_tokens)


def _in_groups(items: list[T], size: int) -> list[list[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _loaded(stored: str, prompt: Prompt[A]) -> A | None:
    return None if stored == FALLBACK else prompt.answer.model_validate_json(stored)
