"""Leaks, trust, rumours and developments."""

import numpy as np
import pytest

from mirofish_core.simulation.events import leak_event
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Removal
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Event
from tests.support.runs import finished_run
from tests.support.stages import Puppet, logged_acts, rehearsed, shift, with_events
from tests.support.worlds import MEMO, PLANTED, SECRET_FACTS, judged, sample_world, secret_world

MAYOR = "Elena Ruiz"


def leak(hour, fact="", **judgement):
    event = leak_event(secret_world(), hour, MEMO, fact)
    return event.model_copy(update={"appraisal": judged(-9, **judgement)})


def said(hour, points, kind="post", agent=MAYOR, **judgement):
    text = f"A {kind} at hour {hour}."
    return Event(
        hour=hour, agent=agent, kind=kind, text=text, appraisal=judged(points, **judgement)
    )


def support(*events, world=None):
    world = world or secret_world(4_000, 24, developments=[])
    return shift(rehearsed(with_events(world, *events)).curves)


def planted_in(run):
    """The planted words in any file of the run but its frozen world."""
    files = [f for f in run.folder.rglob("*") if f.is_file() and f != run.config_path]
    return {word for word in PLANTED for file in files if word.encode() in file.read_bytes()}


def test_nothing_private_is_in_a_run_unless_it_leaks(project):
    world = secret_world(1_000, 12, voiced=5)
    assert planted_in(finished_run(project, world)) == set()
    assert planted_in(finished_run(project, with_events(world, leak(2, "1")))) == {"Zorbex"}
    assert planted_in(finished_run(project, with_events(world, leak(2)))) == set(PLANTED)


def test_a_leak_whose_post_is_removed_never_happens(project):
    world = with_events(secret_world(500, 6), leak(2))
    [key] = [each.key for each in rehearsed(world).happenings if each.kind == "leak"]
    removed = [Removal(platform=platform, key=key) for platform in world.platforms]
    assert planted_in(finished_run(project, world, removed=removed)) == set()


def test_a_secret_is_known_to_nobody_before_its_leak_and_spreads_after_it(project):
    handed = []

    class Watched(Puppet):
        def decide(self, world, turns):
            handed.extend((turn.minute, f"{turn}{world.arguments}") for turn in turns)
            return super().decide(world, turns)

    run = finished_run(project, with_events(secret_world(2_000, 12), leak(4.5)), voice=Watched())
    assert min(minute for minute, shown in handed if "Zorbex" in shown) >= 300
    acts = logged_acts(run, "reddit")
    minutes = [act["minute"] for act in acts if "Zorbex" in act.get("content", "")]
    assert min(minutes) == 270 and len(minutes) > 10
    with RunRecord(run) as record:
        assert record.leaked(269) == [] and record.leaked() == record.world.secrets
        assert record.world_at(269) == record.world
        assert [a.text for a in record.world_at().arguments[-2:]] == SECRET_FACTS
        leaked = [point for point in record.points() if point.origin == "leak"]
    assert len(leaked) == 3 and all(point.shift < 0 for point in leaked)


def test_a_denial_that_a_leak_exposes_does_worse_than_silence():
    denial, exposure = said(2, 6), leak(8, discredits=[MAYOR])
    assert support(denial, exposure) < support(leak(8)) - 0.2 < support(denial, leak(8)) - 0.4


def test_grave_news_revives_a_small_story_that_has_died():
    world = secret_world(4_000, 60, developments=[])
    world.story.reach = 0.3
    quiet = support(world=world)
    assert (
        support(leak(48), world=world) - quiet < 0.7 * (support(leak(2), world=world) - quiet) < 0
    )


def test_a_correction_undoes_a_rumour_even_if_its_own_shift_is_drawn_the_wrong_way():
    rumour, correction = said(1, -9, "rumour", ""), said(2, -0.01, "correction", stance=0.8)
    agreeing = said(2, -0.01, "correction", stance=-0.8)
    assert support(rumour, correction) > support(rumour, agreeing) + 0.1


