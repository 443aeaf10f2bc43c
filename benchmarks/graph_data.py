"""A large made-up graph. Words and actors are drawn by Zipf's law, so there are hubs."""

import os
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import accumulate, product

from mirofish_core.documents.schema import Document, Span
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.schema import DocumentChange, Entity, Extraction, Fact, Statement
from mirofish_core.ontology.schema import EntityType, Ontology
from mirofish_core.workspace.files import write_model
from mirofish_core.workspace.project import Project, create_project

SYLLABLES = [consonant + vowel for consonant, vowel in product("bdfgklmnprtv", "aiou")]
TYPES = ["Person", "Organization", "Official", "Company", "Media", "Expert"]
RELATIONS = ["WORKS_FOR", "SUPPORTS", "OPPOSES", "FUNDS", "REPORTS_ON"]
VOCABULARY = 20_000
WORDS_PER_SENTENCE = 12


class Inventor:
    """None of its words is a stop word: the commonest is in two sentences out of three."""

    def __init__(self, entities: int, seed: int = 0) -> None:
        self.random = random.Random(seed)
        words = self.random.sample(
            list(map("".join, product(SYLLABLES, repeat=3))), VOCABULARY + 2 * entities
        )
        self.vocabulary = words[:VOCABULARY]
        self.entities = [
            Entity(
                id=f"e{n}",
                name=f"{words[-n - 1]} {words[VOCABULARY + n]}".title(),
                type=self.random.choice(TYPES),
                kind="person",
                mentions=entities // (n + 1),
            )
            for n in range(entities)
        ]
        self._zipf = list(accumulate(1 / (rank + 1) for rank in range(VOCABULARY)))

    def words(self, count: int) -> str:
        return " ".join(self.random.choices(self.vocabulary, cum_weights=self._zipf, k=count))

    def actor(self) -> Entity:
        return self.random.choices(self.entities, cum_weights=self._zipf[: len(self.entities)])[0]

    def extraction(self, facts: int) -> Extraction:
        """There is one statement for every five facts."""
        found = Extraction(entities=self.entities)
        while (n := len(found.facts)) < facts:
            source, target = self.actor(), self.actor()
            if source is target:
                continue
            text = f"{source.name} {self.words(WORDS_PER_SENTENCE)} {target.name}."
            span = Span(document="made-up.txt", start=200 * n, end=200 * n + len(text), text=text)
            day = date(2024, 1, 1) + timedelta(self.random.randrange(365)) if n % 10 == 0 else None
            ends = {"source": source.id, "target": target.id}
            relation = self.random.choice(RELATIONS)
            found.facts.append(
                Fact(id=f"f{n}", relation=relation, text=text, span=span, valid_at=day, **ends)
            )
            if n % 5 == 0:
                found.statements.append(
                    Statement(entity=source.id, kind="said", span=span, words=text)
                )
        return found


@contextmanager
def large_project(inventor: Inventor, facts: int) -> Iterator[Project]:
    """In a MIROFISH_HOME of its own, which is deleted afterwards."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["MIROFISH_HOME"] = home
        project = create_project("Large graph", "What happens next?")
        ontology = Ontology(entity_types=[EntityType(name=t) for t in TYPES], relation_types=[])
        write_model(project.ontology_path, ontology)
        reading = DocumentChange(
            documents=[Document(name="made-up.txt", text="", language="en")],
            fingerprints={"made-up.txt": ""},
            gone=[],
            extraction=inventor.extraction(facts),
        )
        with EmbeddedStore(project.graph_path) as graph:
            graph.take_in(reading, ontology)
        for stage in ("sources", "ontology", "graph"):
            project.mark_built(stage)
        yield project
