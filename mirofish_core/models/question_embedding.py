"""Questions as vectors that follow what is asked, more than what it is asked about."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any

from mirofish_core.models.embedding import LocalEmbedder, Vectors
from mirofish_core.models.local import Loaded, LocalModels
from mirofish_core.models.store import AnswerStore
from mirofish_core.workspace.settings import home

QUESTION_MODEL = "sentence-transformers/all-mpnet-base-v2"
# The last layer is trained to give a sentence's subject. This one still holds its grammar.
LAYER = 8
EXAMPLES_FILE = "example_questions.sqlite"


@dataclass(frozen=True)
class QuestionEmbedder:
    """Only English has a model of its own. Other languages use the ordinary embedding model.

    Several texts at once are the product's own examples, which are kept for all projects. A single
    text is the analyst's question, which is kept with the project.
    """

    local: LocalModels

    def embed(self, texts: Sequence[str], language: str) -> Vectors:
        kind = InnerLayer if language == "en" else LocalModels
        local = kind(self.local.settings, self.local.store, self.local.progress)
        if len(texts) == 1:
            return LocalEmbedder(local).embed(texts, language)
        with closing(AnswerStore(home() / EXAMPLES_FILE)) as shared:
            return LocalEmbedder(replace(local, store=shared)).embed(texts, language)


class InnerLayer(LocalModels):
    """Runs the question model, and gives the states of `LAYER` as if they were its last."""

    def chosen(self, purpose: str, language: str) -> str:
        return QUESTION_MODEL

    def answer(self, purpose: Any, name: str, items: Any, compute: Any, **options: Any) -> Any:
        def at_layer(loaded: Loaded, texts: list[str]) -> Any:
            def model(**inputs: Any) -> Any:
                states = loaded.model(**inputs, output_hidden_states=True).hidden_states
                return SimpleNamespace(last_hidden_state=states[LAYER])

            model.device = loaded.model.device  # type: ignore[attr-defined]
            return compute(replace(loaded, model=model), texts)

        return super().answer(purpose, name, items, at_layer, **options, version=f"layer {LAYER}")
