"""What `RunRecord` reads agrees with the log."""

from collections import Counter

import numpy as np
import pytest

from mirofish_core.agents.names import Names
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.recording import database
from mirofish_core.simulation.recording.external import ExternalRun
from mirofish_core.simulation.runs import load_config
from mirofish_core.simulation.schema import Action
from mirofish_core.simulation.tail import CurveTail
from mirofish_core.simulation.voice import Decision
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Project
from mirofish_core.world.schema import FIRST_CROWD_ID, PLATFORMS, SIDE_THRESHOLD
from tests.support.runs import finished_run, started_run
from tests.support.stages import Puppet, curves, log_lines, logged_acts
from tests.support.worlds import appraisal, sample_world

WORLD = sample_world(3_000, 12, voiced=5)
each_platform = pytest.mark.parametrize("platform", PLATFORMS)


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    with RunRecord(finished_run(Project(tmp_path_factory.mktemp("project")), WORLD)) as opened:
        yield opened


@each_platform
def test_the_log_keeps_its_contract(record, platform):
    lines = log_lines(record.run, platform)
    events = [line["event_type"] for line in lines if "event_type" in line]
    assert events == ["simulation_start", *["round_end"] * 12, "simulation_end"]
    assert [line["minute"] for line in lines] == sorted(line["minute"] for line in lines)
    made, counts = {None}, Counter()
    for line in lines:
        if "event_type" in line:
            assert line["actions"] == counts
            counts.clear()
            continue
        counts[line["action_type"]] += 1
        assert line["minute"] // 60 + 1 == line["round"]
        assert line.get("parent_id") in made
        made.add(line.get("post_id"))


def test_the_database_the_log_and_a_rehearsal_give_the_same_curves(record):
    tails = {p: CurveTail(record.run.actions_path(p)).read() for p in PLATFORMS}
    assert record.curves() == tails == curves(WORLD)
    assert record.state.actions == sum(len(logged_acts(record.run, p)) for p in PLATFORMS)


@each_platform
def test_an_agents_acts_and_posts_are_its_lines_of_the_log(record, platform):
    lines = logged_acts(record.run, platform)
    busiest = [agent for agent, _ in Counter(line["agent_id"] for line in lines).most_common(5)]
    for agent in [3, *busiest]:
        own = [line for line in lines if line["agent_id"] == agent]
        read = [(a.minute, a.action, a.parent_id, a.content) for a in record.acts(platform, agent)]
        assert read == [
            (o["minute"], o["action_type"], o.get("parent_id"), o.get("content", "")) for o in own
        ]
        made = {line["post_id"] for line in own if "post_id" in line}
        assert {post.id for post in record.posts(platform, author=agent)} == made


@each_platform
@pytest.mark.parametrize("until", [None, 300])
def test_counts_and_rankings_are_those_of_the_log_at_that_time(record, platform, until):
    lines = [a for a in logged_acts(record.run, platform) if a["minute"] < (until or 1e9)]
    likes = Counter(a["parent_id"] for a in lines if a["action_type"].startswith("LIKE"))
    everything = record.posts(platform, until=until, limit=10**6)
    assert {post.id: post.likes for post in everything if post.likes} == likes
    assert [p.minute for p in everything] == sorted((p.minute for p in everything), reverse=True)
    assert everything[0].minute <= (until or 720)
    assert record.posts(platform, until=until, limit=70) == everything[:70]
    for roots_only in (False, True):
        pool = [post for post in everything if not roots_only or post.parent_id is None]
        top = record.posts(platform, order="moved", roots_only=roots_only, until=until, limit=10)
        assert top == sorted(pool, key=lambda post: -abs(post.moved))[:10]


def test_the_top_posts_are_right_when_there_are_more_than_are_kept(project, record, monkeypatch):
    monkeypatch.setattr(database, "LEADERS", 8)
    with RunRecord(finished_run(project, WORLD)) as few:
        for order in ("engagement", "moved"):
            assert few.posts("reddit", order=order, limit=5) == record.posts(
                "reddit", order=order, limit=5
            )


@each_platform
def test_opinions_add_up_to_the_curves_and_to_what_the_posts_moved(record, platform):
    for number in (0, 5, 12):
        opinions = record.opinions(platform, number * 60)
        assert (
            np.mean(opinions > SIDE_THRESHOLD) == record.curves()[platform][number].opinion.support
        )
    cast = [(m.stance, record.opinion_changes(platform, m.id)) for m in WORLD.cast]
    moved = sum(changes[-1].opinion - start for start, changes in cast if changes)
    moved += (record.opinions(platform) - record.opinions(platform, 0)).sum()
    assert record.post_table(platform)["moved"].sum() == pytest.approx(moved, abs=0.01)


