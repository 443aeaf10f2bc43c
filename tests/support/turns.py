"""Hand-made turns for a voice, with no engine."""

from mirofish_core.simulation.schema import Action, Agent
from mirofish_core.simulation.voice import FeedItem, Turn

REDDIT_ONLY = {"DISLIKE_POST", "LIKE_COMMENT", "DISLIKE_COMMENT", "MUTE", "TREND", "REFRESH"}
REDDIT_ONLY |= {"SEARCH_POSTS", "SEARCH_USER"}
ALLOWED = {
    "twitter": tuple(action for action in Action if action not in REDDIT_ONLY),
    "reddit": tuple(action for action in Action if action not in ("REPOST", "QUOTE_POST")),
}


def agent_of(world, name):
    member = world.member(name)
    return Agent(member.id, member.name, member.bio, None, True, member.stance)


def item(text="The charge is a tax on work.", stance=-0.8, key=1, **changes):
    fields = {"author_id": 2_000 + key, "author": "Sam Reed", "argument": None, "minutes_old": 30}
    fields |= dict.fromkeys(("likes", "reposts", "replies", "echoes"), 0)
    fields |= dict.fromkeys(("is_comment", "addressed_to_me", "following", "engaged"), False)
    return FeedItem(key=key, text=text, stance=stance, **fields | changes)


def turn(agent, *feed, platform="twitter", **changes):
    fields = {"seed": 0, "round": 3, "ordinal": 0, "minute": 150, "opinion": agent.start_opinion}
    fields |= {"memory": (), "said": frozenset(), "allowed": ALLOWED[platform]}
    return Turn(platform=platform, agent=agent, feed=feed, **fields | changes)
