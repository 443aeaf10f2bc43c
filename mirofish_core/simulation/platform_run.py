"""One platform, played a step at a time."""

from collections.abc import Sequence

from mirofish_core.rules.loop import Mind
from mirofish_core.simulation.consequences import after_posting, before_posting
from mirofish_core.simulation.figures import round_figures
from mirofish_core.simulation.minds.crowd import CrowdMind
from mirofish_core.simulation.minds.recorded import RecordedMind
from mirofish_core.simulation.minds.script import EventPoster
from mirofish_core.simulation.minds.voiced import VoicedMind
from mirofish_core.simulation.platforms.registry import platform_rules
from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.simulation.state.alerts import Alerts
from mirofish_core.simulation.state.board import Board, Phase
from mirofish_core.simulation.state.people import People
from mirofish_core.simulation.state.schedule import Schedule
from mirofish_core.simulation.state.timeline import HOUR, TimeStep
from mirofish_core.world.schema import World

# Turns of alerts after browsing: how long a chain of responses can grow within one step. Alerts
# that are still due after that arrive at the start of the next.
WAVES = 2
IMPRESSION_HALF_LIFE = 12 * HOUR


class PlatformRun:
    def __init__(self, board: Board, voiced: VoicedMind | RecordedMind) -> None:
        self.board, self.voiced = board, voiced
        self.script = EventPoster(board.platform)
        self.script.add(board.world.events)
        self._crowd = CrowdMind()

    def adopt(self, world: World, people: People, schedule: Schedule) -> None:
        """Play by this world's settings from now on."""
        board = self.board
        board.adopt(world, people, schedule)
        self._rules = platform_rules(world, board.platform)
        self._rules.open(board)

    def play(self, step: TimeStep) -> None:
        """The script has picked this step's events."""
        board = self.board
        board.step = step
        board.impression *= 0.5 ** ((step.end - step.start) / IMPRESSION_HALF_LIFE)
        arriving = board.waiting.minute < step.end
        board.due = board.due.plus(board.waiting.where(arriving))
        board.waiting = board.waiting.where(~arriving)
        if self.script.due and self.script.due[0].minute == step.start:
            self._post_news()
        self._browse()
        self._waves()
        while self.script.due:
            # An event within a step is played after the rest, so it changes nothing before it.
            held, board.due = board.due, Alerts()
            self._post_news()
            self._waves()
            board.due = held.plus(board.due)

    def figures(self) -> RoundEnd:
        return round_figures(self.board)

    def _post_news(self) -> None:
        events = self.script.next_minute()
        for event in events:
            before_posting(self.board, event)
        self._turn(Phase.NEWS, [self.script])
        for event in events:
            after_posting(self.board, event)

    def _browse(self) -> None:
        """In an hour of the night when nobody comes, the few alerts that are due can wait."""
        board = self.board
        board.phase = Phase.BROWSING
        agents = self._rules.order.who_acts(board)
        if len(agents) or not board.timeline.is_night[board.step.hour]:
            self._rules.play_turn(board, [self.voiced, self._crowd], agents)

    def _waves(self) -> None:
        board = self.board
        for _ in range(WAVES):
            is_last_chance = board.step.end == board.timeline.end and len(board.due.agent)
            if is_last_chance or not board.due.are_few:
                self._turn(Phase.ALERTS, [self._crowd])

    def _turn(self, phase: Phase, minds: Sequence[Mind[Board]]) -> None:
        self.board.phase = phase
        self._rules.play_turn(self.board, minds)
