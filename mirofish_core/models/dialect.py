"""What one OpenAI-compatible server accepts, learned from its refusals."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal
from urllib.parse import urlsplit

from mirofish_core.models.prompts import Chat

THINKING_ROOM = 4_000
THINKING_SWITCHES: dict[str, dict[str, Any]] = {
    "deepseek.com": {"thinking": {"type": "disabled"}},
    "aliyuncs.com": {"enable_thinking": False},
}


@dataclass(frozen=True)
class Ask:
    """One call. `schema` is None when plain text, or a call of one of `tools`, is wanted."""

    name: str
    chat: Chat
    schema: dict[str, Any] | None
    max_tokens: int
    temperature: float
    tools: list[dict[str, Any]] | None = None


@dataclass(frozen=True)
class Dialect:
    """`thinking_room` is added to every token limit, for models that reason before answering."""

    json_mode: Literal["json_schema", "json_object", "prompt"] = "json_schema"
    limit_field: str = "max_tokens"
    temperature: bool = True
    stream_usage: bool = True
    thinking_switch: dict[str, Any] | None = None
    thinking_room: int = 0

    @classmethod
    def expected_at(cls, base_url: str) -> "Dialect":
        host = urlsplit(base_url).hostname or ""
        switches = (switch for name, switch in THINKING_SWITCHES.items() if host.endswith(name))
        return cls(thinking_switch=next(switches, None))

    def body(self, model: str, ask: Ask, *, stream: bool) -> dict[str, Any]:
        body: dict[str, Any] = {"model": model, "messages": ask.chat}
        body |= self.thinking_switch or {}
        if self.limit_field:
            body[self.limit_field] = ask.max_tokens + self.thinking_room
        if self.temperature:
            body["temperature"] = ask.temperature
        if ask.tools:
            body["tools"] = ask.tools
        if stream:
            body["stream"] = True
            if self.stream_usage:
                body["stream_options"] = {"include_usage": True}
        return body if ask.schema is None else body | self._json_request(ask)

    def after_refusal(self, reason: str, ask: Ask) -> "Dialect | None":
        """What to try next, given the server's reason. None when nothing is left to give up."""
        reason = reason.lower()
        if self.limit_field and self.limit_field in reason:
            other = "max_completion_tokens" if self.limit_field == "max_tokens" else ""
            return replace(self, limit_field=other)
        if self.temperature and "temperature" in reason:
            return replace(self, temperature=False)
        if self.stream_usage and "stream_options" in reason:
            return replace(self, stream_usage=False)
        if self.thinking_switch and "thinking" in reason:
            return replace(self, thinking_switch=None)
        if ask.schema is None or self.json_mode == "prompt":
            return None
        simpler = self.json_mode == "json_schema"
        return replace(self, json_mode="json_object" if simpler else "prompt")

    def _json_request(self, ask: Ask) -> dict[str, Any]:
        if self.json_mode == "json_schema":
            form = {"name": ask.name, "schema": ask.schema}
            return {"response_format": {"type": "json_schema", "json_schema": form}}
        system, *rest = ask.chat
        schema = json.dumps(ask.schema, separators=(",", ":"), ensure_ascii=False)
        content = f"{system['content']}\n\nAnswer with JSON alone, fitting this schema: {schema}"
        request: dict[str, Any] = {"messages": [{"role": "system", "content": content}, *rest]}
        if self.json_mode == "json_object":
            request["response_format"] = {"type": "json_object"}
        return request
