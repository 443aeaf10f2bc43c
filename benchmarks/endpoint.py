"""Time and tokens from upload to report: `python -m benchmarks.endpoint DOCUMENT… -q QUESTION`.

A stand-in gives the answers that the tests script. It takes 3 s for a short one and 30 s for one
over 500 tokens. Scripted texts are brief, so each counts as at least 60% of the length that its
schema allows. Four characters make a token, and a request's schema counts as input.
"""

import argparse
import json
import os
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from mirofish_core.jobs.job import Job
from mirofish_core.models.schemas import LENGTH_SLACK
from mirofish_core.models.spending import Estimate, Spent, usual_seconds
from mirofish_core.pipeline.costs import spending
from mirofish_core.pipeline.journey import remaining_steps
from mirofish_core.pipeline.sources import AddSources
from mirofish_core.pipeline.task import start_job
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import create_project
from mirofish_core.workspace.settings import load_settings
from tests.support.scripted import ScriptedModel, completion

USUAL_SHARE = 0.6


def missing_characters(value, schema, definitions):
    """By how much the texts in an answer fall short of a usual length."""
    schema = definitions.get(schema.get("$ref", "").rpartition("/")[2], schema)
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        return sum(missing_characters(v, fields.get(k, {}), definitions) for k, v in value.items())
    if isinstance(value, list):
        return sum(missing_characters(v, schema.get("items", {}), definitions) for v in value)
    usual = round(USUAL_SHARE * schema.get("maxLength", 0) / LENGTH_SLACK)
    return max(0, usual - len(value)) if value and isinstance(value, str) else 0


def slow_answer(model, asked, delay):
    answer = model.answers[asked.prompt](asked)
    text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
    schema = asked.body.get("response_format", {}).get("json_schema", {}).get("schema", {})
    made = (len(text) + missing_characters(answer, schema, schema.get("$defs", {}))) // 4
    time.sleep(delay * usual_seconds(made))
    sent = len(asked.text) + len(json.dumps(schema, separators=(",", ":")))
    return completion(text, usage={"prompt_tokens": sent // 4, "completion_tokens": made})


def timed_steps(project, tasks):
    """Seconds for each step that finished, when they run as one job."""
    ends = [time.monotonic()]

    def watch(status):
        ends.extend([time.monotonic()] * (len(status.results) + 1 - len(ends)))

    start_job(project, *tasks)
    try:
        Job(project).wait(watch)
    except UserError as error:
        print(f"Stopped: {error}\n{(project.work / 'worker.log').read_text('utf-8')}")
    return [end - start for start, end in pairwise(ends)]


def row(title, seconds, spent, estimate):
    expected = estimate.seconds(load_settings().llm_concurrency)
    return (
        f"| {title} | {seconds:.0f} | {expected:.0f} | {spent.calls} | {estimate.calls} "
        f"| {spent.tokens:,} | {estimate.tokens:,} |"
    )


def measure(documents, question, model):
    project, started = create_project("Benchmark", question), time.monotonic()
    AddSources(files=[path.absolute() for path in documents]).perform(project)
    tasks = remaining_steps(project)
    estimates = [task.estimate(project) for task in tasks]
    seconds, spent = timed_steps(project, tasks), spending(project)
    print("| Step | Seconds | estimated | Calls | estimated | Tokens | estimated |")
    print("|---" * 7 + "|")
    for task, took, estimate in zip(tasks, seconds, estimates, strict=False):
        print(row(task.title, took, spent.get(task.title, Spent()), estimate))
    total = Spent(sum(s.calls for s in spent.values()), sum(s.tokens for s in spent.values()))
    whole = sum(estimates, Estimate())
    print(row("All, with the upload", time.monotonic() - started, total, whole))
    print(f"Shown beforehand: {whole.describe(load_settings())}")
    print(f"Cast turns: {len(model.asked('agent_turn'))}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", nargs="+", type=Path, metavar="DOCUMENT")
    parser.add_argument("-q", "--question", required=True)
    parser.add_argument("--delay", type=float, default=1, help="0 counts tokens without waiting")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, ScriptedModel() as model:
        os.environ.update(model.environment, MIROFISH_HOME=home)
        model.intercept = lambda asked: slow_answer(model, asked, options.delay)
        measure(options.documents, options.question, model)


if __name__ == "__main__":
    main()
