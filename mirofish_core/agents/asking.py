"""The one way in which agents are asked: to take a turn, to speak in a room or to answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from mirofish_core.models.errors import Unusable
from mirofish_core.models.meter import chat_tokens
from mirofish_core.models.prompts import Request
from mirofish_core.models.together import together

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)
# Gets the place of an occasion and the model's unfinished answer to it.
Drafts = Callable[[int, str], None]

SCALES = (1.0, 0.6, 0.35, 0.15)


class Occasion(Protocol[R_co]):
    """One thing put to one agent. It holds all that the agent may know."""

    def request(self, scale: float) -> Request[Any]:
        """What to ask a language model. At a `scale` under 1 it tells less."""

    def understood(self, answer: Any) -> R_co:
        """The model's answer as the agent's response. The answer is None if it was unusable."""

    def composed(self) -> R_co:
        """The response with no language model, from the world's own wordings."""


class Responder(Protocol):
    @property
    def uses_model(self) -> bool: ...

    def respond(self, occasions: Sequence[Occasion[R]], drafts: Drafts | None = None) -> list[R]:
        """One response for each, in order.

        `drafts` is given where someone waits to read them. It is then an error if none is usable.
        """


class OfflineResponder:
    uses_model = False

    def respond(self, occasions: Sequence[Occasion[R]], drafts: Drafts | None = None) -> list[R]:
        return [occasion.composed() for occasion in occasions]


@dataclass(frozen=True)
class ModelResponder:
    gateway: "Gateway"
    uses_model = True

    def respond(self, occasions: Sequence[Occasion[R]], drafts: Drafts | None = None) -> list[R]:
        if drafts is None:
            answers = self.gateway.ask_all([self._fitting(occasion) for occasion in occasions])
        else:
            answers = self._streamed(occasions, drafts)
        return [one.understood(answer) for one, answer in zip(occasions, answers, strict=True)]

    def _streamed(self, occasions: Sequence[Occasion[Any]], drafts: Drafts) -> list[Any]:
        failures: dict[int, Unusable] = {}

        def ask(place: int) -> Any:
            try:
                return self.gateway.ask_fitting(occasions[place].request, partial(drafts, place))
            except Unusable as error:
                failures[place] = error
                return None

        answers = together(*(partial(ask, place) for place in range(len(occasions))))
        if failures and len(failures) == len(answers):
            raise failures[0]
        return answers

    def _fitting(self, occasion: Occasion[Any]) -> Request[Any]:
        """The fullest request that leaves room in the context for an answer and a second try."""
        for scale in SCALES:
            request = occasion.request(scale)
            needed = chat_tokens(request.chat) + 2 * request.prompt.max_tokens
            if needed <= self.gateway.context_tokens:
                break
        return request
