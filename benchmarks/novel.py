"""A whole novel to a graph: `python -m benchmarks.novel DATA_DIR`.

DATA_DIR holds `documents/pride_and_prejudice.txt`. The time includes loading the models.
"""

import argparse
import os
import resource
import tempfile
import time
from pathlib import Path

from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.pipeline.sources import AddSources
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.project import create_project
from mirofish_core.workspace.settings import load_settings

# Each character, by the names that can mean nobody else.
CHARACTERS = [
    {"Elizabeth Bennet", "Elizabeth", "Lizzy", "Eliza"},
    {"Fitzwilliam Darcy", "Mr. Darcy", "Darcy"},
    {"Jane Bennet", "Jane"},
    {"Charles Bingley", "Mr. Bingley", "Bingley"},
    {"Mr. Bennet"},
    {"Mrs. Bennet"},
    {"George Wickham", "Mr. Wickham", "Wickham"},
    {"William Collins", "Mr. Collins"},
    {"Lydia Bennet", "Lydia"},
    {"Lady Catherine de Bourgh", "Catherine de Bourgh", "Lady Catherine"},
]


def once_each(entities):
    """How many characters are exactly one entity, which is no other character too."""
    found = [[e.id for e in entities if names & {e.name, *e.aliases}] for names in CHARACTERS]
    claimed = [each for ids in found for each in ids]
    return sum(len(ids) == 1 and claimed.count(ids[0]) == 1 for ids in found)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    novel = parser.parse_args().data / "documents" / "pride_and_prejudice.txt"
    settings = load_settings()
    with tempfile.TemporaryDirectory() as home:
        os.environ["MIROFISH_HOME"] = home
        project = create_project("Novel", "How will the neighbourhood take the engagement?")
        started = time.monotonic()
        with Toolkit(project, Unwatched(), "Benchmark", settings) as kit:
            for task in (AddSources(files=[novel]), MakeOntology(), BuildGraph()):
                task.run(kit)
        seconds = time.monotonic() - started
        with EmbeddedStore(project.graph_path) as graph:
            entities, facts = graph.entities(), graph.facts()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    print(f"{seconds:.0f} s ({time.process_time():.0f} s of CPU), peak memory {peak:.1f} GB")
    print(f"{len(entities)} entities, {len(facts)} facts")
    print(f"Main characters found once each: {once_each(entities)} of {len(CHARACTERS)}")
    print("Most central:", ", ".join(entity.name for entity in entities[:15]))


if __name__ == "__main__":
    main()
