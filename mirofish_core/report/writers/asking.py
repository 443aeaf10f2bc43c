"""What every request to a model about a report shares, and the second try at refused sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mirofish_core.documents.language import language_name
from mirofish_core.models.prompts import A, Prompt, Request
from mirofish_core.report.checks.checker import Checked, check
from mirofish_core.report.evidence import excerpt
from mirofish_core.report.schema import Block, CheckTally, Fault, Paragraph, Text
from mirofish_core.report.status import scope_of
from mirofish_core.report.tools import Tools
from mirofish_core.report.writers.forms import MENDING, MOST_MENDED, RULES, Writing
from mirofish_core.report.writers.shown import ShownResults

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

# Tokens of results in a request. In paste mode one set serves every section, and fills a message.
RESULT_TOKENS, PASTED_RESULT_TOKENS = 3_600, 5_600
OTHER_TOKENS = 2_300  # For the instructions and the answer.


@dataclass(frozen=True)
class Attempt:
    """What a model wrote, the headings of the results that it saw, and its mended sentences."""

    writing: Writing
    headings: Sequence[str]
    replacements: Mapping[str, str]


class ReportModel:
    def __init__(self, gateway: "Gateway", tools: Tools) -> None:
        self.gateway = gateway
        self.tools = tools
        self.shown = ShownResults(tools.ledger)

    def request(
        self, prompt: Prompt[A], headings: Sequence[str], salt: int, **fields: Any
    ) -> Request[A]:
        study, gateway = self.tools.study, self.gateway
        room = min(RESULT_TOKENS, gateway.context_tokens - OTHER_TOKENS)
        return prompt.request(
            salt=salt,
            rules=RULES,
            question=excerpt(study.question, 600),
            scope=scope_of(study),
            levels=study.has_levels or not study.has_opinion,
            language=language_name(study.world.language),
            results=self.shown.text(headings, PASTED_RESULT_TOKENS if gateway.pastes else room),
            **fields,
        )

    def mended(self, written: Sequence[tuple[Writing, Sequence[str]]]) -> list[Attempt]:
        """Asks again for the refused sentences alone, of all the texts at once."""
        refused = [
            [p for p in self.checked(Attempt(*each, {})).problems if p.fault != "forged"]
            for each in written
        ]
        requests = {
            place: self.request(MENDING, written[place][1], 0, problems=problems[:MOST_MENDED])
            for place, problems in enumerate(refused)
            if problems
        }
        answers = dict(zip(requests, self.gateway.ask_all(list(requests.values())), strict=True))
        attempts = []
        for place, problems in enumerate(refused):
            answer = answers.get(place)
            again = {each.n: each.sentence for each in answer.sentences} if answer else {}
            replacements = {p.sentence: again.get(n, "") for n, p in enumerate(problems, 1)}
            attempts.append(Attempt(*written[place], replacements))
        return attempts

    def checked(self, attempt: Attempt) -> Checked:
        """Its advice comes last, as bullets."""
        return check(
            attempt.writing.paragraphs,
            self.tools.ledger,
            self.tools.study.wording,
            advice=list(map(as_bullet, attempt.writing.advice)),
            replacements=attempt.replacements,
        )

    def tally(self, attempt: Attempt) -> CheckTally:
        checked = self.checked(attempt)
        forged: list[Fault] = ["forged"] * attempt.writing.forgeries
        return CheckTally(rewritten=checked.mended, removed=checked.faults + forged)


def as_bullet(paragraph: str) -> str:
    return "- " + paragraph.strip().removeprefix("- ")


def says_something(blocks: Sequence[Block]) -> bool:
    """Prose that rests on no figure and no passage is not a finding."""
    parts = [part for block in blocks if isinstance(block, Paragraph) for part in block.parts]
    return any(not isinstance(part, Text) for part in parts)
