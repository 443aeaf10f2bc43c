"""One OpenAI-compatible server: sending a call, retrying it, and naming what went wrong."""

import asyncio
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from email.utils import mktime_tz, parsedate_tz
from urllib.parse import urlsplit

import httpx2
import openai
from pydantic_core import to_json

from mirofish_core.models.dialect import THINKING_ROOM, Ask, Dialect
from mirofish_core.models.errors import EndpointError, TooLong, Unusable
from mirofish_core.models.meter import Meter
from mirofish_core.models.replies import NotACompletion, Reply, read_reply, reason_in
from mirofish_core.models.throttle import Throttle
from mirofish_core.workspace.settings import Settings

RETRY_DELAYS = (0.5, 1.0, 2.0)
RATE_LIMIT_PATIENCE = 300.0

_QUOTA = re.compile(r"insufficient.(quota|balance|credit|fund)|billing|arrear|freetier", re.I)
# A passing limit often comes with an advertisement for the billing page.
_PASSING = re.compile(r"(try again|retry) in \d|rate.limit.(reached|exceeded)|per.?minute", re.I)
_BAD_KEY = re.compile(r"api.?key.{0,20}(invalid|not valid)|(invalid|incorrect).api.?key", re.I)
_CONTEXT = re.compile(r"context.(length|window|size)|too (long|many tokens)|input length", re.I)
_MODERATION = re.compile(r"content.(filter|policy|management)|data.?inspection|moderat", re.I)


@dataclass(frozen=True)
class Address:
    """`prefix` starts the names of the settings it came from."""

    model: str
    base_url: str
    key: str
    prefix: str

    @classmethod
    def main(cls, settings: Settings) -> "Address":
        key = settings.llm_api_key.get_secret_value()
        return cls(settings.llm_model_name, settings.llm_base_url, key, "LLM")

    @classmethod
    def boost(cls, settings: Settings) -> "Address":
        """For agent turns. The main key is only ever reused at the main address."""
        main, key = cls.main(settings), settings.llm_boost_api_key.get_secret_value()
        model = settings.llm_boost_model_name or main.model
        if settings.llm_boost_base_url:
            return cls(model, settings.llm_boost_base_url, key, "LLM_BOOST")
        return replace(main, model=model)


