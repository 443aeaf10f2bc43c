"""The report's three prompts, and the forms of their answers."""

from pathlib import Path
from typing import Annotated, get_args

from pydantic import BaseModel, ConfigDict, Field

from mirofish_core.models.prompts import Prompt, short_list, short_text
from mirofish_core.report.schema import Tool

PROMPTS = Path(__file__).parent / "prompts"
MOST_CALLS_A_STEP = 3


class Heading(BaseModel):
    topic: str = short_text(12)
    title: str = short_text(80)
    brief: str = short_text(240)


class Outline(BaseModel):
    sections: list[Heading] = short_list(9)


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


class Research(Guarded):
    calls: list[ToolCall] = short_list(MOST_CALLS_A_STEP)


class Writing(Guarded):
    paragraphs: list[Annotated[str, short_text(650)]] = short_list(8)


OUTLINE = Prompt(PROMPTS / "report_outline.txt", Outline, max_tokens=1_100)
RESEARCH = Prompt(PROMPTS / "report_research.txt", Research, max_tokens=400)
WRITING = Prompt(PROMPTS / "report_text.txt", Writing, max_tokens=1_700, temperature=0.4)
