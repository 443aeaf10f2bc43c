"""From documents to an interview, through the command, against a scripted model."""

import json
import zipfile
from pathlib import Path

import pytest

from mirofish_core.workspace.project import list_projects
from tests.support.browser import free_port
from tests.support.commands import EXAMPLE, SMALL_RUN, mirofish, refusal_of, result_of
from tests.support.scripted import KEY, refusal

RUN = ["run", *EXAMPLE.documents, "-q", EXAMPLE.question, *SMALL_RUN]


def test_the_whole_journey_keeps_its_contracts_and_its_key_to_itself(model, isolated_home):
    done = mirofish(*RUN, "--json")
    assert done.returncode == 0, done.stderr
    assert "Estimate: Simulating" in done.stderr
    made = json.loads(done.stdout)
    assert "simulated" in Path(made["report"]).read_text("utf-8").lower()
    for platform in ("twitter", "reddit"):
        log = (Path(made["run_dir"]) / platform / "actions.jsonl").read_text("utf-8")
        events = [line.get("event_type") for line in map(json.loads, log.splitlines())]
        assert (events[0], events[-1]) == ("simulation_start", "simulation_end")
        assert events.count("round_end") == 8
        assert made["run"] not in log

    speaker = result_of("cast", made["project"])[0]["name"]
    answers = result_of("interview", made["run"], speaker, "Why do you think so?")["answers"]
    assert [answer["platform"] for answer in answers if answer["text"]] == ["twitter", "reddit"]
    assert result_of("list")[0]["runs"][0]["status"] == "finished"
    costs = result_of("project", "costs", made["project"])
    assert sum(step["calls"] for step in costs) == len(model.requests)
    assert not any(step["fallbacks"] for step in costs)

    with zipfile.ZipFile(
        result_of("project", "export", made["project"], "out.zip")["path"]
    ) as packed:
        stored = [packed.read(name) for name in packed.namelist()]
    stored += [path.read_bytes() for path in isolated_home.rglob("*") if path.is_file()]
    assert not any(KEY.encode() in content for content in stored)


def test_spent_quota_keeps_finished_steps_and_resume_pays_only_for_the_rest(model):
    model.intercept = lambda asked: (
        refusal(402, "No credit") if asked.prompt == "agent_turn" else None
    )
    message = refusal_of(*RUN, "--until", "simulation")
    [project] = list_projects()
    assert "quota" in message
    assert f"mirofish resume {project.id}" in message
    assert project.is_built("world")
    paid_for = {asked.text for asked in model.requests if asked.prompt != "agent_turn"}
    model.intercept, model.requests = None, []
    assert result_of("resume", project.id)["run"]
    assert model.requests
    assert not paid_for & {asked.text for asked in model.requests}


def test_the_cap_pauses_the_job_and_raising_it_resumes(model, monkeypatch):
    monkeypatch.setenv("LLM_TOKEN_CAP", "500")
    assert "spending cap" in refusal_of(*RUN, "--until", "ontology")
    [listed] = result_of("list")
    assert listed["status"] == "paused"
    assert not model.requests
    monkeypatch.delenv("LLM_TOKEN_CAP")
    result_of("resume", listed["project"])
    assert list_projects()[0].is_built("ontology")


def test_a_wrong_key_and_an_unreachable_server_are_named(model, monkeypatch):
    model.intercept = lambda asked: refusal(401, f"Incorrect key {KEY}")
    message = refusal_of(*RUN)
    assert "refused the API key" in message
    assert KEY not in message
    monkeypatch.setenv("LLM_BASE_URL", f"http://127.0.0.1:{free_port()}/v1")
    assert "cannot be reached" in refusal_of(*RUN)
    assert all(project.is_built("sources") for project in list_projects())


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("empty.txt", b"", "empty"), ("broken.pdf", b"%PDF-1.4 nothing more", "PDF")],
)
def test_a_file_that_cannot_be_read_is_named_and_leaves_no_project(name, content, cause):
    Path(name).write_bytes(content)
    message = refusal_of("run", name, "-q", "What happens?")
    assert name in message
    assert cause in message
    assert not list_projects()


@pytest.mark.parametrize(
    "option", [["--crowd", "999999999"], ["--hours", "90000"], ["--event", "x"]]
)
def test_a_bad_run_option_is_refused_before_any_work(option):
    assert refusal_of(*RUN, *option)
    assert not list_projects()
