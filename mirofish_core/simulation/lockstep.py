"""Every platform, played round by round together. It touches no file."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from mirofish_core.simulation.developments import Developments
from mirofish_core.simulation.minds.recorded import RecordedMind
from mirofish_core.simulation.minds.voiced import VoicedMind
from mirofish_core.simulation.platform_run import PlatformRun
from mirofish_core.simulation.platforms.spec import PlatformSpec, platform_spec
from mirofish_core.simulation.points import PlatformTotals, merged_happenings, points_of
from mirofish_core.simulation.schema import Happening, Point, RoundEnd, RunConfig
from mirofish_core.simulation.state.agents import voiced_agents
from mirofish_core.simulation.state.bank import Bank
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.people import People, populate
from mirofish_core.simulation.state.schedule import schedule
from mirofish_core.simulation.state.timeline import TimeStep, steps_of
from mirofish_core.simulation.voice import Voice
from mirofish_core.world.appraisal import Appraiser
from mirofish_core.world.schema import FIRST_CROWD_ID, Argument, Event, Platform, World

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
        people, platforms = populate(config.world, config.seed), config.world.platforms
        self.bank = Bank(config.world)
        minds: dict[Platform, VoicedMind | RecordedMind]
        if config.speech is not None:
            self.budgeted = config.speech.budgeted
            minds = {platform: RecordedMind(config.speech, platform) for platform in platforms}
        elif voice is not None:
            self.budgeted, agents = voice.budgeted, voiced_agents(config)
            minds = {platform: VoicedMind(agents, voice, appraiser) for platform in platforms}
        else:
            raise ValueError("A run needs a voice or recorded speech.")
        specs = specs or {platform: platform_spec(platform) for platform in platforms}
        self.platforms = [
            PlatformRun(Board(config, p, specs[p], people, self.bank), minds[p]) for p in specs
        ]
        waits_on_model = self.budgeted and config.speech is None
        self._threaded = waits_on_model or config.world.crowd.size >= THREADED_CROWD
        self._adopt(config.world, people)
        boards = [played.board for played in self.platforms]
        self._developments = Developments(config.world, config.seed, boards)

    def play(self, number: int, injected: Iterable[Event] = ()) -> list[RoundEnd]:
        """Play round `number`, counted from 1, and return each platform's figures."""
        injected = list(injected)
        for played in self.platforms:
            played.board.begin_round()
            played.script.add(injected)
        for step in steps_of(self._config.world.clock, number):
            self._play_step(step)
        return self.each(PlatformRun.figures)

    def happenings(self) -> list[Happening]:
        """The events that have taken place so far."""
        return merged_happenings(played.board.happenings for played in self.platforms)

    def points(self) -> list[Point]:
        totals = [PlatformTotals.of(played.board) for played in self.platforms]
        segments = self.platforms[0].board.people.segment[FIRST_CROWD_ID:]
        return points_of(self._config.world, self.bank.added, self.happenings(), totals, segments)

    def each(self, work: Callable[[PlatformRun], T]) -> list[T]:
        """What the platforms share does not change meanwhile, so threads alter no result."""
        if not self._threaded:
            return [work(played) for played in self.platforms]
        with ThreadPoolExecutor(len(self.platforms)) as pool:
            return list(pool.map(work, self.platforms))

    def _play_step(self, step: TimeStep) -> None:
        while self._revisions and self._revisions[0].minute <= step.start:
            world = self._revisions.pop(0).world
            self._adopt(world, populate(world, self._config.seed))
        developments = self._developments.due(step)
        for played in self.platforms:
            for index, event in developments.items():
                played.script.add([event], index)
            played.script.pick(played.board, step)
        events = (due for played in self.platforms for due in played.script.due)
        for due in sorted(events, key=lambda due: due.minute):
            self.bank.add_event(due.minute, due.event, due.author)
        self._share_the_bank()
        self.each(lambda played: played.play(step))
        self._bank_new_points(step)

    def _bank_new_points(self, step: TimeStep) -> None:
        boards = [played.board for played in self.platforms]
        points = [
            Argument(text=draft.text, origin="raised", speaker=author, appraisal=draft.appraisal)
            for board in boards
            for _, author, draft in board.new_points
        ]
        self.bank.add_raised(step.end, points)
        for board in boards:
            for line, _, draft in board.new_points:
                if (number := self.bank.number_of(draft.text)) is not None:
                    board.lines.argument[line] = number
            board.new_points.clear()
        self._share_the_bank()

    def _share_the_bank(self) -> None:
        for played in self.platforms:
            if played.board.words.known < len(self.bank.arguments):
                played.board.refresh_words()

    def _adopt(self, world: World, people: People) -> None:
        self.bank.adopt(world)
        turns = schedule(world, self._config.seed, self.budgeted)
        self.each(lambda played: played.adopt(world, people, turns[played.board.platform]))
