"""The points that a debate can use: the world's arguments, and those that join during a run."""

from bisect import bisect_right
from statistics import median

from mirofish_core.simulation.schema import AddedArgument
from mirofish_core.world.leaks import leaked_by
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, Argument, Event, World

# The judge is shown the whole bank with every batch of new posts, so its growth is bounded.
RAISED_IN_A_STEP, MOST_RAISED = 3, 48


class Bank:
    """The platforms share one, so that a point has one number. It only grows between their turns.

    Having a number does not make a leak or a rumour known: a platform must first be told of it.
    """

    def __init__(self, world: World) -> None:
        self.arguments = list(world.arguments)
        self.added: list[AddedArgument] = []
        self._numbers = {argument.text: n for n, argument in enumerate(self.arguments)}
        self._raised = 0
        self.adopt(world)

    def adopt(self, world: World) -> None:
        self._world = self._grown = world

    def number_of(self, text: str) -> int | None:
        return self._numbers.get(text)

    def world_at(self, minute: int) -> World:
        """The world with the points that had joined by then: one object, until another joins."""
        count = bisect_right(self.added, minute, key=lambda added: added.minute)
        count += len(self.arguments) - len(self.added)
        if count != len(self._grown.arguments):
            self._grown = self._world.model_copy(update={"arguments": self.arguments[:count]})
        return self._grown

    def add_event(self, minute: int, event: Event, author: int) -> None:
        """A leak brings its secret's facts. A rumour or a correction is itself a point."""
        secret = (
            leaked_by(self._world, event.document, event.text) if event.kind == "leak" else None
        )
        if secret:
            for fact in secret.facts:
                self._add(AddedArgument(minute=minute, argument=fact, origin="leak"))
        elif event.kind in ("leak", "rumour", "correction"):
            speaker = None if author == OUTSIDER else author
            point = Argument(
                text=event.text, origin="raised", speaker=speaker, appraisal=event.appraisal
            )
            self._add(AddedArgument(minute=minute, argument=point, origin=event.kind))

    def add_raised(self, minute: int, points: list[Argument]) -> None:
        """Of the new points made in the step that ends at `minute`, the most telling join.

        One that tells as much as the world's usual argument is taken up as often as that is.
        """
        new = {p.text: p for p in points if _force(p) and p.text not in self._numbers}
        room = min(RAISED_IN_A_STEP, MOST_RAISED - self._raised)
        for point in sorted(new.values(), key=_force, reverse=True)[:room]:
            usual = median([*filter(None, map(_force, self._world.arguments))] or [_force(point)])
            is_cast = point.speaker is not None and point.speaker < FIRST_CROWD_ID
            weight, speaker = min(_force(point) / usual, 1), point.speaker if is_cast else None
            weighed = point.model_copy(update={"weight": weight, "speaker": speaker})
            self._add(AddedArgument(minute=minute, argument=weighed, origin="raised"))
            self._raised += 1

    def _add(self, added: AddedArgument) -> None:
        if added.argument.text not in self._numbers:
            self._numbers[added.argument.text] = len(self.arguments)
            self.arguments.append(added.argument)
            self.added.append(added)


def _force(point: Argument) -> float:
    return sum(map(abs, point.appraisal.shifts)) if point.appraisal else 0
