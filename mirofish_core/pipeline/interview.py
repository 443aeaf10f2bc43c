"""Interviews, answered at the desk so that they never wait for a run or change it."""

from collections.abc import Callable

from mirofish_core.interview.conversation import Sitting, hold
from mirofish_core.interview.interviewer import Asking, Interviewer
from mirofish_core.interview.model import ONE_ANSWER, ModelInterviewer
from mirofish_core.interview.offline.interviewer import OfflineInterviewer
from mirofish_core.interview.recall import recall
from mirofish_core.interview.schema import Answer, Conversation
from mirofish_core.models.embedding import LocalEmbedder
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import load_config
from mirofish_core.workspace.project import Project, Run
from mirofish_core.world.schema import PLATFORMS


def interviewer(kit: Toolkit) -> Interviewer:
    chosen: Interviewer = kit.choose(
        with_model=ModelInterviewer, offline=lambda: OfflineInterviewer(LocalEmbedder(kit.local))
    )
    return chosen


def asker(kit: Toolkit, run: Run) -> Callable[[int, str], list[Answer]]:
    """Asks an agent on every platform, in this process, and saves nothing."""
    answering = interviewer(kit)

    def ask(agent: int, question: str) -> list[Answer]:
        with RunRecord(run) as record:
            askings = [Asking(recall(record, agent, platform), question) for platform in PLATFORMS]
            return answering.answer(askings, lambda text: None)

    return ask


class Interview(Task[list[Conversation]]):
    title = "Asking"

    sitting: Sitting

    def run(self, kit: Toolkit) -> list[Conversation]:
        kit.progress.update("Waiting for the answer")
        return hold(kit.project, self.sitting, interviewer(kit), kit.progress.draft)

    def estimate(self, project: Project) -> Estimate:
        return ONE_ANSWER * (len(self.sitting.seats) * len(self.sitting.platforms))


class PrepareInterviews(Task[bool]):
    """Gets the desk ready while the analyst is still choosing whom to ask. It costs nothing."""

    title = "Getting ready for interviews"

    run_id: str

    def run(self, kit: Toolkit) -> bool:
        interviewer(kit).prepare(load_config(kit.project.run(self.run_id)).world)
        return True
