"""Splitting a question into the searches that will answer it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Protocol

from pydantic import BaseModel

from mirofish_core.documents.language import language_name
from mirofish_core.documents.words import keywords
from mirofish_core.graph.findings import Findings
from mirofish_core.graph.wording import graph_phrases
from mirofish_core.models.prompts import Prompt, short_list, short_text

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway

HERE = Path(__file__).parent
MOST_SUB_QUERIES = 5
LONGEST_QUERY = 160
SHOWN_ACTORS = 12
SHOWN_SENTENCES = 6
SENTENCE_CHARACTERS = 200


class Planner(Protocol):
    def sub_queries(self, question: str, glimpse: Findings, language: str) -> list[str]:
        """`glimpse` is what the question finds as it stands, and the graph's main actors."""


class SubQueries(BaseModel):
    queries: list[Annotated[str, short_text(LONGEST_QUERY)]] = short_list(MOST_SUB_QUERIES)


SUB_QUERIES = Prompt(HERE / "prompts" / "sub_queries.txt", SubQueries, max_tokens=300)


@dataclass(frozen=True)
class ModelPlanner:
    gateway: "Gateway"

    def sub_queries(self, question: str, glimpse: Findings, language: str) -> list[str]:
        request = SUB_QUERIES.request(
            question=question,
            language=language_name(language),
            actors=glimpse.entities[:SHOWN_ACTORS],
            sentences=[s[:SENTENCE_CHARACTERS] for s in _sentences(glimpse)[:SHOWN_SENTENCES]],
        )
        [answer] = self.gateway.ask_all([request])
        return _tidied(answer.queries if answer else [])


class OfflinePlanner:
    """The question's own clauses, then each side of its topic, then the actors nearest to it."""

    def sub_queries(self, question: str, glimpse: Findings, language: str) -> list[str]:
        phrases = graph_phrases(language)
        parts = re.split(phrases["clause_break"], question, flags=re.IGNORECASE)
        clauses = [part for part in parts if len(keywords(part, language)) >= 2]
        queries = clauses[:3] if len(clauses) > 1 else []
        if topic := _topic(question, glimpse, language, phrases["space"]):
            queries += [angle.format(topic=topic) for angle in phrases["angles"]]
            queries += [
                phrases["actor"].format(actor=entity.name, topic=topic)
                for entity in glimpse.entities
                if entity.name.casefold() not in question.casefold()
            ]
        return _tidied(queries)


def _topic(question: str, glimpse: Findings, language: str, space: str) -> str:
    """The words of the question that the documents use too."""
    used = set(keywords(" ".join(_sentences(glimpse)), language))
    words = re.findall(r"\w[\w'’-]*", question)
    return space.join(word for word in words if used.intersection(keywords(word, language)))


def _sentences(found: Findings) -> list[str]:
    facts = [fact.span.text for fact in found.facts if fact.span]
    return list(dict.fromkeys([*(statement.span.text for statement in found.statements), *facts]))


def _tidied(queries: list[str]) -> list[str]:
    tidy = (" ".join(query.split())[:LONGEST_QUERY] for query in queries)
    return list(dict.fromkeys(filter(None, tidy)))[:MOST_SUB_QUERIES]
