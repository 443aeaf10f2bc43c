"""One turn: order, describer, minds, selector, updater, visibility.

Components take batches, so the loop is the same for five speakers and for a million. They never
call each other: all they share is the board, whose type the platform or room chooses.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from mirofish_core.rules.acts import Acts

Ids = NDArray[np.int64]
NOTHING = -1


class HasSight(Protocol):
    """What every board has. `sight` is group labels or a sparse graph: who can see whom."""

    sight: Any


B = TypeVar("B", bound=HasSight)
B_contra = TypeVar("B_contra", bound=HasSight, contravariant=True)


@dataclass(frozen=True)
class Views:
    """Row i of `messages` holds the ids shown to `agents[i]`, padded with `NOTHING`.

    `notes`, where given, holds a line of stage direction for each agent.
    """

    agents: Ids
    messages: Ids
    notes: Sequence[str] = ()


class Component(BaseModel, ABC):
    """Its fields are its options in YAML. It keeps no state: that belongs on the board."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Order(Component, Generic[B]):
    @abstractmethod
    def who_acts(self, board: B) -> Ids: ...


class Describer(Component, Generic[B]):
    @abstractmethod
    def describe(self, board: B, agents: Ids) -> Views: ...


class Selector(Component, Generic[B]):
    @abstractmethod
    def select(self, board: B, acts: Acts) -> NDArray[np.bool_]:
        """Which acts count."""


class Updater(Component, Generic[B]):
    @abstractmethod
    def update(self, board: B, views: Views, acts: Acts, refused: Acts) -> None:
        """The only slot that changes the board."""


class Visibility(Component, Generic[B]):
    @abstractmethod
    def sight(self, board: B) -> Any:
        """Who can see whom on the next turn."""


class Mind(Protocol[B_contra]):
    def act(self, board: B_contra, views: Views) -> Acts:
        """The acts of those among `views.agents` that this mind speaks for."""


@dataclass(frozen=True)
class Rules(Generic[B]):
    order: Order[B]
    describer: Describer[B]
    selector: Selector[B]
    updater: Updater[B]
    visibility: Visibility[B]

    def open(self, board: B) -> None:
        """Apply visibility before the first turn."""
        board.sight = self.visibility.sight(board)

    def play_turn(self, board: B, minds: Sequence[Mind[B]], agents: Ids | None = None) -> None:
        """`agents` is the order's answer, for a caller that has asked it already."""
        agents = self.order.who_acts(board) if agents is None else agents
        views = self.describer.describe(board, agents)
        acts = Acts.join([mind.act(board, views) for mind in minds])
        counted = self.selector.select(board, acts)
        taken = (acts, Acts.of()) if counted.all() else (acts.take(counted), acts.take(~counted))
        self.updater.update(board, views, *taken)
        board.sight = self.visibility.sight(board)
