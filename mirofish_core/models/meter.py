"""Counts every call against the project's cap, before it is sent and after."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from mirofish_core.models.prompts import Chat
from mirofish_core.models.replies import Reply, TokenUsage
from mirofish_core.models.spending import Spent, check_cap, count_tokens, price
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.errors import Paused
from mirofish_core.workspace.settings import Settings


def chat_tokens(chat: Chat) -> int:
    return sum(
        count_tokens(m.get("content") or "") + tool_tokens(m.get("tool_calls")) + 4 for m in chat
    )


def tool_tokens(tools: object) -> int:
    """For tools on offer, or calls of them."""
    return count_tokens(json.dumps(tools, ensure_ascii=False)) if tools else 0


class Meter:
    """Calls in flight hold their largest possible cost, so together they cannot pass the cap."""

    def __init__(self, settings: Settings, store: AnswerStore, step: str) -> None:
        self._settings = settings
        self._store = store
        self._step = step
        self._held_input = 0
        self._held_output = 0

    @asynccontextmanager
    async def charge(
        self, chat: Chat, most_output: int, tools: object = None
    ) -> AsyncIterator[Callable[[Reply], None]]:
        expected = chat_tokens(chat) + tool_tokens(tools)
        await self._wait_for_room(expected, most_output)
        started = time.monotonic()

        def settle(reply: Reply) -> None:
            usage = reply.usage or TokenUsage()
            used = usage.prompt_tokens or expected
            written = reply.content + reply.reasoning
            made = usage.completion_tokens or count_tokens(written) + tool_tokens(reply.tool_calls)
            cost, seconds = price(self._settings, used, made), time.monotonic() - started
            spent = Spent(1, used, made, cost, seconds)
            self._store.spend(self._step, spent, self._settings.llm_model_name)

        self._held_input += expected
        self._held_output += most_output
        try:
            yield settle
        finally:
            self._held_input -= expected
            self._held_output -= most_output

    def count_fallback(self) -> None:
        self._store.spend(self._step, Spent(fallbacks=1))

    async def _wait_for_room(self, input_tokens: int, output_tokens: int) -> None:
        while True:
            needed = input_tokens + self._held_input, output_tokens + self._held_output
            try:
                return check_cap(self._settings, self._store.total(), *needed)
            except Paused:
                if not self._held_input:
                    raise
            await asyncio.sleep(0.02)