class Endpoint:
    def __init__(self, address: Address, settings: Settings, meter: Meter) -> None:
        self.address = address
        self._settings = settings
        self._meter = meter
        self._place = _checked_place(address)
        self._dialect = Dialect.expected_at(address.base_url)
        self._throttle = Throttle(settings.llm_concurrency)
        self._last_success = time.monotonic()
        self._fatal: EndpointError | None = None
        self._client = openai.AsyncOpenAI(
            base_url=address.base_url,
            api_key=address.key or "none",
            max_retries=0,
            timeout=httpx2.Timeout(settings.llm_timeout, connect=5),
            # aiohttp takes 40% less CPU for each call than the default transport.
            http_client=openai.DefaultAioHttpClient(follow_redirects=False),
        )

    async def complete(self, ask: Ask, on_text: Callable[[str], None] | None = None) -> Reply:
        """Raises `Unusable` when this call cannot succeed, and `EndpointError` when none can."""
        delays = iter(RETRY_DELAYS)
        limited_since = None
        while True:
            async with self._throttle:
                dialect = self._dialect
                try:
                    reply = await self._send(dialect, ask, on_text)
                except openai.APIStatusError as error:
                    limited_since = limited_since or time.monotonic()
                    trouble = self._after_status(error, dialect, ask, limited_since)
                except (openai.APIConnectionError, httpx2.TransportError, NotACompletion) as error:
                    trouble = self._describe(error)
                else:
                    if not self._needs_thinking_room(reply, dialect):
                        return reply
                    trouble = ""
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
        most_output = ask.max_tokens + dialect.thinking_room
        async with self._meter.charge(ask.chat, most_output, ask.tools) as settle:
            # `post` skips the client's type conversions, which cost more than the call itself.
            response = await self._client.post(
                "/chat/completions",
                content=to_json(dialect.body(self.address.model, ask, stream=on_text is not None)),
                cast_to=httpx2.Response,
                stream=on_text is not None,
            )
            reply = await read_reply(response, on_text)
            settle(reply)
        self._throttle.succeeded()
        self._last_success = time.monotonic()
        return reply

    def _needs_thinking_room(self, reply: Reply, used: Dialect) -> bool:
        spent_thinking = reply.cut_off and (reply.thought or not reply.content)
        if spent_thinking and not used.thinking_room:
            self._dialect = replace(self._dialect, thinking_room=THINKING_ROOM)
            return True
        return False

    def _after_status(
        self, error: openai.APIStatusError, used: Dialect, ask: Ask, since: float
    ) -> str:
        """Raise what cannot be retried. Return the trouble, or "" once it is dealt with."""
        status, body, prefix = error.status_code, str(error.body), self.address.prefix
        said = f"HTTP {status}: {self._settings.redact(reason_in(error.body))[:300]}"
        if status == 402 or (_QUOTA.search(body) and not _PASSING.search(body)):
            raise self._stop(f"says the account's quota is spent ({said}). Top it up")
        if status == 403 and _MODERATION.search(body):
            raise Unusable(f"the provider's content filter refused it ({said})")
        if status in (401, 403) or _BAD_KEY.search(body):
            # Providers echo part of a wrong key, so their wording is left out.
            raise self._stop(f"refused the API key (HTTP {status}). Check {prefix}_API_KEY")
        if status == 429:
            wait = _retry_after(error.response, default=1 + (time.monotonic() - since) / 2)
            if time.monotonic() + wait - max(since, self._last_success) > RATE_LIMIT_PATIENCE:
                raise self._stop(f"keeps refusing calls for its rate limit ({said}). Wait a while")
            self._throttle.back_off(wait)
            return ""
        if status == 413 or _CONTEXT.search(body):
            raise TooLong(f"the request is too long for the model's context window ({said})")
        if status in (400, 422):
            self._adapt(used, ask, body, said)
            return ""
        if status >= 500 or status in (408, 409):
            return f"keeps failing ({said}). Check the server"
        raise self._stop(
            f"has no model “{self.address.model}”, or is not at that address ({said}). "
            f"Check {prefix}_MODEL_NAME and {prefix}_BASE_URL"
        )

    def _adapt(self, used: Dialect, ask: Ask, body: str, said: str) -> None:
        if _MODERATION.search(body):
            raise Unusable(f"the provider's content filter refused it ({said})")
        if used == self._dialect:  # Otherwise a call that ran alongside has adapted already.
            simpler = used.after_refusal(body, ask)
            if simpler is None:
                raise self._stop(f"refuses the request ({said}). Check the model's name")
            self._dialect = simpler

    def _describe(self, error: Exception) -> str:
        setting = f"{self.address.prefix}_BASE_URL"
        if isinstance(error, NotACompletion):
            reason = self._settings.redact(str(error))[:300]
            return f"did not answer as a model ({reason}). Check {setting}, which often ends in /v1"
        if isinstance(error.__cause__ or error, httpx2.ReadTimeout):
            seconds = self._settings.llm_timeout
            return f"timed out after {seconds:g} s. Raise LLM_TIMEOUT or lower LLM_CONCURRENCY"
        return f"cannot be reached. Check that it is running and that {setting} is right"

    def _stop(self, trouble: str) -> EndpointError:
        message = f"The model server at {self._place} {trouble}, then try again."
        self._fatal = self._fatal or EndpointError(message)
        return self._fatal


def _checked_place(address: Address) -> str:
    """The server's host and port, for messages."""
    if not re.match(r"https?://[^/\s]+\S*\Z", address.base_url):
        raise EndpointError(
            f"A model is set, but {address.prefix}_BASE_URL is not a web address. "
            "Set it to the server's, such as http://localhost:11434/v1."
        )
    if not (address.key.isascii() and address.key.isprintable()):
        raise EndpointError(f"{address.prefix}_API_KEY holds odd characters. Paste it again.")
    return urlsplit(address.base_url).netloc.rpartition("@")[2]


def _retry_after(response: httpx2.Response, default: float) -> float:
    header = response.headers.get("retry-after", "")
    if re.fullmatch(r"\d+(\.\d+)?", header):
        return max(float(header), 0.05)
    date = parsedate_tz(header)
    return max(mktime_tz(date) - time.time(), 0.05) if date else default
