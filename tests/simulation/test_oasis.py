import json
import os
import sys

import pytest

from mirofish_core.pipeline.costs import spending
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.simulation import Branch, Simulate
from mirofish_core.simulation.oasis.bridge import AgentCall, recent
from mirofish_core.simulation.oasis.copying import PlatformCopy, deeds
from mirofish_core.simulation.oasis.environment import install
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.recording.external import ExternalRun
from mirofish_core.simulation.runs import load_config, load_state
from mirofish_core.simulation.state.agents import voiced_agents
from mirofish_core.workspace.errors import Paused, UserError
from mirofish_core.world.schema import PLATFORMS, Trigger
from tests.support.answers.voices import tool_call
from tests.support.runs import started_run
from tests.support.scripted import KEY
from tests.support.worlds import appraisal, sample_world, statement

PYTHON = os.environ.get("MIROFISH_OASIS_PYTHON", "")


@pytest.fixture
def oasis(monkeypatch):
    if not PYTHON:
        pytest.skip("MIROFISH_OASIS_PYTHON is not set")
    monkeypatch.setenv("MIROFISH_OASIS_PYTHON", PYTHON)


def on_oasis(town, **options):
    run = town.new_run()
    return run, Simulate(run_id=run.id, options=RunOptions(engine="oasis", **options))


@pytest.mark.oasis
def test_oasis_plays_the_world_and_what_it_swallows_is_reported(oasis, model, town, kit):
    faults = iter(
        [
            "I have nothing to add.",
            tool_call("send_email", {}),
            tool_call("create_post", '{"content": "cut o'),
            tool_call("like_post", {"id": 1}),
            tool_call("like_post", {"post_id": 999}),
            tool_call("create_post", {"content": None}),
        ]
    )
    model.intercept = lambda asked: next(faults, None) if "tools" in asked.body else None
    triggered = statement(text="Triggered", trigger=Trigger(side="oppose", above=0.05))
    run, task = on_oasis(town, voiced=3, hours=8, events=[statement(agent=""), triggered])
    result = task.run(kit)
    turns = [asked for asked in model.requests if "tools" in asked.body]
    assert result.voiced_turns == len(turns) > 25
    assert (result.failed_turns, "read from their posts" in result.opinion_of) == (4, True)
    assert result.refused >= 2
    assert spending(town)["Test"].calls == len(model.requests)
    notices = " ".join(load_state(run).notices)
    for told in ("without calling a tool", "send_email", "not valid JSON", "'id'", "echo chamber"):
        assert told in notices
    with RunRecord(run) as record:
        for platform in PLATFORMS:
            posts = record.posts(platform, limit=500)
            assert {"News report", "Elena Ruiz"} <= {post.author for post in posts}
            originals = [post.content for post in posts if post.parent_id is None]
            assert originals.count("Triggered") == 1  # Reposts carry the same words.
            assert any(post.parent_id for post in posts)
            assert len(record.curves()[platform]) == 9
        assert any(record.memories("reddit", agent.id) for agent in record.voiced())
    last = run.actions_path("reddit").read_text("utf-8").splitlines()[-1]
    assert json.loads(last)["event_type"] == "simulation_end"
    assert not any(KEY.encode() in f.read_bytes() for f in town.folder.rglob("*") if f.is_file())


@pytest.mark.oasis
def test_the_spending_cap_stops_oasis(oasis, model, town, monkeypatch, request):
    monkeypatch.setenv("LLM_TOKEN_CAP", "20000")
    kit = request.getfixturevalue("kit")
    with pytest.raises(UserError, match="more than the spending cap leaves"):
        on_oasis(town)[1].run(kit)
    run = started_run(town, sample_world(0), engine="oasis", model="scripted")
    with pytest.raises(UserError, match="spending cap") as stopped:
        Simulate(run_id=run.id).run(kit)
    assert not isinstance(stopped.value, Paused) and "new run" in str(stopped.value)
    assert 0 < sum(step.tokens for step in spending(town).values()) <= 20_000
    assert load_state(run).status == "failed"


def test_an_oasis_run_is_neither_resumed_nor_branched(model, town, kit):
    run = started_run(town, sample_world(0), engine="oasis", model="scripted")
    ExternalRun(run, load_config(run)).close()
    with pytest.raises(UserError, match="cannot be resumed"):
        Simulate(run_id=run.id).run(kit)
    with pytest.raises(UserError, match="cannot be branched"):
        Branch(run_id="run-new", parent=run.id, hour=0).run(kit)


def test_a_missing_environment_is_named_before_starting(model, town, kit):
    with pytest.raises(UserError, match="mirofish oasis install"):
        on_oasis(town)[1].run(kit)
    assert not town.runs()


def test_a_python_without_oasis_gives_its_reason(model, town, monkeypatch, request):
    monkeypatch.setenv("MIROFISH_OASIS_PYTHON", sys.executable)
    with pytest.raises(UserError, match="No module named 'oasis'"):
        on_oasis(town)[1].run(request.getfixturevalue("kit"))


def test_installing_needs_a_python_that_oasis_supports(tmp_path):
    with pytest.raises(UserError, match=r"3\.10 or 3\.11"):
        install(str(tmp_path / "python3.9"), print)


def test_only_the_latest_whole_turns_are_sent_again():
    turn = [
        {"role": "user", "content": "feed " * 70},
        {"role": "assistant", "content": "", "tool_calls": [{"id": "1"}]},
        {"role": "tool", "content": "done"},
        {"role": "assistant", "content": ""},
    ]
    chat = [{"role": "system", "content": "persona"}, *turn * 300, turn[0]]
    assert recent(chat, 250) == [chat[0], *turn[:3], turn[0]]
    assert recent(chat, 1) == [chat[0], turn[0]]


def test_acts_that_oasis_should_have_refused_stay_out_of_the_log(town):
    run = started_run(town, sample_world(0, 1), engine="oasis")
    config = load_config(run)
    calls = [
        (0, "create_post", "Against.", {"post_id": 1}),
        (1, "create_comment", [1, "Against."], {"comment_id": 1}),
        (2, "like_comment", "1", {}),
        (3, "create_post", " ", {"post_id": 2}),
        (3, "follow", 3, {}),
        (3, "follow", 77, {}),
        (4, "like_post", 2, {}),
    ]
    made = [
        AgentCall(user=u, action=a, argument=x, result={"success": True} | r)
        for u, a, x, r in calls
    ]
    with ExternalRun(run, config) as transcript:
        mirror = PlatformCopy("reddit", voiced_agents(config), transcript)
        assert mirror.copy(deeds(made), {"Against.": appraisal(-0.7)}, 0) == 4
        transcript.end_round()
    with RunRecord(run) as record:
        post, comment = record.thread("reddit", 1)
        start, end = record.curves()["reddit"]
    assert (post.author, comment.parent_id, comment.likes) == ("Elena Ruiz", 1, 1)
    assert end.opinion.oppose == start.opinion.oppose + 1 / 8
