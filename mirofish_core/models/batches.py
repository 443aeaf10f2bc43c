"""Several items in one request, and their answers apart again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import BaseModel, Field, create_model

from mirofish_core.models.prompts import Prompt, Request
from mirofish_core.workspace.files import digest

ENVELOPE_TOKENS = 30


class Numbered(BaseModel):
    n: int


@dataclass(frozen=True)
class Batch:
    prompt: Prompt[Any]
    model: str
    fields: Mapping[str, Any]

    def key(self, item: object) -> str:
        return digest(self.model, self.prompt.version, self.fields, item)

    def request(self, items: Sequence[object]) -> Request[Any]:
        return _for_several(self.prompt, len(items)).request(items=items, **self.fields)

    def split(self, reply: Any, keys: Sequence[str]) -> dict[str, str]:
        """Answers by key. They are matched by their number, never by their position."""
        answers = [(each.n, each.model_dump_json(exclude={"n"})) for each in reply.answers]
        return by_number(answers, keys)


def by_number(answers: Sequence[tuple[int, str]], keys: Sequence[str]) -> dict[str, str]:
    """The first answer for each key. A model may count from 0, though it was told otherwise."""
    numbers = {number for number, _ in answers}
    first = 0 if 0 in numbers and len(keys) not in numbers else 1
    return {keys[n - first]: text for n, text in reversed(answers) if 0 <= n - first < len(keys)}


@cache
def _for_several(prompt: Prompt[Any], count: int) -> Prompt[Any]:
    number = Field(json_schema_extra={"minimum": 1, "maximum": count})
    name = prompt.answer.__name__
    item: Any = create_model(name, __base__=(prompt.answer, Numbered), n=(int, number))
    length = Field(json_schema_extra={"minItems": count, "maxItems": count})
    answers = create_model("Answers", answers=(list[item], length))
    return replace(prompt, answer=answers, max_tokens=prompt.max_tokens * count + ENVELOPE_TOKENS)
