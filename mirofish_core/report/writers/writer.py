"""What a writer does, with a model or without."""

from collections.abc import Sequence
from typing import Protocol

from mirofish_core.report.schema import Report, Section, Topic
from mirofish_core.report.study import Study
from mirofish_core.report.tools import Tools


class Writer(Protocol):
    @property
    def model(self) -> str:
        """The language model's name, or nothing."""

    def outline(self, tools: Tools) -> list[Section]:
        """The sections, unwritten, with the answer first."""

    def write(self, section: Section, report: Report, tools: Tools) -> Section:
        """`section` with checked blocks. `report` holds the sections written so far."""

    def answer(
        self, question: str, written: Sequence[Section], earlier: Sequence[Section], tools: Tools
    ) -> Section:
        """A checked reply in the chat, given the report's sections and the earlier replies."""


def standard_outline(study: Study) -> list[Section]:
    topics: list[Topic] = ["overview", "timeline", "groups", "arguments", "platforms", "risks"]
    if study.comparisons:
        topics.append("options")
    if study.surveys or study.transcripts:
        topics.append("hearings")
    topics.append("limits")
    return [Section(key=t, topic=t, title=study.wording(f"titles.{t}")) for t in topics]
