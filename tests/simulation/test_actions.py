"""Each action of a voiced agent, and its effect."""

import pytest

from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Action
from mirofish_core.simulation.voice import Decision
from mirofish_core.world.schema import PLATFORMS
from tests.support.runs import finished_run
from tests.support.stages import Puppet, chatter, curves, flat_clock, logged_acts, regular
from tests.support.worlds import sample_world, statement

READER, WRITER, TICKER = 0, 1, 2
UNKNOWN = 1e-9  # An influence that wins no audience.


def two_agents(hours=8, influence=1.0, crowd=0, events=()):
    """An agent needs something new to be asked, so the writer follows an hourly ticker."""
    cast = [
        regular(READER),
        regular(WRITER, influence=influence, aliases=["Scribe"], follows=[TICKER]),
        regular(TICKER, activity=0, influence=UNKNOWN),
    ]
    ticks = [statement(hour, str(TICKER), text=f"Tick {hour}") for hour in range(hours)]
    clock = flat_clock(hours)
    return sample_world(crowd, cast=cast, clock=clock, arguments=[], events=[*ticks, *events])


def once(decide):
    """The reader's first decision that is not None; the writer posts throughout."""
    done = {}

    def policy(turn):
        if turn.agent.id != READER:
            return chatter(turn)
        if turn.platform not in done and (decision := decide(turn)):
            done[turn.platform] = turn.minute
            return decision
        return None

    voice = Puppet(policy)
    voice.later = lambda platform: [
        t for t in voice.turns_of(READER, platform) if t.minute > done[platform]
    ]
    return voice


def on_first_post(action, text=""):
    return once(lambda turn: Decision(action, 0, text) if turn.feed else None)


@pytest.mark.parametrize(
    ("platform", "action", "count"),
    [
        ("twitter", Action.LIKE_POST, "likes"),
        ("twitter", Action.REPOST, "reposts"),
        ("twitter", Action.QUOTE_POST, "reposts"),
        ("twitter", Action.CREATE_COMMENT, "replies"),
        ("reddit", Action.LIKE_POST, "likes"),
        ("reddit", Action.DISLIKE_POST, "dislikes"),
        ("reddit", Action.CREATE_COMMENT, "replies"),
    ],
)
def test_a_response_is_logged_and_counted_on_its_post(project, platform, action, count):
    run = finished_run(project, two_agents(4), voice=on_first_post(action, "I disagree."))
    with RunRecord(run) as record:
        (act,) = (act for act in record.acts(platform, READER) if act.action == action)
        assert getattr(record.post(platform, act.parent_id), count) == 1
        assert act.content == ("I disagree." if action in ("QUOTE_POST", "CREATE_COMMENT") else "")
        assert [m.kind for m in record.memories(platform, READER)].count("did") == 1


@pytest.mark.parametrize("vote", ["LIKE", "DISLIKE"])
def test_a_reply_reaches_the_author_and_a_vote_on_it_is_a_comment_vote(project, vote):
    def policy(turn):
        if turn.agent.id == READER:
            return Decision(Action.CREATE_COMMENT, 0, f"No, {turn.minute}.") if turn.feed else None
        replies = [n for n, item in enumerate(turn.feed) if item.addressed_to_me]
        return Decision(Action(f"{vote}_POST"), replies[0]) if replies else chatter(turn)

    run = finished_run(project, two_agents(), voice=Puppet(policy))
    assert f"{vote}_COMMENT" in {act["action_type"] for act in logged_acts(run, "reddit")}


def test_a_follow_brings_an_obscure_author_into_the_feed():
    def repost_once(turn):
        return Decision(Action.REPOST, 0) if turn.feed and not turn.memory else None

    def later_posts(action):
        voice, world = on_first_post(action), two_agents(16, influence=UNKNOWN)
        # The reader meets the writer once, through a repost by someone it follows.
        world.cast.append(regular(3, influence=UNKNOWN, follows=[WRITER]))
        world.cast[READER].follows, others = [3], voice.policy
        voice.policy = lambda turn: repost_once(turn) if turn.agent.id == 3 else others(turn)
        curves(world, voice)
        return [item for turn in voice.later("twitter") for item in turn.feed]

    followed = later_posts(Action.FOLLOW)
    assert len(followed) > len(later_posts(Action.LIKE_POST)) + 2
    assert all(item.following for item in followed)


def test_a_mute_hides_an_author_for_good():
    voice = on_first_post(Action.MUTE)
    curves(two_agents(), voice)
    assert not voice.later("reddit")
    assert voice.later("twitter")  # Which has no mute, and refused it.


@pytest.mark.parametrize(
    ("action", "query"),
    [
        (Action.SEARCH_POSTS, "REGULAR"),
        (Action.SEARCH_USER, "@scribe"),
        (Action.TREND, ""),
        (Action.REFRESH, ""),
    ],
)
def test_looking_something_up_shows_its_results_on_the_next_turn(action, query):
    def next_feed(decision):
        voice = once(lambda turn: decision if turn.minute > 180 else None)
        world = two_agents(influence=UNKNOWN)
        world.cast[READER].follows = [TICKER]
        curves(world, voice)
        return [item.author_id for item in voice.later("reddit")[0].feed]

    assert WRITER in next_feed(Decision(action, text=query))
    assert WRITER not in next_feed(Decision(Action.SEARCH_POSTS, text="zeppelin"))


def test_the_most_liked_post_trends():
    voice = once(lambda turn: Decision(Action.TREND) if turn.minute > 180 else None)
    world = two_agents(6, events=[statement(0, "1")], crowd=500)
    curves(world, voice)
    assert voice.later("reddit")[0].feed[0].text == world.events[-1].text


@pytest.mark.parametrize(
    "decision",
    [
        Decision(Action.LIKE_POST),
        Decision(Action.LIKE_POST, 99),
        Decision(Action.FOLLOW, -1),
        Decision(Action.CREATE_POST, text="  "),
        Decision(Action.CREATE_COMMENT, None, "To nobody."),
        Decision(Action.SEARCH_POSTS),
    ],
)
def test_an_invalid_act_is_refused_and_counted(decision):
    ends = curves(two_agents(3), once(lambda turn: decision))
    assert [sum(end.refused for end in ends[p]) for p in PLATFORMS] == [1, 1]


def test_saying_the_same_thing_twice_is_refused():
    same = Decision(Action.CREATE_POST, text="As I said.")
    ends = curves(two_agents(), Puppet(lambda turn: chatter(turn) if turn.agent.id else same))
    assert sum(end.refused for end in ends["twitter"]) >= 3


def test_nobody_votes_reposts_follows_or_mutes_twice_or_on_themselves(project):
    run = finished_run(project, sample_world(2_000, 12))
    for platform in PLATFORMS:
        acts = logged_acts(run, platform)
        authors = {act["post_id"]: act["agent_id"] for act in acts if "post_id" in act}
        deeds = [
            (
                a["agent_id"],
                "vote" if "LIKE" in a["action_type"] else a["action_type"],
                a.get("parent_id"),
                a.get("target_id"),
            )
            for a in acts
            if "content" not in a and ("parent_id" in a or "target_id" in a)
        ]
        assert len(deeds) == len(set(deeds)) > 1_000
        assert all(agent not in (authors.get(post), target) for agent, _, post, target in deeds)
