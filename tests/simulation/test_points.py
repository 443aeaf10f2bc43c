"""What the crowd says, and the count of what each point did."""

from collections import Counter

import numpy as np
import pytest

from mirofish_core.simulation.events import event_phrases
from mirofish_core.simulation.persuasion import POINT
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.rehearsal import rehearse
from mirofish_core.simulation.schema import Action, RunConfig
from mirofish_core.simulation.voice import Decision
from mirofish_core.world.schema import FIRST_CROWD_ID, Argument, Event, Observed, ObservedPeriod
from tests.support.runs import SideAppraiser, finished_run
from tests.support.stages import Puppet, chatter, curves, rehearsed
from tests.support.worlds import judged, sample_world

NEW_POINT = "The mayor's own car park is outside the zone."


def raising(turn):
    if turn.agent.id == 6:
        return Decision(Action.CREATE_POST, text=NEW_POINT, appraisal=judged(-18))
    return None


def test_a_point_that_the_cast_raises_joins_the_bank_spreads_and_can_win(project):
    with RunRecord(finished_run(project, sample_world(4_000, 24), voice=Puppet(raising))) as record:
        first, *others = [point for point in record.points() if point.origin != "post"]
        assert record.world_at().arguments[first.argument].text == NEW_POINT
        posts = record.post_table("reddit").query("argument == @first.argument")
        echo = record.post("reddit", posts["id"].iloc[-1])
    assert (first.text, first.origin, first.speaker) == (NEW_POINT, "raised", 6)
    assert first.count > 30 and first.pull > others[0].pull
    assert echo.author_id >= FIRST_CROWD_ID and echo.content == f"Marcus Webb: “{NEW_POINT}”"


def test_the_pull_counts_everything_that_moved_anyone(project):
    world = sample_world(2_000, 12)
    with RunRecord(finished_run(project, world, voice=Puppet(chatter))) as record:
        points = record.points()
        moved = np.mean([record.opinions(p) - record.opinions(p, 0) for p in record.platforms])
        early = record.posts("twitter", until=30, limit=10**4)
        assert all((p.argument or 0) < len(record.world_at(30).arguments) for p in early)
    assert {point.origin for point in points} == {"source", "raised", "post"}
    assert sum(point.pull for point in points) == pytest.approx(1)
    assert sum(point.shift for point in points) == pytest.approx(moved / POINT, abs=0.01)
    played = rehearsed(world, Puppet(chatter)).points
    assert {p.text: p.pull for p in played} == pytest.approx({p.text: p.pull for p in points})


def test_new_words_for_a_known_point_count_for_that_point():
    class Restating(SideAppraiser):
        def appraise(self, world, messages):
            return [judged(-5, repeats=3) for _ in messages]

    config = RunConfig(world=sample_world(500, 6))
    points = rehearse(config, Puppet(chatter), Restating()).points
    assert "raised" not in {point.origin for point in points}


def test_recorded_speech_raises_the_same_points():
    config = RunConfig(world=sample_world(1_000, 8))
    first = rehearse(config, Puppet(chatter), SideAppraiser())
    again = rehearse(config.model_copy(update={"speech": first.speech}), None)
    assert again.points == first.points


def test_the_crowd_makes_points_in_proportion_to_their_weight():
    arguments = [
        Argument(text=text, weight=weight, origin="posts", appraisal=judged(-points))
        for text, weight, points in [("Costly.", 3, 2), ("Unfair.", 1, 2), ("Ugly.", 0, 9)]
    ]
    counts = {
        p.text: p.count for p in rehearsed(sample_world(30_000, 8, arguments=arguments)).points
    }
    assert 2.2 < counts["Costly."] / counts["Unfair."] < 4.5 and "Ugly." not in counts


def test_real_posts_set_the_starting_share_of_voice():
    observed = Observed(file="posts.csv", measured="", posts=9, read=9, support=0.15, oppose=0.75)
    voice = curves(sample_world(10_000, 3, observed=observed), Puppet())["reddit"][-1].voice
    assert voice.oppose / (voice.oppose + voice.support) == pytest.approx(0.75 / 0.9, abs=0.07)


def test_a_reply_takes_up_the_subject_of_the_post_that_it_answers(project):
    post = Event(text="Think of night-shift staff at the hospital.", appraisal=judged(1, 0))
    world = sample_world(6_000, 6, events=[post])
    with RunRecord(finished_run(project, world, voice=Puppet())) as record:
        replies = record.post_table("reddit").query("parent_id == 1 and stance < -0.2")
    [(argument, count)] = Counter(replies["argument"]).most_common(1)
    assert "night shifts" in world.arguments[argument].text and count > 0.8 * len(replies) > 10


def test_no_reply_repeats_the_words_that_it_answers(project):
    world = sample_world(3_000, 12)
    for argument in world.arguments[::2]:
        argument.lines = {}
    with RunRecord(finished_run(project, world, voice=Puppet(raising))) as record:
        posts = {post.id: post for post in record.posts("reddit", limit=10**6)}
    pairs = [(post, posts[post.parent_id]) for post in posts.values() if post.parent_id]
    assert sum(reply.argument == parent.argument for reply, parent in pairs) > 10
    assert not any(parent.content in reply.content for reply, parent in pairs)


@pytest.mark.parametrize("language", ["en", "es", "zh"])
def test_whoever_has_no_point_on_the_subject_only_reacts_and_moves_nobody(project, language):
    post = Event(agent="0", text="Zebras gallop.", appraisal=judged(1, 0.8))
    world = sample_world(3_000, 4, events=[post], language=language)
    with RunRecord(finished_run(project, world, voice=Puppet())) as record:
        posts = record.posts("reddit", limit=10**6)
        points = {point.text for point in record.points()}
    [said] = [post.id for post in posts if post.content == "Zebras gallop."]
    replies = [post for post in posts if post.parent_id == said]
    phrases = event_phrases(language)["reactions"]
    assert len({len(texts) for texts in phrases.values()}) == 1
    assert {r.content for r in replies if r.stance > 0.2} == set(phrases["agreeing"])
    assert {r.content for r in replies if r.stance < -0.2} == set(phrases["disagreeing"])
    assert all(reply.argument is None and reply.content not in points for reply in replies)


def test_after_real_posts_with_times_the_news_is_old_and_attention_is_where_they_left_it():
    def played(*counts, replaces=""):
        periods = [
            ObservedPeriod(posts=n, hour=6 * (at + 1 - len(counts)), hours=6)
            for at, n in enumerate(counts)
        ]
        seen = Observed(file="posts.csv", measured="", posts=200, periods=periods)
        news = Event(text="A charge is coming.", replaces=replaces, appraisal=judged(-8))
        board = rehearsed(sample_world(1_000, 2, events=[news], observed=seen)).boards[0]
        post = board.news[0]
        text = board.lines.texts[board.posts.line[post]]
        return text, board.posts.moved[post], board.timeline.attention[0]

    text, moved, attention = played()
    assert (text, attention) == ("A charge is coming.", 1) and moved < 0
    text, moved, attention = played(140, 60)
    assert (text, moved) == ("The story so far: A charge is coming.", 0) and 0.4 < attention < 0.55
    _, moved, attention = played(60, 140, replaces="A toll is coming.")
    assert moved < 0 and attention == 1
