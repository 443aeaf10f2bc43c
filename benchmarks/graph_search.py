"""Search on a graph of 50,000 facts: python -m benchmarks.graph_search [--meaning]

With --meaning, each query is embedded by the real model and compared with a vector for every
sentence. Those vectors are random, which costs the search the same and spares the indexing.
"""

import statistics
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.graph_data import Inventor, large_project
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.findings import Findings
from mirofish_core.graph.meaning import Meanings
from mirofish_core.graph.planning import OfflinePlanner
from mirofish_core.graph.retrieval import Retriever
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.models.embedding import Embedder, LocalEmbedder, Vectors
from mirofish_core.pipeline.toolkit import Toolkit

ENTITIES, FACTS, QUERIES = 2_000, 50_000, 40


@dataclass(frozen=True)
class QueriesOnly:
    real: Embedder

    def embed(self, texts: Sequence[str], language: str) -> Vectors:
        if len(texts) < FACTS:
            return self.real.embed(texts, language)
        first = self.real.embed(texts[:1], language)
        vectors = np.random.default_rng(0).standard_normal((len(texts), first.size), np.float32)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def main() -> None:
    inventor = Inventor(ENTITIES)
    with (
        large_project(inventor, FACTS) as project,
        EmbeddedStore(project.graph_path) as graph,
        Toolkit(project, Unwatched()) as kit,
    ):
        meanings = None
        if "--meaning" in sys.argv:
            meanings = Meanings(graph, QueriesOnly(LocalEmbedder(kit.local)))
            meanings.index_everything()
        searcher = Retriever(graph, OfflinePlanner(), meanings)
        print(f"{'Tool':<16}{'first':>8}{'median':>8}{'95%':>8}{'CPU median':>12}  (ms)")
        for tool in (searcher.quick_search, searcher.panorama_search, searcher.insight_forge):
            report(tool, [query(inventor, n) for n in range(QUERIES + 1)])


def query(inventor: Inventor, n: int) -> str:
    """One to five words, and in every other query an actor's name too."""
    return f"{inventor.actor().name if n % 2 else ''} {inventor.words(1 + n % 5)}"


def report(tool: Callable[[str], Findings], queries: list[str]) -> None:
    walls, cpus = [], []
    for text in queries:
        wall, cpu = time.perf_counter(), time.process_time()
        tool(text)
        walls.append(1_000 * (time.perf_counter() - wall))
        cpus.append(1_000 * (time.process_time() - cpu))
    first, *rest = walls
    figures = (first, statistics.median(rest), statistics.quantiles(rest, n=20)[-1])
    columns = "".join(f"{figure:>8.0f}" for figure in figures)
    print(f"{tool.__name__:<16}{columns}{statistics.median(cpus[1:]):>12.0f}")


if __name__ == "__main__":
    main()
