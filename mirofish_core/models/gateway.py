"""The way to a language model: validated answers, each stored before it is used."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from mirofish_core.jobs.progress import Progress
from mirofish_core.models.batches import Batch
from mirofish_core.models.dialect import Ask
from mirofish_core.models.errors import Moderated, TooLong, Unusable
from mirofish_core.models.paste.messages import PasteMessage
from mirofish_core.models.paste.transport import PasteTransport
from mirofish_core.models.prompts import A, Prompt, Request
from mirofish_core.models.store import FALLBACK, AnswerStore, Gathering
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.settings import Settings

if TYPE_CHECKING:
    from mirofish_core.models.calling import EndpointTransport
    from mirofish_core.models.replies import Reply

Counted = Callable[[int, int], None]

SHRINKING_SCALES = (1.0, 0.5, 0.25, 0.1, 0.04)


class Gateway:
    """Its methods block, and any thread may call them.

    In paste mode they raise `PasteNeeded` instead of waiting for an answer that is not stored.
    """

    def __init__(
        self, settings: Settings, store: AnswerStore, progress: Progress, step: str = ""
    ) -> None:
        self._store = store
        self._transport: PasteTransport | EndpointTransport
        if settings.pastes:
            self._transport = PasteTransport(store, progress)
        else:
            from mirofish_core.models import calling  # aiohttp is slow to import.

            self._transport = calling.EndpointTransport(settings, store, progress, step)
        self.pastes = settings.pastes
        self.context_tokens = self._transport.context_tokens

    def ask(self, request: Request[A], on_text: Callable[[str], None] | None = None) -> A:
        """An answer that the caller cannot do without. `on_text` gets the text so far."""
        key = self._key(request)
        if (stored := self._store.get([key]).get(key, FALLBACK)) == FALLBACK:
            try:
                answer = self._transport.fetch(key, request, on_text)
            except Unusable as error:
                is_refused = isinstance(error, Moderated)
                advice = "another provider" if is_refused else "again, or try a stronger model"
                raise type(error)(
                    f"The model gave no usable answer: {error}. Try {advice}."
                ) from None
            if (stored := self._store.put({key: answer.model_dump_json()})[key]) == FALLBACK:
                return answer
        return request.prompt.answer.model_validate_json(stored)

    def ask_fitting(
        self, build: Callable[[float], Request[A]], on_text: Callable[[str], None] | None = None
    ) -> A:
        """Like `ask`, but builds the request again at a smaller scale while it is too long."""
        requests = [build(scale) for scale in SHRINKING_SCALES]
        stored = self._store.get(self._key(request) for request in requests)
        *larger, smallest = [r for r in requests if self._key(r) in stored] or requests
        for request in larger:
            try:
                return self.ask(request, on_text)
            except TooLong:
                continue
        return self.ask(smallest, on_text)

    def ask_all(
        self, requests: Sequence[Request[A]], counted: Counted | None = None
    ) -> list[A | None]:
        """Answers in the order of the requests. None, stored like any answer, is a fallback."""
        keys = [self._key(request) for request in requests]
        answers = Gathering(self._store, keys, counted)
        if missing := answers.missing(zip(keys, requests, strict=True)):
            self._transport.fetch_all(missing, answers)
        return [_loaded(answers[k], r.prompt) for k, r in zip(keys, requests, strict=True)]

    def ask_each(
        self,
        prompt: Prompt[A],
        items: Sequence[object],
        *,
        per_call: int,
        counted: Counted | None = None,
        **fields: Any,
    ) -> list[A | None]:
        """One answer for each item, several items to a call, stored item by item.

        The template loops over `items`, numbering them from 1, and asks for
        `{"answers": [{"n": 1, …}]}`. `prompt.max_tokens` is for one item.
        """
        batch = Batch(prompt, self._transport.model(prompt), fields)
        keys = [batch.key(item) for item in items]
        answers = Gathering(self._store, keys, counted)
        if missing := answers.missing(zip(keys, items, strict=True)):
            self._transport.fetch_each(batch, missing, per_call, answers)
        return [_loaded(answers[key], prompt) for key in keys]

    def relay(self, ask: Ask) -> "Future[Reply]":
        """Send another program's call, as an agent's turn. It is metered, but not stored."""
        if isinstance(self._transport, PasteTransport):
            raise UserError("This needs a model at an endpoint. It cannot work by paste.")
        return self._transport.relay(ask)

    def messages_to_paste(self) -> list[PasteMessage]:
        """All that was asked in paste mode and has no answer yet."""
        return self._transport.messages() if isinstance(self._transport, PasteTransport) else []

    def forget_fallbacks(self) -> None:
        """Let a later task ask again for what this one could not get."""
        self._transport.forget_fallbacks()

    def close(self) -> None:
        self._transport.close()

    def _key(self, request: Request[Any]) -> str:
        return request.key(self._transport.model(request.prompt))


def _loaded(stored: str, prompt: Prompt[A]) -> A | None:
    return None if stored == FALLBACK else prompt.answer.model_validate_json(stored)
