"""Playing a run on OASIS, and recording it in the same files as a native one."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mirofish_core.jobs.progress import Progress
from mirofish_core.simulation import control
from mirofish_core.simulation.minds.script import author_of
from mirofish_core.simulation.oasis import users
from mirofish_core.simulation.oasis.bridge import Bridge, Played
from mirofish_core.simulation.oasis.copying import PlatformCopy, deeds
from mirofish_core.simulation.oasis.limits import AT_THE_CAP, LIMITS
from mirofish_core.simulation.recording.external import ExternalRun
from mirofish_core.simulation.runs import load_config
from mirofish_core.simulation.schema import RunConfig, RunState
from mirofish_core.simulation.state.agents import agent_of, voiced_agents
from mirofish_core.simulation.state.schedule import schedule
from mirofish_core.simulation.state.timeline import HOUR, TimeStep, minute_of, round_end
from mirofish_core.workspace.errors import Paused, UserError
from mirofish_core.workspace.project import Run
from mirofish_core.world.appraisal import Appraiser, Message
from mirofish_core.world.schema import OUTSIDER, Appraisal, Event, Platform, side_of

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

CAUSES_TOLD = 5


def simulate_on_oasis(
    run: Run, python: Path, gateway: "Gateway", appraiser: Appraiser, progress: Progress
) -> RunState:
    config = load_config(run)
    clock = config.world.clock
    for limit in LIMITS:
        progress.notice(limit)
    progress.update("Starting OASIS", 0, clock.rounds)
    with (
        ExternalRun(run, config) as external,
        closing(Bridge(python, run.folder / "oasis", gateway)) as bridge,
    ):
        game = _OasisRun(config, bridge, external, appraiser)
        for number in range(1, clock.rounds + 1):
            step = TimeStep(number, round_end(clock, number - 1), round_end(clock, number))
            control.wait_while_paused(
                run, partial(progress.update, "Paused", number - 1, clock.rounds)
            )
            hour = f"simulated hour {step.start // HOUR + 1} of {clock.hours}"
            progress.update(f"OASIS is playing {hour}", number - 1, clock.rounds)
            try:
                game.play(step, control.begin_round(run, number))
            except Paused:
                raise UserError(AT_THE_CAP) from None
        troubles = game.troubles()
        for trouble in troubles:  # Told first, as `finish` raises when too many turns have failed.
            progress.notice(trouble)
        return external.finish([*LIMITS, *troubles])


class _OasisRun:
    """Turns follow the native engine's schedule, so both are given the same chances to speak."""

    def __init__(
        self, config: RunConfig, bridge: Bridge, external: ExternalRun, appraiser: Appraiser
    ) -> None:
        self._world = world = config.world
        self._bridge, self._external, self._appraiser = bridge, external, appraiser
        self._agents = agents = [*voiced_agents(config), agent_of(config, OUTSIDER)]
        self._user = {agent.id: number for number, agent in enumerate(agents)}
        self._schedule = schedule(world, config.seed, True)
        self._copies = {
            platform: PlatformCopy(platform, agents, external) for platform in users.TOOLS
        }
        self._pending = {platform: list(world.events) for platform in users.TOOLS}
        self._appraisals = {e.text.strip(): e.appraisal for e in world.events if e.appraisal}
        self._failures: Counter[str] = Counter()
        sites = {platform: users.site_spec(world, agents, platform) for platform in users.TOOLS}
        bridge.order("setup", seed=config.seed, sites=sites, follows=users.follows(world, agents))

    def play(self, step: TimeStep, injected: Sequence[Event]) -> None:
        plans = {platform: self._plan(platform, step, injected) for platform in users.TOOLS}
        played = self._bridge.order("round", minute=step.start, sites=plans)
        appraisals = self._appraised(played)
        refused = sum(
            self._copies[platform].copy(deeds(site.calls), appraisals, step.start)
            for platform, site in played.items()
        )
        outcomes = [failure for site in played.values() for failure in site.failures]
        failures = [failure[:160] for failure in outcomes if failure]
        self._failures.update(failures)
        self._external.end_round(len(outcomes), len(failures), refused)

    def troubles(self) -> list[str]:
        """The errors that OASIS passes over in silence."""
        causes = sum((copied.troubles for copied in self._copies.values()), self._failures)
        return [
            f"In OASIS, {count:,} × {cause}." for cause, count in causes.most_common(CAUSES_TOLD)
        ]

    def _plan(
        self, platform: Platform, step: TimeStep, injected: Sequence[Event]
    ) -> dict[str, Any]:
        waiting = [*self._pending[platform], *injected]
        due = [event for event in waiting if self._is_due(event, platform, step)]
        self._pending[platform] = [event for event in waiting if event not in due]
        turns = self._schedule[platform].during(step).agent.tolist()
        return {
            "posts": [(self._user[author_of(self._world, event)], event.text) for event in due],
            "turns": [self._user[agent] for agent in dict.fromkeys(turns)],
        }

    def _is_due(self, event: Event, platform: Platform, step: TimeStep) -> bool:
        if event.platform not in (None, platform) or minute_of(event.hour) >= step.end:
            return False
        if event.trigger is None:
            return True
        sides = [side_of(opinion) for opinion in self._copies[platform].opinions.values()]
        return sides.count(event.trigger.side) > event.trigger.above * len(sides)

    def _appraised(self, played: dict[Platform, Played]) -> dict[str, Appraisal]:
        """Every text posted so far, the new ones appraised together."""
        new = {}
        for site in played.values():
            for deed in deeds(site.calls):
                if deed.needs_appraisal and deed.text not in self._appraisals:
                    author = self._agents[deed.call.user]
                    new[deed.text] = Message(deed.text, author.name, author.start_opinion, "turn")
        if new:
            scores = self._appraiser.appraise(self._world, list(new.values()))
            self._appraisals.update(zip(new, scores, strict=True))
        return self._appraisals
