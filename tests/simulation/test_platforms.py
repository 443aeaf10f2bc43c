"""Slots, networks and what the crowd's acts depend on."""

import shutil
from copy import deepcopy

import numpy as np
import pytest

from mirofish_core.analysis.why import explain
from mirofish_core.rules.loop import NOTHING, Describer, Order, Views
from mirofish_core.simulation.lockstep import Lockstep
from mirofish_core.simulation.platforms import spec
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES, platform_rules
from mirofish_core.simulation.platforms.spec import platform_spec
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Phase
from mirofish_core.workspace.errors import UserError
from mirofish_core.world import schema
from mirofish_core.world.schema import FIRST_CROWD_ID, PLATFORMS, Clock, PlatformSettings
from tests.support.runs import finished_run
from tests.support.stages import Puppet, chatter, logged_acts, played_acts, regular
from tests.support.worlds import sample_world, statement

ALTERNATIVES = [
    ("order", "steady"),
    ("describer", "chronological"),
    ("selector", "moderated"),
    ("updater", "conformist"),
    ("visibility", "segments"),
]


def of_crowd(acts, platform=None):
    return [a for a in acts if a[2] >= FIRST_CROWD_ID and platform in (None, a[0])]


def with_rule(slot, **component):
    settings = PlatformSettings(rules={slot: component})
    return sample_world(1_000, 5, twitter=settings, reddit=settings)


@pytest.fixture(scope="module")
def usual():
    return played_acts(sample_world(1_000, 5))


@pytest.mark.parametrize(("slot", "name"), ALTERNATIVES)
def test_swapping_a_slot_changes_the_crowds_acts(usual, slot, name):
    swapped = played_acts(with_rule(slot, type=name))
    for platform in PLATFORMS:
        assert of_crowd(swapped, platform) != of_crowd(usual, platform)


def test_a_third_platform_is_one_file(project, tmp_path, monkeypatch):
    shutil.copytree(schema.PLATFORM_FILES, folder := tmp_path / "platforms")
    shutil.copy(folder / "twitter.yaml", folder / "mastodon.yaml")
    monkeypatch.setattr(spec, "PLATFORM_FILES", folder)
    for module in (schema.world, spec):
        monkeypatch.setattr(module, "PLATFORMS", (*PLATFORMS, "mastodon"))
    assert list(sample_world(twitter={}, reddit={}).platforms) == ["twitter", "reddit"]
    with RunRecord(finished_run(project, sample_world(300, 3))) as record:
        assert [each.platform for each in explain(record).platforms] == [*PLATFORMS, "mastodon"]
        assert len(record.posts("mastodon")) > 10


def test_the_crowd_cannot_act_without_its_slots():
    assert not of_crowd(
        played_acts(
            with_rule("order", type="rhythm", rate=0).model_copy(update={"events": []}),
            Puppet(chatter),
        ),
        "reddit",
    )
    calm = of_crowd(played_acts(with_rule("selector", type="moderated", most_emotion=0)))
    assert calm
    assert not any(kinds.PUBLISHES[act[3]] for act in calm)


def test_components_from_elsewhere_need_only_the_loops_own_types(monkeypatch):
    monkeypatch.setattr(PLATFORM_RULES, "_classes", deepcopy(PLATFORM_RULES._classes))

    @PLATFORM_RULES.register("everyone")
    class Everyone(Order):
        def who_acts(self, board):
            return board.people.crowd

    @PLATFORM_RULES.register("first_post")
    class FirstPost(Describer):
        def describe(self, board, agents):
            return Views(agents, np.full((len(agents), 1), 1 if board.posts.size > 1 else NOTHING))

    rules = PlatformSettings(
        rules={"order": {"type": "everyone"}, "describer": {"type": "first_post"}}
    )
    acts = of_crowd(played_acts(sample_world(300, 2, reddit=rules)), "reddit")
    assert len({act[4] for act in acts if kinds.ON_POST[act[3]]}) == 1


