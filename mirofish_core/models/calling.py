"""The transport to an endpoint: concurrent calls, a second try, and then a fallback."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, TypeVar

from mirofish_core.jobs.progress import Progress
from mirofish_core.models.address import Address
from mirofish_core.models.batches import Batch
from mirofish_core.models.dialect import Ask
from mirofish_core.models.endpoint import Endpoint
from mirofish_core.models.errors import EndpointError, Moderated, TooLong, Unusable, fallback_notice
from mirofish_core.models.meter import Meter, chat_tokens
from mirofish_core.models.parsing import parse_answer
from mirofish_core.models.prompts import A, Prompt, Prose, Request, corrected
from mirofish_core.models.replies import Reply
from mirofish_core.models.store import FALLBACK, AnswerStore, Gathering
from mirofish_core.workspace.settings import Settings

T = TypeVar("T")

MOST_FAILURES_IN_A_ROW = 12


class EndpointTransport:
    """Its methods block, and any thread may call them. The calls run on a loop of its own."""

    def __init__(
        self, settings: Settings, store: AnswerStore, progress: Progress, step: str
    ) -> None:
        self.context_tokens = settings.llm_context_tokens
        self._store = store
        self._progress = progress
        self._meter = Meter(settings, store, step)
        main, boost = Address.main(settings), Address.boost(settings)
        self._main = Endpoint(main, settings, self._meter, store)
        self._boost = self._main if boost == main else Endpoint(boost, settings, self._meter, store)
        self._fallbacks: list[str] = []
        self._last_failure = ""
        self._failures_in_a_row = 0
        # Holds a request through its second try, so a hopeless model shows before all are sent.
        self._under_way = asyncio.Semaphore(2 * settings.llm_concurrency)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def model(self, prompt: Prompt[Any]) -> str:
        return self._endpoint(prompt).address.model

    def fetch(self, key: str, request: Request[A], on_text: Callable[[str], None] | None) -> A:
        return self._wait(self._obtain(request, on_text))

    def fetch_all(self, missing: list[tuple[str, Request[A]]], answers: Gathering) -> None:
        async def fetch(key: str, request: Request[A]) -> None:
            try:
                answer = (await self._obtain(request)).model_dump_json()
            except Unusable as error:
                answer = self._fall_back(key, error)
            answers.keep({key: answer})

        self._wait(_together(fetch(key, request) for key, request in missing))

    def fetch_each(
        self, batch: Batch, missing: list[tuple[str, object]], per_call: int, answers: Gathering
    ) -> None:
        """A call that fails is asked again in halves."""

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

        self._wait(_together(map(fetch, _in_groups(missing, per_call))))

    def relay(self, ask: Ask) -> "Future[Reply]":
        return asyncio.run_coroutine_threadsafe(self._boost.complete(ask), self._loop)

    def forget_fallbacks(self) -> None:
        stored = self._store.get(self._fallbacks)
        self._store.set_aside(key for key, answer in stored.items() if answer == FALLBACK)

    def close(self) -> None:
        if self._fallbacks:
            self._progress.notice(fallback_notice(len(self._fallbacks), self._last_failure))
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
        ask = Ask(prompt.name, request.chat, schema, limit, prompt.temperature, room=room)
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
                limit, retry_room = min(ask.max_tokens * 2, retry_room), 0
                ask = replace(ask, chat=corrected(ask.chat, error), max_tokens=limit)
            else:
                self._failures_in_a_row = 0
                return answer

    def _fall_back(self, key: str, error: Unusable) -> str:
        # A retry asks only what failed before, so failing again says little about the model.
        # Nor does moderation, and stopping for it would stop every resume at the same place.
        if not (isinstance(error, Moderated) or self._store.was_set_aside(key)):
            self._failures_in_a_row += 1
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

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()


async def _together(work: Iterable[Awaitable[None]]) -> None:
    """Let everything end before raising, so that answers already paid for are stored."""
    for outcome in await asyncio.gather(*work, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome


def _in_groups(items: list[T], size: int) -> list[list[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
