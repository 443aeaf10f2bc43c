"""One OpenAI-compatible server: sending a call, retrying it, and naming what went wrong."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace

import aiohttp

from mirofish_core.models.address import Address
from mirofish_core.models.client import Client
from mirofish_core.models.dialect import Ask, Dialect
from mirofish_core.models.errors import EndpointError, Moderated, ServerError, TooLong, Unusable
from mirofish_core.models.meter import Meter
from mirofish_core.models.refusals import Refusal
from mirofish_core.models.replies import Reply, read_reply
from mirofish_core.models.store import AnswerStore
from mirofish_core.models.throttle import Throttle
from mirofish_core.workspace.files import digest
from mirofish_core.workspace.settings import Settings

RETRY_DELAYS = (0.5, 1.0, 2.0)
RATE_LIMIT_PATIENCE = 300.0
# Long enough for a limit per minute to pass.
QUOTA_PATIENCE = 70.0
HARMLESS = Ask("harmless", [{"role": "user", "content": "Say hello."}], None, 16, 0)


class Endpoint:
    def __init__(
        self, address: Address, settings: Settings, meter: Meter, store: AnswerStore
    ) -> None:
        self.address = address
        self._settings = settings
        self._meter = meter
        self._store = store
        self._client = Client(address, settings.llm_timeout)
        self._dialect_key = "dialect/" + digest(address.base_url, address.model)
        learned = store.get([self._dialect_key]).get(self._dialect_key)
        self._dialect = (
            Dialect.model_validate_json(learned)
            if learned
            else Dialect.expected_at(address.base_url)
        )
        self._throttle = Throttle(settings.llm_concurrency)
        self._last_success = 0.0
        self._fatal: EndpointError | None = None

    async def complete(self, ask: Ask, on_text: Callable[[str], None] | None = None) -> Reply:
        """Raises `Unusable` when this call cannot succeed, and `EndpointError` when none can."""
        delays = iter(RETRY_DELAYS)
        refused_since = None
        dialect, known = self._dialect, self._dialect
        while True:
            async with self._throttle:
                if self._dialect != known:  # A call that ran alongside has found what works.
                    dialect = known = self._dialect
                try:
                    reply = await self._send(dialect, ask, on_text)
                except ServerError as error:
                    refused_since = refused_since or time.monotonic()
                    refusal = _refusal(error, ask)
                    if refusal.cause in ("request", "output"):
                        dialect = await self._adapted(dialect, ask, refusal)
                        continue
                    trouble = self._after(refusal, refused_since)
                except aiohttp.ClientError as error:
                    trouble = self._describe(error)
                else:
                    spent_thinking = reply.cut_off and (reply.thought or not reply.content)
                    if not spent_thinking or dialect.thinking_room:
                        self._remember(dialect, known)
                        return reply
                    dialect, trouble = dialect.with_room_to_think(), ""
            if trouble:
                if (delay := next(delays, None)) is None:
                    raise self._stop(trouble)
                await asyncio.sleep(delay)

    async def close(self) -> None:
        await self._client.close()

    async def _send(
        self, dialect: Dialect, ask: Ask, on_text: Callable[[str], None] | None
    ) -> Reply:
        if self._fatal:
            raise self._fatal
        async with self._meter.charge(ask.chat, dialect.most_output(ask), ask.tools) as settle:
            body = dialect.body(self.address.model, ask, stream=on_text is not None)
            async with self._client.request("chat/completions", body) as response:
                reply = await read_reply(response, on_text)
            settle(reply)
        self._throttle.succeeded()
        self._last_success = time.monotonic()
        if reply.filtered:
            raise Moderated("the provider's content filter stopped the answer")
        return reply

    def _remember(self, worked: Dialect, started_from: Dialect) -> None:
        """Only what has worked is shared, so one refused request spoils nothing for the others."""
        if worked != started_from:
            self._dialect = worked
            self._store.overwrite({self._dialect_key: worked.model_dump_json()})

    async def _adapted(self, used: Dialect, ask: Ask, refusal: Refusal) -> Dialect:
        """What to try next. With nothing left, find out whether the server takes any request."""
        said = self._said(refusal)
        if refusal.cause == "output":
            if used.thinking_room:
                raise TooLong(f"the answer was cut off for being too long ({said})")
            return used.with_room_to_think()
        reason = f"{refusal.code} {refusal.message}"
        if refusal.status in (400, 422) and (simpler := used.after_refusal(reason, ask)):
            return simpler
        try:
            await self._send(used, replace(HARMLESS, tools=ask.tools), None)
        except aiohttp.ClientError as error:
            raise self._stop(self._describe(error)) from None
        except ServerError as error:
            if _refusal(error, HARMLESS).cause == "request":
                names = f"{self.address.prefix}_MODEL_NAME and {self.address.prefix}_API_KEY"
                raise self._stop(f"refuses every request ({said}). Check {names}") from None
        raise Unusable(f"the provider refused this request ({said})")

    def _after(self, refusal: Refusal, since: float) -> str:
        """Raise what cannot be retried. Return the trouble, or "" once it is dealt with."""
        cause, said, prefix = refusal.cause, self._said(refusal), self.address.prefix
        now = time.monotonic()
        # Some providers word a limit per minute exactly as others word a spent account.
        just_worked = self._last_success and now - self._last_success < QUOTA_PATIENCE
        if cause == "rate" or (cause == "quota" and refusal.status == 429 and just_worked):
            wait = refusal.retry_after or 1 + (now - since) / 2
            if now + wait - max(since, self._last_success) > RATE_LIMIT_PATIENCE:
                raise self._stop(f"keeps refusing calls for its rate limit ({said}). Wait a while")
            self._throttle.back_off(wait)
            return ""
        if cause == "quota":
            raise self._stop(f"says the account's quota is spent ({said}). Top it up")
        if cause == "key":  # Providers echo part of a wrong key, so their wording is left out.
            raise self._stop(f"refused the API key (HTTP {refusal.status}). Check {prefix}_API_KEY")
        if cause == "moderation":
            raise Moderated(f"the provider's content filter refused it ({said})")
        if cause == "context":
            raise TooLong(f"the request is too long for the model's context window ({said})")
        if refusal.status == 200:
            return f"did not answer as a model ({said}). Check {prefix}_BASE_URL, often …/v1"
        if cause == "server":
            return f"keeps failing ({said}). Check the server"
        raise self._stop(
            f"has no model “{self.address.model}”, or is not at that address ({said}). "
            f"Check {prefix}_MODEL_NAME and {prefix}_BASE_URL"
        )

    def _said(self, refusal: Refusal) -> str:
        return f"HTTP {refusal.status}: {self._settings.redact(refusal.message)[:300]}"

    def _describe(self, error: Exception) -> str:
        if isinstance(error, aiohttp.SocketTimeoutError):
            seconds = self._settings.llm_timeout
            return f"timed out after {seconds:g} s. Raise LLM_TIMEOUT or lower LLM_CONCURRENCY"
        setting = f"{self.address.prefix}_BASE_URL"
        return f"cannot be reached. Check that it is running and that {setting} is right"

    def _stop(self, trouble: str) -> EndpointError:
        message = f"The model server at {self.address.place} {trouble}, then try again."
        self._fatal = self._fatal or EndpointError(message)
        return self._fatal


def _refusal(error: ServerError, ask: Ask) -> Refusal:
    return Refusal.of(error.status, error.body, ask.chat, error.retry_after)
