"""Offline interviews: `python -m benchmarks.interviews [SIZE…] [--only speed|questions]`.

`speed` times questions through the desk, on both platforms, for runs of each crowd size.
`questions` counts how many unseen wordings are taken for the kind of question they are.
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
from mirofish_core.interview.offline.reading import Reader
from mirofish_core.interview.recall import recall
from mirofish_core.jobs.desk import dismiss_desks
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.embedding import LocalEmbedder
from mirofish_core.pipeline.interview import PrepareInterviews
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.project import Project, Run, create_project
from tests.support.runs import finished_run
from tests.support.screens import open_screen
from tests.support.worlds import sample_world

UNSEEN = yaml.safe_load(Path(__file__).with_name("interview_questions.yaml").read_text("utf-8"))
TIMED_KINDS = ("stance", "why", "changed", "influence", "persuadable", "posted", "saw", "person")
SHOP_OWNER = 3


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def speed(run: Run) -> None:
    """No question is asked twice, so each one that needs the embedder runs it."""
    project, questions = run.project, UNSEEN["en"]["questions"]
    known = seconds(api.interview, run.id, "Becker", "Who convinced you?")
    print(f"  first answer from a cold desk, to a known wording: {known:.2f} s")
    prepare = PrepareInterviews(run_id=run.id)
    print(f"  warming up, the first time in a project: {seconds(prepare.ask, project):.1f} s")
    dismiss_desks(project)
    print(f"  warming up after a restart: {seconds(prepare.ask, project):.1f} s")
    changer = int(api.find_agents(run.id, "someone who changed their mind").id[0])
    for turn, (label, agent) in enumerate({"cast": SHOP_OWNER, "crowd": changer}.items()):
        ten = [questions[kind][turn] for kind in TIMED_KINDS] + questions["topic"][turn::4]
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
        cases = [(kind, q) for kind, questions in unseen["questions"].items() for q in questions]
        with (
            Toolkit(project, Unwatched()) as kit,
            RunRecord(finished_run(project, world)) as record,
        ):
            reader = Reader(record.world, LocalEmbedder(kit.local))
            agent = recall(record, SHOP_OWNER, "twitter")
            subjects = [reader.read(reader.parts(q)[-1], agent, None) for _, q in cases]
        read = [
            "person" if s.person is not None else "topic" if s.topic else s.intent for s in subjects
        ]
        missed = [(*case, got) for case, got in zip(cases, read, strict=True) if case[0] != got]
        print(f"{language}: {len(cases) - len(missed)} of {len(cases)} read as the right kind")
        for kind, question, got in missed:
            print(f"  {question} ({kind}, read as {got})")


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
