"""The judge against real people: `python -m benchmarks.audience DATA [--keep FOLDER] [ROW ...]`.

DATA holds the public outcomes that docs/validation.md names. Each is scored as `mirofish backtest`
scores a file. With a model set, samples are drawn. In paste mode the messages are written to
FOLDER as NAME.ask; save each reply beside its message as NAME.answer, and run again.

Offline, the weights that ship were fitted to these rows, so `benchmarks.fit_audience` gives the
figures for topics that were left out.
"""

import argparse
import contextlib
import gzip
import json
import tempfile
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import yaml

from mirofish_core.audience.backtest.schema import Case, PastResults, RealResult
from mirofish_core.audience.backtest.scoring import backtest, correlation_within
from mirofish_core.audience.error import OFFLINE
from mirofish_core.audience.polling import GroupQuestion
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.jobs.status import PasteNeeded
from mirofish_core.models.errors import NeedsModel
from mirofish_core.models.paste.replies import keep_reply
from mirofish_core.models.store import AnswerStore
from mirofish_core.models.together import together
from mirofish_core.pipeline.audience import judge
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.files import digest
from mirofish_core.workspace.project import Project
from mirofish_core.world.appraisal import appraised_together
from mirofish_core.world.schema import CastMember, Crowd, Event, Segment, Story, World

CRISES = yaml.safe_load(Path(__file__).with_name("crises.yaml").read_text("utf-8"))
AMENDS = ("apology", "remedy")
UK_SAMPLE = (
    "UK adults in a 2025 online panel: 49% left, 35% centre, 16% right; 46% under 35; 61% women"
)
PARTIES = ("Democrat", "Republican")


def load(folder, name):
    [path] = Path(folder).glob(f"{name}.jsonl*")
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return [json.loads(line) for line in content.splitlines()]


def sampled(rows, count, judge):
    return rows if judge.name == OFFLINE else Random(0).sample(rows, min(count, len(rows)))


def scored(kind, pairs, judge):
    cases, results = zip(*pairs, strict=True)
    return backtest(PastResults(file="", kind=kind, cases=cases, results=results), judge)


def described(result):
    scores = [
        f"{s.measure}: {s.judge:g}"
        + (f" ({s.baseline_is}: {s.baseline:g})" if s.baseline_is else "")
        for s in result.scores
    ]
    return "; ".join([f"{result.scored} rows", *scores, f"error {result.error:.2f}"])


def messages(data, judge):
    rows = [r for r in load(data, "us_messages") if judge.name == OFFLINE or r["n"] >= 30]
    pairs = [
        (
            Case(proposition=r["issue"], text=r["text"], group="US adults"),
            RealResult(real=r["effect"], se=r["se"]),
        )
        for r in sampled(rows, 150, judge)
    ]
    return described(scored("messages", pairs, judge))


def clear_headlines(data):
    return [row for row in load(data, "headlines") if abs(row["z"]) >= 1.96]


def headlines(data, judge):
    shuffled = sorted(clear_headlines(data), key=digest)
    one_a_story = {row["issue"]: row for row in shuffled}
    pairs = [
        (Case(a=r["a"], b=r["b"]), RealResult(real=r["winner"] == "a"))
        for r in sampled(list(one_a_story.values()), 150, judge)
    ]
    return described(scored("pairs", pairs, judge))


def uk_policy(data, judge):
    pairs = [
        (Case(proposition=r["issue"], group=UK_SAMPLE), RealResult(real=r["mean"], se=r["se"]))
        for r in sampled(load(data, "uk_policy"), 80, judge)
    ]
    return described(scored("rating", pairs, judge))


