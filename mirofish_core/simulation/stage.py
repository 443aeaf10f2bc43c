"""One platform, played a round at a time."""

from collections.abc import Sequence

from mirofish_core.rules.loop import Mind
from mirofish_core.simulation.figures import round_figures
from mirofish_core.simulation.minds.crowd import CrowdMind
from mirofish_core.simulation.minds.recorded import RecordedMind
from mirofish_core.simulation.minds.script import Script
from mirofish_core.simulation.minds.voiced import VoicedMind
from mirofish_core.simulation.platforms.registry import platform_rules
from mirofish_core.simulation.schema import RoundEnd
from mirofish_core.simulation.state.board import Alerts, Board, Phase
from mirofish_core.simulation.state.people import People
from mirofish_core.simulation.state.timeline import Schedule, Step
from mirofish_core.world.schema import World

# Turns of alerts after browsing: how long a chain of responses can grow within one step. Alerts
# that are still due after that arrive at the start of the next.
WAVES = 2


class Stage:
    def __init__(self, board: Board, voiced: VoicedMind | RecordedMind) -> None:
        self.board, self.voiced = board, voiced
        self.script = Script(board.platform)
        self.script.add(board.world.events)
        self._crowd = CrowdMind(board)

    def adopt(self, world: World, people: People, schedule: Schedule) -> None:
        """Play by this world's settings from now on."""
        board = self.board
        board.adopt(world, people, schedule)
        self._rules = platform_rules(world, board.platform)
        self._rules.open(board)

    def play(self, step: Step) -> None:
        board = self.board
        board.step = step
        arriving = board.waiting.minute < step.end
        board.due = board.due.plus(board.waiting.where(arriving))
        board.waiting = board.waiting.where(~arriving)
        cues = self.script.cue(board)
        if step.start in cues:
            cues.remove(step.start)
            self._turn(Phase.NEWS, [self.script])
        self._turn(Phase.BROWSING, [self.voiced, self._crowd])
        self._waves()
        for _ in cues:
            self._break_news()

    def figures(self) -> RoundEnd:
        return round_figures(self.board)

    def _break_news(self) -> None:
        """An event within a step is played after the rest, so it changes nothing before it."""
        board = self.board
        held, board.due = board.due, Alerts()
        self._turn(Phase.NEWS, [self.script])
        self._waves()
        board.due = held.plus(board.due)

    def _waves(self) -> None:
        for _ in range(WAVES):
            if len(self.board.due.agent):
                self._turn(Phase.ALERTS, [self._crowd])

    def _turn(self, phase: Phase, minds: Sequence[Mind[Board]]) -> None:
        self.board.phase = phase
        self._rules.play_turn(self.board, minds)
