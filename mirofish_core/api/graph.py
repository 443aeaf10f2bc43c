"""The knowledge graph: build, read, search, correct and export it.

An entity is given by its name, an alias or its id. `run` adds what that run wrote back.
"""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from mirofish_core.graph.building import Built
from mirofish_core.graph.fact_editing import FactDetails, FactEditor
from mirofish_core.graph.findings import Findings
from mirofish_core.graph.schema import Entity, Fact
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.pipeline.graph_edits import graph_editor, open_graph
from mirofish_core.pipeline.search import SearchGraph, Tool
from mirofish_core.pipeline.task import Watcher
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_file
from mirofish_core.workspace.project import Project, open_project

if TYPE_CHECKING:
    import pandas as pd


class Graph(BaseModel):
    """Entities come most central first. A fact's `source` and `target` are entity ids."""

    entities: list[Entity]
    facts: list[Fact]

    @property
    def names(self) -> dict[str, str]:
        return {entity.id: entity.name for entity in self.entities}

    def graphml(self) -> bytes:
        from mirofish_core.graph.graphml import graphml

        return graphml(self.entities, self.facts)


def build_graph(project: str, *, afresh: bool = False, watch: Watcher | None = None) -> Built:
    """Read the documents that the graph has not read or, with `afresh`, all. Edits are kept."""
    return BuildGraph(afresh=afresh).perform(open_project(project), watch)


def graph(project: str, *, run: str | None = None, as_of: date | None = None) -> Graph:
    """Every fact, expired ones too or, with `as_of`, those that held on that day."""
    with open_graph(_opened(project, run)) as store:
        held = [*store.facts(as_of=as_of), *(store.facts(run=run) if run else ())]
        return Graph(entities=store.entities(run), facts=held)


def entities(project: str) -> "pd.DataFrame":
    """One row for each person, organisation and group, the most central first."""
    from mirofish_core.graph.frames import entity_frame

    with open_graph(open_project(project)) as store:
        return entity_frame(store.entities())


def facts(project: str, *, run: str | None = None, as_of: date | None = None) -> "pd.DataFrame":
    """One row for each fact, with its dates and its source sentence."""
    from mirofish_core.graph.frames import fact_frame

    whole = graph(project, run=run, as_of=as_of)
    return fact_frame(whole.facts, whole.names)


def statements(project: str) -> "pd.DataFrame":
    """What the documents say that each entity said or did, or say about it."""
    from mirofish_core.graph.frames import statement_frame

    with open_graph(open_project(project)) as store:
        return statement_frame(store.statements(), {e.id: e.name for e in store.entities()})


def search(
    project: str,
    query: str,
    *,
    tool: Tool = "quick",
    run: str | None = None,
    limit: int = 10,
    watch: Watcher | None = None,
) -> Findings:
    """QuickSearch (`quick`, up to `limit` results), PanoramaSearch or InsightForge (`insight`)."""
    opened = _opened(project, run)
    return SearchGraph(query=query, tool=tool, run_id=run, limit=limit).ask(opened, watch)


def export_graph(
    project: str, target: str | Path, *, run: str | None = None, as_of: date | None = None
) -> Path:
    """Write the graph as GraphML."""
    path = Path(target).absolute()
    write_file(path, graph(project, run=run, as_of=as_of).graphml())
    return path


def add_entity(
    project: str, name: str, type: str, *, summary: str = "", group: bool = False
) -> Entity:
    """Add an actor that the documents miss. A `group` is unnamed people, and joins the crowd."""
    with graph_editor(open_project(project)) as editor:
        return editor.add(name, type, summary, group)


def edit_entity(
    project: str,
    entity: str,
    *,
    name: str | None = None,
    type: str | None = None,
    group: bool | None = None,
    summary: str | None = None,
    aliases: Sequence[str] | None = None,
) -> Entity:
    """Rename, retype or describe an entity. What is not given stays as it is."""
    with graph_editor(open_project(project)) as editor:
        found = editor.graph.entity_named(entity).id
        return editor.update(
            found, name=name, type=type, group=group, summary=summary, aliases=aliases
        )


def merge_entities(project: str, keep: str, *others: str) -> Entity:
    """Make `others` aliases of `keep`, which takes over their facts and statements."""
    with graph_editor(open_project(project)) as editor:
        kept, *merged = (editor.graph.entity_named(name).id for name in (keep, *others))
        return editor.merge(kept, merged)


def split_entity(project: str, entity: str, *aliases: str) -> Entity:
    """Turn some of an entity's aliases into a new entity, with the sentences that use them."""
    with graph_editor(open_project(project)) as editor:
        return editor.split(editor.graph.entity_named(entity).id, aliases)


def remove_entity(project: str, entity: str) -> None:
    """Take an entity out, with its facts. The Graph page can restore it."""
    with graph_editor(open_project(project)) as editor:
        editor.remove(editor.graph.entity_named(entity).id)


def add_fact(
    project: str,
    source: str,
    relation: str,
    target: str,
    *,
    text: str = "",
    valid_at: date | None = None,
    invalid_at: date | None = None,
    replaces: str | None = None,
) -> Fact:
    """Link two entities. With `replaces`, a fact's id, this corrects it and cites its sentence."""
    with graph_editor(open_project(project)) as editor:
        first, second = (editor.graph.entity_named(name).id for name in (source, target))
        details = FactDetails(first, relation, second, text, valid_at, invalid_at)
        facts = FactEditor(editor)
        return facts.correct(replaces, details) if replaces else facts.add(details)


def remove_fact(project: str, fact_id: str) -> None:
    """Take a fact out, for later builds too. `graph(project).facts` has the ids."""
    with graph_editor(open_project(project)) as editor:
        FactEditor(editor).remove(fact_id)


def _opened(project: str, run: str | None) -> Project:
    opened = open_project(project)
    if run and opened.run(run) not in opened.runs():
        raise UserError(f"This project has no run “{run}”. `mirofish list` shows them.")
    return opened