@pytest.mark.parametrize(
    "changes",
    [
        {"cast": [], "arguments": [], "events": [statement(0, "")]},
        {"crowd": 1, "voiced": 5},
        {"crowd": 0, "cast": [], "arguments": [], "events": []},
        {"clock": Clock(hours=2, rhythm=[0] * 24)},
        {"hours": 1, "minutes_per_round": 1440},
        {"hours": 1, "minutes_per_round": 7},
    ],
)
def test_an_odd_world_plays_to_its_end(project, changes):
    world = sample_world(**{"crowd": 200, "hours": 2} | changes)
    with RunRecord(finished_run(project, world)) as record:
        assert record.curves()["reddit"][-1].minute == world.clock.hours * 60
        assert len(record.opinions("reddit")) == world.crowd.size


def test_a_wrong_rule_names_the_choices():
    with pytest.raises(UserError, match=r"Twitter.*no describer of type “newest”.*chronological"):
        platform_rules(with_rule("describer", type="newest"), "twitter")
    assert all(len(PLATFORM_RULES.choices(slot)) >= 2 for slot in platform_spec("reddit").rules)


def test_the_crowd_changes_what_the_cast_does_and_the_reverse(usual):
    hostile = sample_world(1_000, 5)
    for segment in hostile.crowd.segments:
        segment.support, segment.oppose = 0, 1
    cast_acts = [act for act in usual if act[2] < FIRST_CROWD_ID]
    assert [act for act in played_acts(hostile) if act[2] < FIRST_CROWD_ID] != cast_acts
    assert of_crowd(played_acts(sample_world(1_000, 5), Puppet())) != of_crowd(usual)


def test_a_post_that_nobody_sees_changes_nothing():
    world = sample_world(1_000, 5)
    world.cast.append(regular(20, activity=0, influence=1e-20))
    whisper = statement(1, "20")
    with_post = played_acts(world.model_copy(update={"events": [*world.events, whisper]}))
    others = [act for act in with_post if act[2] != 20]
    assert len(others) == len(with_post) - len(PLATFORMS)
    assert others == played_acts(world)


def test_a_post_that_a_few_see_leaves_most_acts_alone(usual):
    world = sample_world(1_000, 5)
    world.events.append(statement(1, "Aisha Khan"))
    assert len(set(usual) & set(played_acts(world))) > 0.6 * len(usual)


def test_followers_are_heavy_tailed_and_alike():
    board = Lockstep(RunConfig(world=sample_world(20_000)), Puppet(), None).platforms[0].board
    crowd = board.people.crowd
    sizes = np.sort(board.sight.network.sizes[crowd])
    assert sizes[-200:].sum() > 0.2 * sizes.sum()
    rows, followers = board.sight.audience(crowd)
    assert np.corrcoef(board.opinion[crowd[rows]], board.opinion[followers])[0, 1] > 0.1
    assert np.mean(board.people.segment[crowd[rows]] == board.people.segment[followers]) > 0.45


def test_an_echo_chamber_shows_people_their_own_side():
    def congenial_share(strength):
        world = sample_world(2_000, 4, twitter=PlatformSettings(echo_chamber=strength))
        game = Lockstep(RunConfig(world=world), Puppet(), None)
        for number in range(1, 5):
            game.play(number)
        board = game.platforms[0].board
        board.phase = Phase.BROWSING
        seen = (
            platform_rules(world, "twitter").describer.describe(board, board.people.crowd).glances
        )
        agreement = board.lines.stance[seen.line] * board.opinion[seen.agent]
        return np.mean(agreement[abs(agreement) > 0.2] > 0)

    assert congenial_share(1) > congenial_share(0) + 0.1


def test_responses_have_their_own_minutes_and_chain_within_a_round(project):
    run = finished_run(project, sample_world(4_000, 4))
    for platform, action in (("twitter", "REPOST"), ("reddit", "CREATE_COMMENT")):
        acts = logged_acts(run, platform)
        posts = {act["post_id"]: act for act in acts if "post_id" in act}
        chained = [(a, posts[a["parent_id"]]) for a in acts if a["action_type"] == action]
        assert any(a["round"] == p["round"] and p["action_type"] == action for a, p in chained)
        assert len({act["minute"] for act in acts}) > 200


@pytest.mark.slow
def test_one_early_up_vote_lifts_a_thread_as_in_the_experiments():
    from benchmarks.herding import lift

    result = lift([0, 1], crowd=20_000)
    assert 0.05 < result.without_vote < result.with_vote < 0.35
