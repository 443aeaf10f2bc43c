"""Interviews, answered at the desk so that they never wait for a run or change it."""

import secrets
from collections.abc import Callable

from mirofish_core.interview.conversation import InterviewPlan, hold
from mirofish_core.interview.model import estimate_answers
from mirofish_core.interview.offline.reading import QuestionReader
from mirofish_core.interview.questioning import Questioning, answers_to
from mirofish_core.interview.recall import recall
from mirofish_core.interview.schema import Answer, Conversation
from mirofish_core.interview.text import conversations_text
from mirofish_core.models.question_embedding import QuestionEmbedder
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.agents import responder
from mirofish_core.pipeline.task import Task
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import load_config
from mirofish_core.workspace.project import Project, Run

# What one pasted message has room for, beside the part that all agents share.
PASTED_SIZE = 25_000


def asker(kit: Toolkit, run: Run) -> Callable[[int, str], list[Answer]]:
    """Asks an agent on every platform, in this process. It saves nothing and takes no paste."""

    def ask(agent: int, question: str) -> list[Answer]:
        reader = QuestionReader(QuestionEmbedder(kit.local))
        with RunRecord(run) as record:
            asked = [
                Questioning(recall(record, agent, platform), [question], reader)
                for platform in record.platforms
            ]
            given = answers_to(asked, responder(kit, paste=False), lambda text: None)
        return [answer for (answer,) in given if not answer.declined]

    return ask


class Interview(Task[list[Conversation]]):
    title = "Asking"

    plan: InterviewPlan

    def run(self, kit: Toolkit) -> list[Conversation]:
        kit.progress.update("Waiting for the answer")
        return hold(
            kit.project,
            self.plan,
            responder(kit, paste=True),
            QuestionReader(QuestionEmbedder(kit.local)),
            kit.progress.draft,
            PASTED_SIZE if kit.settings.pastes else None,
        )

    def estimate(self, project: Project) -> Estimate:
        calls = len(self.plan.interviewees) * len(self.plan.platforms)
        return estimate_answers(len(self.plan.questions)) * calls

    def as_text(self, result: list[Conversation]) -> str:
        return conversations_text(result, len(self.plan.questions))


class PrepareInterviews(Task[bool]):
    """Gets the desk ready while the analyst is still choosing whom to ask. It costs nothing."""

    title = "Getting ready for interviews"

    run_id: str

    def run(self, kit: Toolkit) -> bool:
        if not responder(kit, paste=True).uses_model:
            language = load_config(kit.project.run(self.run_id)).world.language
            # Only a text that has never been seen makes the local model load.
            QuestionReader(QuestionEmbedder(kit.local)).matcher(language).match(secrets.token_hex())
        return True
