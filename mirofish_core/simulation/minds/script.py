"""The mind that posts a world's events."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import Views
from mirofish_core.simulation.events import event_phrases
from mirofish_core.simulation.figures import opinion_shares
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.lines import NewText
from mirofish_core.simulation.state.posts import stable_key
from mirofish_core.simulation.state.timeline import TimeStep, minute_of
from mirofish_core.world.appraisal import as_posted, is_news
from mirofish_core.world.schema import OUTSIDER, Event, Platform, World


def author_of(world: World, event: Event) -> int:
    return world.member(event.agent).id if event.agent.strip() else OUTSIDER


@dataclass(frozen=True)
class DueEvent:
    """An event of the current step. `development` is its index in the world, if it is one."""

    minute: int
    event: Event
    author: int
    key: int
    development: int | None

    def draft(self, board: Board) -> NewText:
        """A leak of one fact, a rumour and a correction each make a point of the bank."""
        text, is_point = self.event.text, self.event.kind in ("leak", "rumour", "correction")
        argument = board.bank.number_of(text) if is_point else None
        score, seen = as_posted(board.world, self.event), board.world.observed
        if seen and seen.periods and is_news(self.event) and not self.event.replaces:
            # Real people were already posting about it, so the starting opinion holds its effect.
            text = event_phrases(board.world.language)["so_far"].format(text=text)
            score = score and score.model_copy(update={"shifts": [0.0] * len(score.shifts)})
        return NewText(text, self.key, argument, score, news=True)


class EventPoster:
    """`due` holds the step's events that are yet to be posted, in order of time."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._pending: list[tuple[Event, int | None]] = []
        self.due: list[DueEvent] = []

    def add(self, events: Iterable[Event], development: int | None = None) -> None:
        """An option that withdraws does so everywhere."""
        self._pending += [
            (event, development)
            for event in events
            if event.platform in (None, self._platform) or event.kind == "withdrawal"
        ]

    def rejudge(self, events: Iterable[Event]) -> None:
        """Give the events that are still to come the appraisals that they have among `events`."""
        judged = {event.model_dump_json(exclude={"appraisal"}): event for event in events}
        self._pending = [
            (judged.get(event.model_dump_json(exclude={"appraisal"}), event), development)
            for event, development in self._pending
        ]

    def pick(self, board: Board, step: TimeStep) -> None:
        """Fill `due`. An event whose post has been removed does not happen at all."""
        waiting, self._pending, earlier = self._pending, [], Counter[tuple[int, int]]()
        for event, development in waiting:
            if minute_of(event.hour) >= step.end or not _is_triggered(board, event):
                self._pending.append((event, development))
                continue
            author, minute = author_of(board.world, event), max(minute_of(event.hour), step.start)
            key = stable_key("event", author, minute, earlier[author, minute])
            earlier[author, minute] += 1
            if key not in board.removed:
                self.due.append(DueEvent(minute, event, author, key, development))
        self.due.sort(key=lambda due: due.minute)

    def next_minute(self) -> list[DueEvent]:
        return [due for due in self.due if due.minute == self.due[0].minute]

    def act(self, board: Board, views: Views) -> Acts:
        """Post the next minute's worth."""
        now = self.next_minute()
        del self.due[: len(now)]
        authors, drafts = [due.author for due in now], [due.draft(board) for due in now]
        return Acts.of(authors, kinds.POST, minute=now[0].minute, draft=drafts)


def _is_triggered(board: Board, event: Event) -> bool:
    if event.trigger is None:
        return True
    share: float = getattr(opinion_shares(board), event.trigger.side)
    return share > event.trigger.above
