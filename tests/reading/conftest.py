import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.offline.extractor import OfflineExtractor
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.ontology.offline import OfflineDesigner
from tests.support.local import WordEntailment
from tests.support.names import ListedNames

PEOPLE = "Elena Ruiz, Pedro Ruiz, Ruiz, Derek Okafor, Okafor, Jane Bennet, Bennet, Jane, Ana Soto"
BODIES = "Harbour Traders Association, HTA, Northwind Foods, Northwind, Clean Air Alden"


class Read:
    """An offline extraction, looked up by name."""

    def __init__(self, text, language="en", known=(), ontology=None, **tagged):
        documents = [Document(name=f"{len(text)}.txt", text=text, language=language)]
        lists = {"people": PEOPLE.split(", "), "organizations": BODIES.split(", ")}
        self.tagger, self.entailment = ListedNames(**lists | tagged), WordEntailment(())
        self.extractor = OfflineExtractor(self.tagger, self.entailment)
        ontology = ontology or OfflineDesigner().design(documents, "")
        self.found = self.extractor.extract(documents, ontology, known, Unwatched())
        self.entities = {entity.name: entity for entity in self.found.entities}
        self.names = {entity.id: entity.name for entity in self.found.entities}

    def words(self, name):
        """What it said or did."""
        own = [s for s in self.found.statements if self.names[s.entity] == name]
        return [statement.words for statement in own if statement.kind != "about"]

    def links(self):
        return [(self.names[f.source], f.relation, self.names[f.target]) for f in self.found.facts]


@pytest.fixture
def read():
    return Read