def test_a_disclosure_costs_its_speakers_side_but_is_posted_as_theirs():
    own = leak(2).model_copy(update={"agent": MAYOR})
    played = rehearsed(with_events(secret_world(1_000, 6), own))
    [point] = [each for each in played.points if each.text == own.text]
    assert point.stance > 0 > point.shift


def test_lost_trust_weakens_what_its_speaker_says_later(project):
    def pull_of_the_apology(*names):
        events = [leak(1, discredits=list(names)), said(4, 8)]
        world = secret_world(2_000, 12, events=events, arguments=[], developments=[])
        with RunRecord(finished_run(project, world, voice=Puppet())) as record:
            assert record.trust(59) == {} and record.trust() == dict.fromkeys(names, 0.4)
            return next(point.shift for point in record.points() if point.origin == "post")

    assert pull_of_the_apology(MAYOR) == pytest.approx(0.4 * pull_of_the_apology(), rel=0.15)


def test_a_rivals_own_word_discredits_nobody():
    attack = said(1, -3, agent="Tom Becker", discredits=[MAYOR])
    assert rehearsed(sample_world(100, 2, events=[attack])).happenings[0].discredited == []


def test_a_rumour_spreads_and_a_correction_takes_back_some_of_its_harm():
    rumour = said(1, -8, "rumour", "")
    spread = rehearsed(with_events(sample_world(4_000, 12), rumour))
    assert next(point.count for point in spread.points if point.origin == "rumour") > 20
    assert support(rumour) + 0.2 < support(rumour, said(3, 0, "correction", stance=0.5)) < support()


def test_a_leak_names_its_document_and_fact_or_says_what_there_is():
    world = secret_world()
    assert leak_event(world, 1, "notes/CABINET_MEMO", "quarantined").text == SECRET_FACTS[1]
    with pytest.raises(UserError, match=f"Choose from: {MEMO}"):
        leak_event(world, 1, "press.txt")
    with pytest.raises(UserError, match=r"2\. A report"):
        leak_event(world, 1, MEMO, "3")


def developments_in(world, seeds):
    runs = [rehearsed(world, seed=seed).happenings for seed in range(seeds)]
    return [{h.development: h.minute for h in run if h.kind == "development"} for run in runs]


def test_with_no_pressure_a_development_happens_as_often_as_was_judged():
    runs = developments_in(secret_world(0, 3, arguments=[], events=[]), 80)
    often = [np.mean([index in run for run in runs]) for index in (0, 1)]
    assert often == pytest.approx([0.6, 0.15], abs=0.1)


def test_pressure_brings_a_development_about_more_often_and_never_later():
    calm = secret_world(300, 8, arguments=[], events=[])
    calm.developments = calm.developments[1:]
    quiet, angry = (developments_in(w, 20) for w in (calm, with_events(calm, said(0, -60))))
    assert sum(map(len, angry)) > 1.5 * sum(map(len, quiet)) > 0
    assert all(a[0] <= q[0] for a, q in zip(angry, quiet, strict=True) if q)


def test_a_development_is_posted_as_news_and_recorded_with_its_actor(project):
    world, voice = secret_world(500, 12), Puppet()
    world.developments[0].chance = 1
    with RunRecord(finished_run(project, world, voice=voice)) as record:
        [done] = [each for each in record.happenings() if each.development == 0]
        assert record.happenings() == rehearsed(world).happenings
        posts = [record.post(platform, post) for platform, post in done.posts.items()]
    assert (done.name, done.text) == ("Harwick Traders Association", world.developments[0].text)
    assert [(post.minute, post.content) for post in posts] == [(done.minute, done.text)] * 2
    assert all(world.events[0].text in str(turn.news) for turn in voice.turns)
    assert any(done.text in news for news in voice.turns[-1].news)
