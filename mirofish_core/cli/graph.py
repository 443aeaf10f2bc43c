"""`mirofish graph` and `mirofish search`."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mirofish_core.cli.output import FILE, ProgressLines, emit, json_option, note_if_outdated, tell

if TYPE_CHECKING:
    from mirofish_core.graph.findings import Findings
    from mirofish_core.graph.schema import Entity, Fact
    from mirofish_core.pipeline.search import Tool

run_option = click.option("--run", metavar="RUN", help="Add the simulated facts of this run.")


@click.command()
@click.argument("project")
@click.option("--build", is_flag=True, help="First read any documents that are new.")
@click.option("--as-of", type=click.DateTime(["%Y-%m-%d"]), help="Only facts that held that day.")
@run_option
@click.option("--graphml", type=FILE, help="Also save it.")
@json_option
def graph(
    project: str,
    build: bool,
    as_of: datetime | None,
    run: str | None,
    graphml: Path | None,
    as_json: bool,
) -> None:
    """Print the entities and facts of PROJECT."""
    from mirofish_core.api import graph as api

    if build:
        api.build_graph(project, watch=ProgressLines())
    day = as_of.date() if as_of else None
    whole = api.graph(project, run=run, as_of=day)
    note_if_outdated(project, "graph")
    if graphml:
        tell(f"Saved {api.export_graph(project, graphml, run=run, as_of=day)}")
    names = whole.names
    sections = {
        "Entities": [_entity_line(entity) for entity in whole.entities],
        "Facts": [_fact_line(fact, names) for fact in whole.facts],
    }
    emit(as_json, whole.model_dump(mode="json"), _listing(sections))


@click.command()
@click.argument("project")
@click.argument("query")
@click.option(
    "--tool",
    type=click.Choice(["quick", "panorama", "insight"]),
    default="quick",
    help="quick: the best matches. panorama: current and expired facts by date. "
    "insight: a question in parts, with relation chains.",
)
@click.option("--limit", type=click.IntRange(1, 500), default=10, help="Results of a quick search.")
@run_option
@json_option
def search(
    project: str, query: str, tool: "Tool", limit: int, run: str | None, as_json: bool
) -> None:
    """Search the graph of PROJECT."""
    from mirofish_core.api import graph as api

    found = api.search(project, query, tool=tool, run=run, limit=limit, watch=ProgressLines())
    note_if_outdated(project, "graph")
    for notice in found.notices:
        tell(f"Note: {notice}")
    emit(as_json, found.model_dump(mode="json"), _findings_text(found) or "Nothing matches.")


def _findings_text(found: "Findings") -> str:
    names = found.names
    said = [f"{names[s.entity]}: {s.span.text} [{s.span.document}]" for s in found.statements]
    return _listing(
        {
            "Searches": found.sub_queries,
            "Statements": said,
            "Facts": [_fact_line(fact, names) for fact in found.facts],
            "Chains": [chain.text for chain in found.chains],
        }
    )


def _entity_line(entity: "Entity") -> str:
    aliases = f", also {'; '.join(entity.aliases)}" if entity.aliases else ""
    return f"{entity.name} ({'group' if entity.kind == 'group' else entity.type}){aliases}"


def _fact_line(fact: "Fact", names: Mapping[str, str]) -> str:
    from mirofish_core.graph.wording import link_words, period_words

    period = f" ({words})" if (words := period_words(fact)) else ""
    evidence = f"{fact.span.text} [{fact.span.document}]" if fact.span else fact.text
    return f"{link_words(fact, names)}{period}\n      {evidence}"


def _listing(sections: Mapping[str, list[str]]) -> str:
    return "\n\n".join("\n  ".join([title, *lines]) for title, lines in sections.items() if lines)


COMMANDS = [graph, search]
