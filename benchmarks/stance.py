"""How well actors' stances are read: `python -m benchmarks.stance [DATA_DIR]`.

Each article goes through the real steps, from its question and text to the cast. An actor that
the graph misses counts as undecided. DATA_DIR adds the single sentences of `stance/actors.jsonl`.
With LLM_MODEL_NAME set, the model path is scored.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import yaml

from mirofish_core.documents.reading import read_document
from mirofish_core.documents.sources import save_document
from mirofish_core.graph.schema import Entity, Statement
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.pipeline.world import author, load_material
from mirofish_core.workspace.files import write_model
from mirofish_core.workspace.project import Project, ProjectInfo
from mirofish_core.world.material import Material
from mirofish_core.world.schema import side_of

ARTICLES = Path(__file__).parent / "articles"
SETS = ["held_out_short", "held_out_long", "tuning"]
SIDES = {"for": "support", "against": "oppose", "neither": "neutral"}
SENTENCE_SIDES = {"favor": "support", "against": "oppose", "none": "neutral"}


def articles(name):
    """From each file whose name begins so."""
    files = sorted(ARTICLES.glob(f"{name}*.yaml"))
    return [article for file in files for article in yaml.safe_load(file.read_text("utf-8"))]


def labels(article):
    return [(name, side) for label, side in SIDES.items() for name in article[label]]


@contextmanager
def graphed(article, folder):
    """Of an earlier project in the folder, only the models' answers are kept."""
    project = Project(folder)
    project.graph_path.unlink(missing_ok=True)
    write_model(project.info_path, ProjectInfo(name="article", question=article["question"]))
    save_document(project, read_document("article.txt", article["text"].encode()))
    with Toolkit(project, Unwatched()) as kit:
        MakeOntology().run(kit)
        BuildGraph().run(kit)
        yield kit, load_material(project)


def read_article(article, folder):
    """Its language, and for each labelled actor the true side and the one read, or None."""
    with graphed(article, folder) as (kit, material):
        reader = author(kit, material)
        cast = reader.cast(reader.proposition())
    sides = {name: side_of(m.stance) for m in cast for name in (*m.aliases, m.name)}
    return material.language, [(side, sides.get(name)) for name, side in labels(article)]


def read_sentence(record, kit):
    document = read_document("sentence.txt", record["text"].encode())
    name = record["actor"].removeprefix("the ")
    actor = Entity(id="actor", name=name, type="Organization", kind="organization")
    span = document.span(0, len(document.text))
    said = Statement(entity=actor.id, kind="did", span=span, words=span.text)
    material = Material(record["target"], "en", [document], [actor], [], [said])
    [member] = author(kit, material).cast(record["target"])
    return SENTENCE_SIDES[record["label"]], side_of(member.stance)


def describe(pairs):
    right = sum(truth == (read or "neutral") for truth, read in pairs)
    wrong = sum({truth, read} == {"support", "oppose"} for truth, read in pairs)
    found = [(truth, read) for truth, read in pairs if read]
    return (
        f"{right / len(pairs):.1%} right, {wrong / len(pairs):.1%} on the wrong side, of "
        f"{len(pairs)}; {sum(t == r for t, r in found) / len(found):.1%} right of the "
        f"{len(found)} in the cast"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, metavar="DATA_DIR")
    parser.add_argument("--articles", nargs="*", choices=SETS, default=SETS[:2])
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the models' answers")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        for name in options.articles:
            results = defaultdict(list)
            for number, article in enumerate(articles(name)):
                language, pairs = read_article(article, folder / f"{name}-{number}")
                results[language] += pairs
            for language, pairs in results.items():
                print(f"{name}, {language}: {describe(pairs)}", flush=True)
        if options.data:
            lines = (options.data / "stance" / "actors.jsonl").read_text("utf-8").splitlines()
            with Toolkit(Project(folder), Unwatched()) as kit:
                print(f"sentences: {describe([read_sentence(json.loads(x), kit) for x in lines])}")


if __name__ == "__main__":
    main()
