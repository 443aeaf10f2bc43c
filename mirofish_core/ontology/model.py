"""An ontology written by a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, model_validator

from mirofish_core.documents.language import language_name
from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import main_language
from mirofish_core.jobs.progress import Progress
from mirofish_core.models.errors import Unusable
from mirofish_core.models.prompts import Prompt, Request, short_list, short_text
from mirofish_core.models.spending import Estimate, count_tokens
from mirofish_core.ontology.designer import SAMPLE_CHARACTERS, sampled
from mirofish_core.ontology.offline import OfflineDesigner
from mirofish_core.ontology.rules import (
    MOST_RELATION_TYPES,
    MOST_SPECIFIC_TYPES,
    name_words,
    normalised,
)
from mirofish_core.ontology.schema import Attribute, EntityType, Ontology, RelationType

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

INSTRUCTION_TOKENS = 550
ANSWER_TOKENS = 2_000
CANNOT_SPEAK = {
    *("topic", "issue", "concept", "theme", "opinion", "sentiment", "trend", "hashtag", "event"),
    *("place", "location", "country", "date", "time", "product", "technology", "law", "policy"),
    *("regulation", "document", "proposal"),
}


class ProposedAttribute(BaseModel):
    name: str = short_text(24)
    description: Annotated[str, short_text(50)] = ""

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value


class ProposedType(BaseModel):
    name: str = short_text(30)
    description: Annotated[str, short_text(110)] = ""
    is_person: bool = True
    attributes: list[ProposedAttribute] = short_list(3)


class Pair(BaseModel):
    source: str = short_text(30)
    target: str = short_text(30)

    @model_validator(mode="before")
    @classmethod
    def _from_two_names(cls, value: object) -> object:
        return (
            dict(zip(("source", "target"), value, strict=False))
            if isinstance(value, list)
            else value
        )


class ProposedRelation(BaseModel):
    name: str = short_text(30)
    description: Annotated[str, short_text(90)] = ""
    pairs: list[Pair] = short_list(3)


class ProposedOntology(BaseModel):
    entity_types: list[ProposedType] = short_list(MOST_SPECIFIC_TYPES)
    relation_types: list[ProposedRelation] = short_list(MOST_RELATION_TYPES)


DESIGN = Prompt(
    Path(__file__).parent / "prompts/ontology_design.txt", ProposedOntology, ANSWER_TOKENS
)
GENERAL = RelationType(name="RELATED_TO", description="Any link between two actors.")


@dataclass(frozen=True)
class ModelDesigner:
    gateway: "Gateway"
    progress: Progress

    def design(self, documents: Sequence[Document], question: str) -> Ontology:
        whole = "".join(each.text for each in sampled(documents))
        context = self.gateway.context_tokens
        room = context - INSTRUCTION_TOKENS - min(ANSWER_TOKENS, context // 2)
        characters = min(SAMPLE_CHARACTERS, len(whole) * room // count_tokens(whole))

        def request(scale: float) -> Request[ProposedOntology]:
            return DESIGN.request(
                documents=sampled(documents, int(characters * scale)),
                question=question,
                language=language_name(main_language(documents)),
                most_types=MOST_SPECIFIC_TYPES,
                most_relations=MOST_RELATION_TYPES,
            )

        try:
            return _ontology(self.gateway.ask_fitting(request))
        except Unusable as error:
            self.progress.notice(f"The types come from MiroFish's own catalogue. {error}")
            return OfflineDesigner().design(documents, question)


def estimate_design(documents: Sequence[Document]) -> Estimate:
    tokens = sum(count_tokens(each.text) for each in documents)
    share = min(1, SAMPLE_CHARACTERS / max(1, sum(len(each.text) for each in documents)))
    return Estimate(1, INSTRUCTION_TOKENS + int(tokens * share), ANSWER_TOKENS // 2, waves=1)


def _ontology(proposal: ProposedOntology) -> Ontology:
    types = [
        EntityType(
            **each.model_dump(exclude={"attributes"}),
            attributes=[Attribute(**attribute.model_dump()) for attribute in each.attributes],
        )
        for each in proposal.entity_types
        if "".join(name_words(each.name)[-1:]).lower() not in CANNOT_SPEAK
    ]
    relations = [
        RelationType(
            name=each.name,
            description=each.description,
            pairs=[(pair.source, pair.target) for pair in each.pairs],
        )
        for each in proposal.relation_types
    ]
    return normalised(Ontology(entity_types=types, relation_types=[*relations, GENERAL]))
