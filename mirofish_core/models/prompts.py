"""A prompt is a text file beside the schema of its answer."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from jinja2 import Environment, StrictUndefined, Template
from pydantic import BaseModel, Field
from pydantic.json_schema import GenerateJsonSchema

from mirofish_core.models.errors import TooLong, Unusable
from mirofish_core.workspace.files import digest

A = TypeVar("A", bound=BaseModel)
Chat = list[dict[str, Any]]

_TEMPLATES = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


class Prose(BaseModel):
    """The answer to a prompt that asks for plain text, not JSON."""

    text: str


def short_text(characters: int) -> Any:
    """A field whose length constrains the server's decoding, but never fails validation."""
    return Field(json_schema_extra={"maxLength": characters})


def short_list(items: int) -> Any:
    """Like `short_text`, for a list, which the model may also leave out."""
    return Field(default_factory=list, json_schema_extra={"maxItems": items})


class _LeanSchema(GenerateJsonSchema):
    """Every field required, so that constrained decoding fills it; no titles to pay for."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        return True


def schema_of(answer: type[BaseModel]) -> dict[str, Any]:
    return answer.model_json_schema(schema_generator=_LeanSchema)


@dataclass(frozen=True)
class Prompt(Generic[A]):
    """A Jinja template: the system message, a line of `---`, then the user message.

    The text must describe the answer's JSON, because many servers never show the model the
    schema. `boost` sends it to the endpoint for agent turns, where one is set.
    `answer_tokens` is the size of a usual answer, by which paste mode fills its messages.
    A `private` one is filled with private material, so it is never pasted beside a public one.
    """

    path: Path
    answer: type[A]
    max_tokens: int = 1_000
    temperature: float = 0.2
    boost: bool = False
    answer_tokens: int | None = None
    private: bool = False

    @property
    def usual_tokens(self) -> int:
        return self.answer_tokens or self.max_tokens // 2

    @property
    def name(self) -> str:
        return self.path.stem

    @cached_property
    def schema(self) -> dict[str, Any]:
        return schema_of(self.answer)

    @cached_property
    def version(self) -> str:
        return digest(self.path.read_text(encoding="utf-8"), json.dumps(self.schema))

    @cached_property
    def _templates(self) -> list[Template]:
        parts = self.path.read_text(encoding="utf-8").split("\n---\n", 1)
        return [_TEMPLATES.from_string(part) for part in parts]

    def request(
        self, *, salt: object = None, history: Chat | None = None, **fields: Any
    ) -> "Request[A]":
        """`salt` tells apart requests with equal text. `history` goes before the user message."""
        system, user = (template.render(fields).strip() for template in self._templates)
        chat = [{"role": "system", "content": system}, *(history or [])]
        return Request(self, [*chat, {"role": "user", "content": user}], salt)


@dataclass(frozen=True)
class Request(Generic[A]):
    prompt: Prompt[A]
    chat: Chat
    salt: object = None

    def key(self, model: str) -> str:
        return digest(model, self.prompt.version, self.chat, self.salt)


def corrected(chat: Chat, error: Unusable) -> Chat:
    """The same request, telling the model what was wrong with its answer."""
    *earlier, last = chat
    advice = "Be much briefer." if isinstance(error, TooLong) else "Keep to the form asked for."
    content = f"{last['content']}\n\nYour first try failed: {error}. {advice}"
    return [*earlier, {"role": "user", "content": content}]
