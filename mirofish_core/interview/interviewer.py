"""What is put to an agent, and who words its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from mirofish_core.interview.recall import Recall
from mirofish_core.interview.schema import Answer, Recollection, Subject
from mirofish_core.world.schema import World


@dataclass(frozen=True)
class Asking:
    """`earlier` holds this conversation's questions and answers on this platform, oldest first."""

    recall: Recall
    question: str
    earlier: Sequence[tuple[str, Answer]] = ()

    def answered(
        self, text: str, memories: Sequence[Recollection], subject: Subject | None = None
    ) -> Answer:
        return Answer(
            agent_id=self.recall.agent.id,
            agent=self.recall.agent.name,
            platform=self.recall.platform,
            text=text,
            memories=list(dict.fromkeys(memories)),
            minute=self.recall.minute,
            opinion=self.recall.opinion,
            subject=subject,
        )


class Interviewer(Protocol):
    def prepare(self, world: World) -> None:
        """Do now whatever would make the first answer slow."""

    def answer(self, askings: Sequence[Asking], draft: Callable[[str], None]) -> list[Answer]:
        """One answer for each, in order. `draft` gets the text so far, if it comes slowly."""
