"""The report's three prompts, and the forms of their answers."""

from pathlib import Path
from typing import Annotated, get_args

from pydantic import BaseModel, ConfigDict, Field

from mirofish_core.models.prompts import Prompt, short_list, short_text
from mirofish_core.report.schema import Tool

PROMPTS = Path(__file__).parent / "prompts"
MOST_CALLS = 3
MOST_MENDED = 6


class Guarded(BaseModel):
    """Keeps fields that were not asked for, only so that a forged result can be counted."""

    model_config = ConfigDict(extra="allow", json_schema_extra={"additionalProperties": False})

    @property
    def forgeries(self) -> int:
        signs = ("result", "observ", "output", "response", "evidence")
        return sum(any(sign in name.lower() for sign in signs) for name in self.model_extra or {})


class ToolCall(Guarded):
    tool: str = Field(json_schema_extra={"enum": list(get_args(Tool))})
    input: str = short_text(200)
    who: Annotated[str, short_text(80)] = ""


class Writing(Guarded):
    paragraphs: list[Annotated[str, short_text(650)]] = short_list(6)
    advice: list[Annotated[str, short_text(500)]] = short_list(4)


class ChatReply(Writing):
    calls: list[ToolCall] = short_list(MOST_CALLS)


class MendedSentence(BaseModel):
    n: int
    sentence: str = short_text(400)


class Mending(BaseModel):
    sentences: list[MendedSentence] = short_list(MOST_MENDED)


WRITING = Prompt(
    PROMPTS / "report_text.txt", Writing, max_tokens=1_500, temperature=0.4, answer_tokens=480
)
MENDING = Prompt(PROMPTS / "report_mending.txt", Mending, max_tokens=700, answer_tokens=150)
REPLY = Prompt(PROMPTS / "report_reply.txt", ChatReply, max_tokens=1_200, answer_tokens=400)
RULES = (PROMPTS / "rules.md").read_text(encoding="utf-8").strip()
