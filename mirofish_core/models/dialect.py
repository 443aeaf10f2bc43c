"""What one OpenAI-compatible server accepts, learned from its refusals."""

import json
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel

from mirofish_core.models.prompts import Chat
from mirofish_core.models.schemas import for_servers

THINKING_ROOM = 4_000
THINKING_SWITCHES: dict[str, dict[str, Any]] = {
    "deepseek.com": {"thinking": {"type": "disabled"}},
    "aliyuncs.com": {"enable_thinking": False},
    "openrouter.ai": {"reasoning": {"enabled": False}},
}
OLLAMA_PORT = ":11434"
# Each generation of reasoning models has its own word for the least effort.
NEXT_EFFORT = {None: "none", "none": "minimal", "minimal": "low", "low": ""}


@dataclass(frozen=True)
class Ask:
    """One call. `schema` is None when plain text, or a call of one of `tools`, is wanted.

    `room` is what the context window leaves for the answer and any thinking.
    """

    name: str
    chat: Chat
    schema: dict[str, Any] | None
    max_tokens: int
    temperature: float
    tools: list[dict[str, Any]] | None = None
    room: int | None = None


class Dialect(BaseModel, frozen=True):
    """`thinking_room` is added to every token limit, for models that reason before answering.

    `effort` is None until it is tried, and empty once the server has refused every value.
    """

    json_mode: Literal["json_schema", "json_object", "prompt"] = "json_schema"
    strict: bool = True
    limit_field: str = "max_tokens"
    temperature: bool = True
    stream_usage: bool = True
    thinking_switch: dict[str, Any] | None = None
    effort: str | None = None
    thinking_room: int = 0

    @classmethod
    def expected_at(cls, base_url: str) -> "Dialect":
        address = urlsplit(base_url)
        host = address.hostname or ""
        switches = (switch for name, switch in THINKING_SWITCHES.items() if host.endswith(name))
        takes_effort = host.endswith("openai.com") or address.netloc.endswith(OLLAMA_PORT)
        return cls(thinking_switch=next(switches, None), effort="none" if takes_effort else None)

    def but(self, **changes: object) -> "Dialect":
        return self.model_copy(update=changes)

    def with_room_to_think(self) -> "Dialect":
        """For a model that spent its limit thinking. It is also asked to stop, if it can."""
        effort = "none" if self.effort is None else self.effort
        return self.but(thinking_room=THINKING_ROOM, effort=effort)

    def most_output(self, ask: Ask) -> int:
        wanted = ask.max_tokens + self.thinking_room
        return min(wanted, ask.room or wanted)

    def body(self, model: str, ask: Ask, *, stream: bool) -> dict[str, Any]:
        body: dict[str, Any] = {"model": model, "messages": ask.chat}
        body |= self.thinking_switch or {}
        if self.limit_field:
            body[self.limit_field] = self.most_output(ask)
        if self.effort:
            body["reasoning_effort"] = self.effort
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
            return self.but(limit_field=other)
        if self.temperature and "temperature" in reason:
            return self.but(temperature=False)
        if self.stream_usage and "stream_options" in reason:
            return self.but(stream_usage=False)
        about_thinking = "thinking" in reason or "reasoning" in reason
        if self.thinking_switch and about_thinking:
            return self.but(thinking_switch=None)
        if self.effort != "" and about_thinking:
            return self.but(effort=NEXT_EFFORT[self.effort])
        if self.strict and ask.schema and ("strict" in reason or "invalid schema" in reason):
            return self.but(strict=False)
        if ask.schema is None or self.json_mode == "prompt":
            return None
        simpler = self.json_mode == "json_schema"
        return self.but(json_mode="json_object" if simpler else "prompt")

    def _json_request(self, ask: Ask) -> dict[str, Any]:
        if self.json_mode == "json_schema":
            schema, can_be_strict = for_servers(json.dumps(ask.schema))
            form: dict[str, Any] = {"name": ask.name, "schema": schema}
            if self.strict and can_be_strict:
                form["strict"] = True
            return {"response_format": {"type": "json_schema", "json_schema": form}}
        system, *rest = ask.chat
        shown = json.dumps(ask.schema, separators=(",", ":"), ensure_ascii=False)
        content = f"{system['content']}\n\nAnswer with JSON alone, fitting this schema: {shown}"
        request: dict[str, Any] = {"messages": [{"role": "system", "content": content}, *rest]}
        if self.json_mode == "json_object":
            request["response_format"] = {"type": "json_object"}
        return request
