"""The mind that posts a world's events."""

from collections import Counter
from collections.abc import Iterable

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import Views
from mirofish_core.simulation.figures import opinion_shares
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.lines import Draft
from mirofish_core.simulation.state.posts import stable_key
from mirofish_core.simulation.state.timeline import minute_of
from mirofish_core.world.schema import OUTSIDER, Event, Platform, World


def author_of(world: World, event: Event) -> int:
    return world.member(event.agent).id if event.agent.strip() else OUTSIDER


class Script:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._pending: list[Event] = []
        self._cues: dict[int, list[Event]] = {}

    def add(self, events: Iterable[Event]) -> None:
        self._pending += [event for event in events if event.platform in (None, self._platform)]

    def cue(self, board: Board) -> list[int]:
        """Pick the events of this step, and return their minutes. `act` posts a minute's worth."""
        step, waiting, self._pending = board.step, self._pending, []
        for event in waiting:
            if minute_of(event.hour) < step.end and _is_triggered(board, event):
                self._cues.setdefault(max(minute_of(event.hour), step.start), []).append(event)
            else:
                self._pending.append(event)
        return sorted(self._cues)

    def act(self, board: Board, views: Views) -> Acts:
        minute = min(self._cues)
        events = self._cues.pop(minute)
        authors = [author_of(board.world, event) for event in events]
        drafts, earlier = [], Counter[int]()
        for author, event in zip(authors, events, strict=True):
            key = stable_key("event", author, minute, earlier[author])
            drafts.append(Draft(event.text, key, appraisal=event.appraisal, news=True))
            earlier[author] += 1
        return Acts.of(authors, kinds.POST, minute=minute, draft=drafts)


def _is_triggered(board: Board, event: Event) -> bool:
    if event.trigger is None:
        return True
    share: float = getattr(opinion_shares(board), event.trigger.side)
    return share > event.trigger.above
