"""Both platforms, played round by round together. It touches no file."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from mirofish_core.simulation.minds.recorded import RecordedMind
from mirofish_core.simulation.minds.voiced import VoicedMind
from mirofish_core.simulation.platforms.spec import PlatformSpec, platform_spec
from mirofish_core.simulation.schema import RoundEnd, RunConfig
from mirofish_core.simulation.stage import Stage
from mirofish_core.simulation.state.agents import voiced_agents
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.people import People, populate
from mirofish_core.simulation.state.timeline import Step, schedule, steps_of
from mirofish_core.simulation.voice import Voice
from mirofish_core.world.appraisal import Appraiser
from mirofish_core.world.schema import PLATFORMS, Event, Platform, World

T = TypeVar("T")

# From here NumPy spends long enough outside the interpreter's lock for a second thread to help.
THREADED_CROWD = 50_000


class Lockstep:
    """`specs` replaces the platforms' YAML files, for fitting their habits."""

    def __init__(
        self,
        config: RunConfig,
        voice: Voice | None,
        appraiser: Appraiser | None,
        specs: Mapping[Platform, PlatformSpec] | None = None,
    ) -> None:
        self._config = config
        self._revisions = sorted(config.revisions, key=lambda revision: revision.minute)
        people = populate(config.world, config.seed)
        minds: dict[Platform, VoicedMind | RecordedMind]
        if config.speech is not None:
            self.budgeted = config.speech.budgeted
            minds = {platform: RecordedMind(config.speech, platform) for platform in PLATFORMS}
        elif voice is not None:
            self.budgeted, agents = voice.budgeted, voiced_agents(config)
            minds = {platform: VoicedMind(agents, voice, appraiser) for platform in PLATFORMS}
        else:
            raise ValueError("A run needs a voice or recorded speech.")
        specs = specs or {platform: platform_spec(platform) for platform in PLATFORMS}
        self.stages = [Stage(Board(config, p, specs[p], people), minds[p]) for p in specs]
        waits_on_model = self.budgeted and config.speech is None
        self._threaded = waits_on_model or config.world.crowd.size >= THREADED_CROWD
        self._adopt(config.world, people)

    def play(self, number: int, injected: Iterable[Event] = ()) -> list[RoundEnd]:
        """Play round `number`, counted from 1, and return each platform's figures."""
        injected = list(injected)
        for stage in self.stages:
            stage.board.begin_round()
            stage.script.add(injected)
        for step in steps_of(self._config.world.clock, number):
            self._play_step(step)
        return self.each(Stage.figures)

    def each(self, work: Callable[[Stage], T]) -> list[T]:
        """The platforms share nothing that changes, so threads cannot alter the result."""
        if not self._threaded:
            return [work(stage) for stage in self.stages]
        with ThreadPoolExecutor(len(self.stages)) as pool:
            return list(pool.map(work, self.stages))

    def _play_step(self, step: Step) -> None:
        while self._revisions and self._revisions[0].minute <= step.start:
            world = self._revisions.pop(0).world
            self._adopt(world, populate(world, self._config.seed))
        self.each(lambda stage: stage.play(step))

    def _adopt(self, world: World, people: People) -> None:
        turns = schedule(world, self._config.seed, people.segment, self.budgeted)
        self.each(lambda stage: stage.adopt(world, people, turns[stage.board.platform]))