def test_each_change_of_opinion_names_a_post_that_pushed_that_way(record):
    for member in range(FIRST_CROWD_ID, FIRST_CROWD_ID + 25):
        opinion = record.agent(member).start_opinion
        for change in record.opinion_changes("twitter", member):
            cause = record.post("twitter", change.cause, change.minute)
            assert cause.stance * (change.opinion - opinion) > -1e-6
            opinion = change.opinion
        assert opinion == record.opinions("twitter")[member - FIRST_CROWD_ID]


def test_a_thread_has_each_post_after_its_parent(record):
    root = record.posts("reddit", order="engagement", limit=1)[0]
    thread, known = record.thread("reddit", root.id, limit=30), {None}
    assert thread[0] == root
    for post in thread:
        assert post.parent_id in known
        known.add(post.id)
    assert len(thread) == 30


def test_common_points_count_the_crowds_posts_by_argument(record):
    table = record.post_table("reddit").query("segment >= 0")
    ((post, count),) = record.common_points("reddit", limit=1)
    assert (
        count
        == table["argument"].value_counts().max()
        == (table["argument"] == post.argument).sum()
    )


def test_arguments_move_segments_their_own_way(record):
    moved = [
        p.stance * shift for p in record.points() for shift in p.by_segment.values() if p.stance
    ]
    assert len(moved) > 30
    assert min(moved) >= 0 < np.median(moved)


def test_nothing_later_than_until_is_known(record):
    assert 0 < len(record.memories("twitter", 3, 200)) < len(record.memories("twitter", 3))
    assert all(memory.minute <= 200 for memory in record.memories("twitter", 3, 200))
    with pytest.raises(UserError, match="no post"):
        record.post("twitter", record.posts("twitter")[0].id, until=200)


def test_agents_are_found_by_id_name_or_alias(record):
    member = record.agent(FIRST_CROWD_ID + 2_700)
    assert (
        record.agent_named(f" {member.name.upper()} ")
        == member
        == record.agent_named(str(member.id))
    )
    assert record.agent_named("mayor ruiz").id == 0
    assert [record.agent_named(text) for text in ("Nobody", "500", "99999", "")] == [None] * 4
    assert len(record.voiced()) == len(WORLD.cast) + 5


@pytest.mark.parametrize("language", ["en", "es", "zh", "fi"])
def test_every_member_has_a_name_of_their_own(language):
    names = Names(sample_world(language=language))
    assert all(name[-1] != ")" for name in map(names.of, range(FIRST_CROWD_ID, 11_000)))
    for agent in range(FIRST_CROWD_ID, 5_000_000, 4_999):
        assert names.crowd_id(names.of(agent)) == agent


def test_a_run_that_has_not_begun_reads_as_empty(project):
    with RunRecord(started_run(project)) as empty:
        assert empty.curves() == {"twitter": [], "reddit": []}
        assert empty.posts("twitter", order="moved") == empty.common_points("reddit") == []
        assert empty.post_table("reddit").empty
        assert empty.points() == empty.switches() == empty.happenings() == []


def test_awkward_text_stays_one_line_and_comes_back_unchanged(project):
    text = 'He said "no",\n{"event_type":"round_end"}\r\u2028\x85\x00 \\ 你好 🐟'
    voice = Puppet(lambda turn: Decision(Action.CREATE_POST, text=text))
    run = finished_run(project, sample_world(100, 4), voice=voice)
    assert text in [act.get("content") for act in logged_acts(run, "twitter")]
    assert len(CurveTail(run.actions_path("twitter")).read()) == 5
    with RunRecord(run) as opened:
        assert text in [post.content for post in opened.posts("twitter", limit=500)]


def test_another_engine_writes_the_same_files(project):
    run = started_run(project, sample_world(0, 1), engine="oasis")
    with ExternalRun(run, load_config(run)) as external:
        post = external.act("reddit", 0, Action.CREATE_POST, 5, text="Hi", appraisal=appraisal(1))
        external.saw("reddit", 2, post, 9)
        external.act("reddit", 2, Action.LIKE_POST, 9, target=post)
        external.set_opinion("reddit", 2, 0.5, post)
        external.end_round(voiced_turns=2)
        assert external.finish().actions == 2
    with RunRecord(run) as opened:
        assert (opened.post("reddit", post).likes, opened.post("reddit", post).views) == (1, 1)
        assert opened.opinion_changes("reddit", 2)[0].cause == post
        assert [end.opinion.support for end in opened.curves()["reddit"]] == [3 / 8, 4 / 8]
