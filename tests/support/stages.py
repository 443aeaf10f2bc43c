"""Voices that do as a test says, and ways to look at what a run did."""

import json

from mirofish_core.simulation.lockstep import Lockstep
from mirofish_core.simulation.rehearsal import rehearse
from mirofish_core.simulation.schema import Action, RunConfig
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.voice import Decision
from mirofish_core.simulation.voices.turns import PlatformVoice
from mirofish_core.world.schema import PLATFORMS, CastMember, Clock
from tests.support.runs import SideAppraiser

NOTHING = Decision(Action.DO_NOTHING)


class Puppet:
    """Decides by `policy(turn)`, where None means doing nothing, and keeps every turn."""

    def __init__(self, policy=lambda turn: None, *, budgeted=False):
        self.policy, self.budgeted = policy, budgeted
        self.turns = []

    def decide(self, world, turns):
        self.turns += turns
        return [self.policy(turn) or NOTHING for turn in turns]

    def turns_of(self, agent, platform):
        return [t for t in self.turns if t.agent.id == agent and t.platform == platform]


def chatter(turn):
    """A policy that writes something new on every turn, as a language model may."""
    return Decision(Action.CREATE_POST, text=f"{turn.agent.name} at {turn.minute}.{turn.ordinal}")


def regular(number, **fields):
    """A cast member who takes a turn every hour of `flat_clock`, and reacts at once."""
    usual = {"activity": 1, "active_hours": list(range(24)), "reply_delay": (0, 0)}
    return CastMember(id=number, **{"name": f"Regular {number}"} | usual | fields)


def flat_clock(hours, minutes_per_round=60):
    return Clock(hours=hours, minutes_per_round=minutes_per_round, rhythm=[1] * 24)


def curves(world, voice=None, seed=0):
    config = RunConfig(world=world, seed=seed)
    return rehearse(config, voice or PlatformVoice(), SideAppraiser()).curves


def rehearsed(world, voice=None, seed=0):
    return rehearse(RunConfig(world=world, seed=seed), voice or Puppet(), SideAppraiser())


def with_events(world, *events):
    return world.model_copy(update={"events": [*world.events, *events]})


def shift(ends, side="support", segment=None):
    """The change in a share over a run, in points, as the mean of the platforms."""

    def share(end):
        return getattr(end.segments[segment] if segment else end.opinion, side)

    return 50 * sum(share(ends[p][-1]) - share(ends[p][0]) for p in PLATFORMS)


def total(ends, *actions):
    rounds = [end for platform in PLATFORMS for end in ends[platform]]
    return sum(n for end in rounds for a, n in end.actions.items() if a in actions or not actions)


def played_acts(world, voice=None, seed=0):
    """Every act as (platform, minute, agent, kind, target, text), with posts named by key."""
    game = Lockstep(RunConfig(world=world, seed=seed), voice or PlatformVoice(), SideAppraiser())
    found = []
    for number in range(1, world.clock.rounds + 1):
        game.play(number)
        for board in (run.board for run in game.platforms):
            for acts in board.journal.acts:
                keys = board.posts.key.take(acts.target, mode="clip")
                target = keys * kinds.ON_POST[acts.kind] + acts.target * kinds.ON_AGENT[acts.kind]
                texts = [board.lines.texts[max(line, 0)] for line in acts.line.tolist()]
                columns = (c.tolist() for c in (acts.minute, acts.agent, acts.kind, target))
                found += [(board.platform, *row) for row in zip(*columns, texts, strict=True)]
    return found


def log_lines(run, platform):
    return [json.loads(line) for line in run.actions_path(platform).read_text("utf-8").splitlines()]


def logged_acts(run, platform):
    return [line for line in log_lines(run, platform) if "action_type" in line]


def logs(run):
    return [run.actions_path(platform).read_bytes() for platform in PLATFORMS]
