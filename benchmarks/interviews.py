"""Offline interviews: `python -m benchmarks.interviews [SIZE…] [--only speed|questions]`.

`speed` times questions through the desk, on both platforms, for runs of each crowd size.
`questions` counts the unseen questions that get a fitting answer, another answer, or none.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import yaml

from mirofish_core.api import interview as api
from mirofish_core.interview.offline.reading import QuestionReader, wordings
from mirofish_core.interview.questioning import Questioning
from mirofish_core.interview.recall import recall
from mirofish_core.interview.schema import Answer
from mirofish_core.jobs.desk import dismiss_desks
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.question_embedding import QuestionEmbedder
from mirofish_core.pipeline.interview import PrepareInterviews
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import Project, Run, create_project
from tests.support.runs import finished_run
from tests.support.screens import open_screen
from tests.support.worlds import sample_world

UNSEEN = yaml.safe_load(Path(__file__).with_name("interview_questions.yaml").read_text("utf-8"))
SHOP_OWNER, LISTENER = 3, 7


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def speed(run: Run) -> None:
    """No question is asked twice, so each one that needs the embedder runs it."""
    project, questions = run.project, list(UNSEEN["en"]["questions"])
    known = seconds(api.interview, run.id, "Becker", "Who convinced you?")
    print(f"  first answer from a cold desk, to a known wording: {known:.2f} s")
    prepare = PrepareInterviews(run_id=run.id)
    print(f"  warming up, the first time in a project: {seconds(prepare.ask, project):.1f} s")
    dismiss_desks(project)
    print(f"  warming up after a restart: {seconds(prepare.ask, project):.1f} s")
    changer = int(api.find_agents(run.id, "someone who changed their mind").id[0])
    for turn, (label, agent) in enumerate({"cast": SHOP_OWNER, "crowd": changer}.items()):
        ten = questions[turn:20:2]
        times = [seconds(api.interview, run.id, agent, question) for question in ten]
        print(f"  ten answers, {label}: median {median(times):.2f} s, slowest {max(times):.2f} s")
    finding = seconds(api.find_agents, run.id, "someone who changed their mind")
    print(f"  finding someone who changed their mind: {finding:.2f} s")
    print(f"  a survey of 400: {seconds(api.survey, run.id, 'Do you support it?'):.2f} s")
    screen = open_screen("interview", project, run)
    print(f"  the page's script, run again: {seconds(screen.run):.2f} s")
    dismiss_desks(project)


def accuracy(project: Project) -> None:
    for language, unseen in UNSEEN.items():
        world = sample_world(500, 24, language=language, proposition=unseen["proposition"])
        for member, row in zip(world.cast, unseen["cast"], strict=False):
            member.name, member.type, *member.aliases = row
        world.events = [event.model_copy(update={"agent": ""}) for event in world.events]
        with (
            Toolkit(project, Unwatched()) as kit,
            RunRecord(finished_run(project, world)) as record,
        ):
            reader = QuestionReader(QuestionEmbedder(kit.local))
            agent = recall(record, LISTENER, "twitter")
            answers = {
                q: Questioning(agent, [q], reader).composed()[0] for q in unseen["questions"]
            }
        given = {q: answer.subject.intent for q, answer in answers.items() if not answer.declined}
        wrong = {q: kind for q, kind in given.items() if kind not in unseen["questions"][q]}
        answerable = sum(map(bool, unseen["questions"].values()))
        print(
            f"{language}: of {len(answers)} questions ({answerable} within offline mode's reach), "
            f"{len(given) - len(wrong)} got a fitting answer and {len(wrong)} another"
        )
        for question, kind in wrong.items():
            print(f"  {question} (taken for {kind})")
        missed = [q for q, answer in answers.items() if answer.declined and unseen["questions"][q]]
        offered = sum(_is_offered(answers[q], unseen["questions"][q], language) for q in missed)
        print(f"  {offered} of the {len(missed)} declined within reach were offered a fitting one")


def _is_offered(answer: Answer, kinds: list[str], language: str) -> bool:
    words = wordings(language)
    starts = [words["examples"][kind][0].partition(words["someone"])[0] for kind in kinds]
    return any(offer.startswith(tuple(starts)) for offer in answer.suggestions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[10_000, 1_000_000])
    parser.add_argument("--only", choices=["speed", "questions"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"MIROFISH_HOME": home, "LLM_MODEL_NAME": ""}
        if arguments.only != "speed":
            accuracy(create_project("Questions"))
        for size in arguments.sizes if arguments.only != "questions" else []:
            print(f"{size:,} crowd, 72 rounds", flush=True)
            speed(finished_run(create_project("Interviews"), sample_world(size, 72)))


if __name__ == "__main__":
    main()
