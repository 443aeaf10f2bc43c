"""Reading a question with a language model."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, Field, ValidationError

from mirofish_core.documents.language import detect_language, language_name
from mirofish_core.documents.schema import Document
from mirofish_core.models.prompts import Prompt, short_list, short_text
from mirofish_core.question.schema import MOST_OPTIONS, Question, Understanding

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

EXCERPT_CHARACTERS = 3_000
Name = Annotated[str, short_text(80)]


class NamedOption(BaseModel):
    name: str = short_text(160)
    behind: list[Name] = short_list(3)
    affects: list[Name] = short_list(3)


class Meaning(BaseModel):
    kind: str = Field(json_schema_extra={"enum": ["for_or_against", "choice", "open", "unclear"]})
    options: list[NamedOption] = short_list(MOST_OPTIONS)
    suggestions: list[Annotated[str, short_text(200)]] = short_list(3)


READING = Prompt(Path(__file__).parent / "prompts" / "question_reading.txt", Meaning, 400, 0)


def read_with_model(
    gateway: "Gateway", asked: str, documents: Sequence[Document]
) -> Understanding | None:
    """None if the model gave no usable answer."""
    each = min(EXCERPT_CHARACTERS, gateway.context_tokens // 3) // max(1, len(documents))
    request = READING.request(
        asked=asked,
        excerpts="\n\n".join(document.text[:each] for document in documents),
        language=language_name(documents[0].language if documents else detect_language(asked)),
    )
    [meaning] = gateway.ask_all([request])
    if meaning is None:
        return None
    if meaning.kind == "unclear":
        return Understanding(asked=asked, by="model", suggestions=meaning.suggestions[:3])
    options = [o.model_dump() | {"name": o.name.rstrip(".。")} for o in meaning.options]
    try:
        question = Question.model_validate(
            {"asked": asked, "kind": meaning.kind, "options": options}
        )
    except ValidationError:
        return None
    return Understanding(asked=asked, by="model", question=question)
