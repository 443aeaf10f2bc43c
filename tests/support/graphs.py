"""A small invented story, and the graph that a careful reader would make of it."""

from datetime import date
from itertools import combinations

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import save_document
from mirofish_core.graph.building import build_graph, plan_reading
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.schema import Entity, Extraction, Fact, Layer, Statement, ends_of
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.ontology.schema import EntityType, Ontology, RelationType
from mirofish_core.workspace.files import write_model

PLAN = """\
Elena Ruiz, the mayor of Northbridge, has led Northbridge City Council since May 2021. \
On 3 March 2025 the council approved a congestion charge of £8 a day for the town centre.

"The charge will clean our air and pay for new buses," Mayor Ruiz said. \
She added that residents on low incomes will get a discount. \
Clean Air Now backed Ruiz and called the charge long overdue.

Tom Becker chairs the Northbridge Traders Association. \
"The charge will drive our customers to the retail parks," Becker said. \
Shop owners fear that their takings will fall. \
On 4 March 2025 the Taxi Union backed the council, expecting cabs to be exempt.

Priya Nair teaches transport economics at Northbridge University. \
Nair said that similar charges cut traffic by a fifth in other towns. \
The Northbridge Courier interviewed Becker about the plan."""

UPDATE = """\
On 20 June 2025 the Taxi Union condemned the council for refusing to exempt cabs. \
Sam Okafor leads the Taxi Union. \
"The charge is a tax on working people," Okafor said.

Taxi drivers blocked the high street for two hours. \
Elena Ruiz said that the charge will go ahead in September."""

# id, name, aliases, type, kind
ACTORS = [
    ("ruiz", "Elena Ruiz", ["Mayor Ruiz", "Ruiz"], "Official", "person"),
    ("council", "Northbridge City Council", ["the council"], "Government", "organization"),
    ("cleanair", "Clean Air Now", [], "Association", "organization"),
    ("becker", "Tom Becker", ["Becker"], "Person", "person"),
    ("traders", "Northbridge Traders Association", [], "Association", "organization"),
    ("shops", "Shop owners", [], "Person", "group"),
    ("union", "Taxi Union", [], "Association", "organization"),
    ("nair", "Priya Nair", ["Nair"], "Expert", "person"),
    ("university", "Northbridge University", [], "Organization", "organization"),
    ("courier", "Northbridge Courier", [], "Media", "organization"),
    ("okafor", "Sam Okafor", ["Okafor"], "Person", "person"),
    ("drivers", "Taxi drivers", [], "Person", "group"),
]
# source, relation, target, words from the sentence, date
LINKS = [
    ("ruiz", "LEADS", "council", "has led", date(2021, 5, 1)),
    ("cleanair", "SUPPORTS", "ruiz", "backed Ruiz", None),
    ("becker", "LEADS", "traders", "chairs", None),
    ("union", "SUPPORTS", "council", "backed the council", date(2025, 3, 4)),
    ("nair", "WORKS_FOR", "university", "teaches", None),
    ("courier", "REPORTS_ON", "becker", "interviewed", None),
    ("union", "OPPOSES", "council", "condemned", date(2025, 6, 20)),
    ("okafor", "LEADS", "union", "leads the Taxi", None),
]
STATEMENTS = [
    ("ruiz", "about", "Elena Ruiz, the mayor of Northbridge, has led Northbridge City Council"),
    ("council", "did", "the council approved a congestion charge of £8 a day for the town centre"),
    ("ruiz", "said", "The charge will clean our air and pay for new buses"),
    ("ruiz", "said", "residents on low incomes will get a discount"),
    ("cleanair", "did", "Clean Air Now backed Ruiz and called the charge long overdue"),
    ("becker", "about", "Tom Becker chairs the Northbridge Traders Association"),
    ("becker", "said", "The charge will drive our customers to the retail parks"),
    ("shops", "did", "Shop owners fear that their takings will fall"),
    ("union", "did", "the Taxi Union backed the council, expecting cabs to be exempt"),
    ("nair", "about", "Priya Nair teaches transport economics at Northbridge University"),
    ("nair", "said", "similar charges cut traffic by a fifth in other towns"),
    ("courier", "did", "The Northbridge Courier interviewed Becker about the plan"),
    ("union", "did", "the Taxi Union condemned the council for refusing to exempt cabs"),
    ("okafor", "about", "Sam Okafor leads the Taxi Union"),
    ("okafor", "said", "The charge is a tax on working people"),
    ("drivers", "did", "Taxi drivers blocked the high street for two hours"),
    ("ruiz", "said", "the charge will go ahead in September"),
]