def us_survey(data, judge):
    rows = [
        r for r in load(data, "us_survey") if all(f"party:{p}" in r["by_group"] for p in PARTIES)
    ]
    cells = [(row, party) for row in sampled(rows, 60, judge) for party in PARTIES]
    asked = [GroupQuestion(r["issue"], tuple(r["options"]), f"US {p}s") for r, p in cells]
    misses = []
    for (row, party), answer in zip(cells, judge.poll("", asked), strict=True):
        real = np.array(row["by_group"][f"party:{party}"], float)
        real, uniform = real / real.sum(), 1 / len(real)
        misses.append(
            [abs(real - g).sum() / 2 for g in (answer.shares if answer else uniform, uniform)]
        )
    judged, trivial = np.mean(misses, 0)
    return f"{len(cells)} distributions; total variation: {judged:.3f} (uniform: {trivial:.3f})"


def polis(data, judge):
    comments = load(data, "polis")
    pairs = [
        (
            Case(
                proposition=r["text"],
                group="Those who chose to vote in this online discussion",
                story=f"An open online discussion. {talk['issue']}: {talk['prompt']}",
            ),
            RealResult(real=100 * r["agree_rate"], se=50 / r["n"] ** 0.5),
        )
        for talk in load(data, "polis_conversations")
        for r in sampled(
            [c for c in comments if c["conversation"] == talk["conversation"]], 15, judge
        )
    ]
    result = scored("share", pairs, judge)
    rows = [row for row in result.rows if row.predicted is not None]
    predicted, real = np.array([(row.predicted, row.real) for row in rows]).T
    within = correlation_within(predicted, real, [row.story for row in rows])
    return f"{described(result)}; within each conversation: {within}"


def crisis_appraisals(crisis, judge):
    """Each statement is made in a world of its own, as in a comparison."""
    name, stance = crisis["speaker"], crisis.get("stance", 0)
    speaker = CastMember(
        id=0, name=name, stance=stance, is_person=name not in crisis["proposition"]
    )
    world = World(
        proposition=crisis["proposition"],
        language=crisis.get("language", "en"),
        cast=[speaker],
        crowd=Crowd(segments=[Segment(name=name, share=1) for name in crisis["groups"]]),
        story=Story(text=crisis["story"]),
    )
    worlds = [
        world.model_copy(update={"events": [Event(hour=4, agent=crisis["speaker"], text=text)]})
        for text in crisis["statements"].values()
    ]
    scores = [each.events[0].appraisal for each in appraised_together(worlds, judge)]
    return dict(zip(crisis["statements"], scores, strict=True))


def crisis_faults(crisis, scores):
    """Amends that do not gain, and anything else that does, for the speaker's side."""
    side = -1 if crisis.get("stance", 0) < 0 else 1
    gains = {kind: side * np.mean(score.shifts) > 0 for kind, score in scores.items()}
    return [kind for kind, gain in gains.items() if gain != kind.startswith(AMENDS)]


def crises(data, judge):
    lines = []
    judged = together(*(partial(crisis_appraisals, crisis, judge) for crisis in CRISES))
    for crisis, scores in zip(CRISES, judged, strict=True):
        shifts = ", ".join(f"{kind} {np.mean(s.shifts):+.1f}" for kind, s in scores.items())
        lines.append(f"{crisis['speaker']}: {shifts}. Wrong: {crisis_faults(crisis, scores)}")
    return "\n  ".join(["", *lines])


ROWS = {row.__name__: row for row in (messages, headlines, uk_policy, us_survey, polis, crises)}


def measure(row, data, project, folder):
    with Toolkit(project, Unwatched()) as kit:
        try:
            return ROWS[row](data, judge(kit))
        except NeedsModel:
            return "declines"
        except PasteNeeded:
            waiting = [message.text for message in kit.messages_to_paste()]
    for text in waiting:
        (folder / f"{row}-{digest(text)[:6]}.ask").write_text(text, "utf-8")
    return f"{len(waiting)} messages wait in {folder}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("rows", nargs="*", default=list(ROWS), metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--keep", type=Path, help="a folder for stored answers and pastes")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = asked.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        project = Project(folder)
        with contextlib.closing(AnswerStore(project.answers_path)) as store:
            for reply in sorted(folder.glob("*.answer")):
                keep_reply(store, reply.read_text("utf-8"))
        for row in asked.rows:
            print(f"{row}: {measure(row, asked.data, project, folder)}", flush=True)


if __name__ == "__main__":
    main()
