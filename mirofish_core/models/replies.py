"""Reading a server's reply, whole or streamed, without trusting its shape."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError

from mirofish_core.models.errors import ServerError
from mirofish_core.models.parsing import without_thinking

if TYPE_CHECKING:
    from aiohttp import ClientResponse


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[dict[str, Any]] | None = None


class _Choice(BaseModel):
    message: _Message | None = None
    delta: _Message | None = None
    finish_reason: str | None = None
    error: Any = None


class TokenUsage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] | None = None
    usage: TokenUsage | None = None
    error: Any = None


@dataclass
class Reply:
    content: str = ""
    reasoning: str = ""
    cut_off: bool = False
    filtered: bool = False
    usage: TokenUsage | None = None
    tool_calls: list[dict[str, Any]] = field(default_factory=list)

    @property
    def thought(self) -> bool:
        return bool(self.reasoning) or without_thinking(self.content) != self.content.strip()

    def add(self, payload: str | bytes) -> None:
        try:
            completion = _Completion.model_validate_json(payload)
        except ValidationError:
            raise ServerError("it sent a web page or other text, not a completion") from None
        if completion.error or (completion.choices is None and completion.usage is None):
            raise ServerError(json.loads(payload))
        self.usage = completion.usage or self.usage
        for choice in (completion.choices or [])[:1]:
            if choice.error:
                raise ServerError(choice.error)
            message = choice.message or choice.delta or _Message()
            self.content += message.content or ""
            self.reasoning += message.reasoning or message.reasoning_content or ""
            self.tool_calls += message.tool_calls or []
            self.cut_off |= choice.finish_reason == "length"
            self.filtered |= choice.finish_reason == "content_filter" or bool(message.refusal)


async def read_reply(response: "ClientResponse", on_text: Callable[[str], None] | None) -> Reply:
    reply = Reply()
    if "event-stream" not in response.headers.get("content-type", ""):
        reply.add(await response.read())
        return reply
    async for line in response.content:
        if line.startswith(b"data:") and (payload := line[5:].strip()) != b"[DONE]":
            reply.add(payload)
            if on_text and (text := without_thinking(reply.content)):
                on_text(text)
    return reply