def sample_documents():
    texts = {"plan.txt": PLAN, "update.txt": UPDATE}
    return [Document(name=name, text=text, language="en") for name, text in texts.items()]


def sample_ontology():
    people = ["Official", "Expert", "Person"]
    bodies = ["Government", "Association", "Media", "Organization"]
    relations = dict.fromkeys(link[1] for link in LINKS)
    return Ontology(
        entity_types=[EntityType(name=n, is_person=n in people) for n in people + bodies],
        relation_types=[RelationType(name=name) for name in relations],
    )


def sample_extraction(documents=None):
    """What there is to read in these of the sample documents; by default, in both."""
    documents = sample_documents() if documents is None else documents
    facts = [
        Fact(
            id=f"{source}-{relation.lower()}-{target}",
            source=source,
            target=target,
            relation=relation,
            text=span.text,
            span=span,
            valid_at=since,
        )
        for source, relation, target, words, since in LINKS
        for span in sentences_with(words, documents)
    ]
    statements = [
        Statement(entity=entity, kind=kind, span=span, words=words, quoted=span.text[0] == '"')
        for entity, kind, words in STATEMENTS
        for span in sentences_with(words, documents)
    ]
    entities = []
    for id, name, aliases, type, kind in ACTORS:
        spans = list(dict.fromkeys(p.span for p in statements + facts if id in ends_of(p)))
        if spans:
            details = {"summary": spans[0].text, "mentions": len(spans), "aliases": aliases}
            entities.append(Entity(id=id, name=name, type=type, kind=kind, **details))
    return Extraction(entities=entities, facts=facts, statements=statements)


def sample_layer(run="run-1"):
    """A run in which the shop owners turned against the charge, and Becker answered the mayor."""
    entities = [e for e in sample_extraction().entities if e.id in ("becker", "ruiz", "shops")]
    entities.append(
        Entity(id="proposition", name="the charge", type="Proposition", kind="proposition")
    )
    told = [
        ("becker", "ANSWERED", "ruiz", "Tom Becker answered Elena Ruiz: “We will boycott it.”"),
        ("shops", "MOVED_AGAINST", "proposition", "Shop owners' opposition rose to 70%."),
    ]
    facts = [
        Fact(id=f"{s}-{t}", source=s, target=t, relation=r, text=text, run=run, minute=120)
        for s, r, t, text in told
    ]
    return Layer(run=run, entities=entities, facts=facts)


def sentences_with(words, documents):
    for document in documents:
        if (at := document.text.find(words)) >= 0:
            start = document.text.rfind(".", 0, at) + 1
            start += len(document.text[start:]) - len(document.text[start:].lstrip())
            yield document.span(start, document.text.index(".", at) + 1)


class SampleExtractor:
    """Reads the sample documents without a model. `read` lists each call's document names."""

    def __init__(self):
        self.read = []

    def extract(self, documents, ontology, known, progress):
        self.read.append([document.name for document in documents])
        return sample_extraction(documents)

    def contradictions(self, facts, progress):
        return [
            (old.id, new.id)
            for old, new in combinations(facts, 2)
            if ends_of(old) == ends_of(new)
            and (old.relation, new.relation) == ("SUPPORTS", "OPPOSES")
        ]


def build_sample(store, documents=None, extractor=None, afresh=False):
    documents = sample_documents() if documents is None else documents
    plan = plan_reading(documents, sample_ontology(), store.documents(), afresh)
    return build_graph(store, plan, extractor or SampleExtractor(), Unwatched())


def save_sample_graph(project):
    """Leave the project as it is after steps 1 and 2, with one of its facts expired."""
    for document in sample_documents():
        save_document(project, document)
    write_model(project.ontology_path, sample_ontology())
    with EmbeddedStore(project.graph_path) as graph:
        build_sample(graph)
    for stage in ("sources", "ontology", "graph"):
        project.mark_built(stage)
