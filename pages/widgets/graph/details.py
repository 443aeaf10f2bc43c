"""Facts and statements as the Graph page shows them: each with the sentence it came from."""

from collections.abc import Mapping, Sequence

import streamlit as st

from mirofish_core.charts.network import View
from mirofish_core.documents.schema import Span
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.ingest import OWN_ID_PREFIX
from mirofish_core.graph.schema import Entity, Fact, Statement, ends_of
from mirofish_core.graph.wording import link_words, period_words, type_words
from mirofish_core.workspace.project import Project
from pages.widgets.context import run_names
from pages.widgets.graph.editing import edit_button, fact_button
from pages.widgets.text import plain

MOST_LISTED = 25
MORE = "There are more in Tables."
KINDS = {"said": "Said", "did": "Did", "about": "Mentioned"}


def choose_layer(project: Project, graph: EmbeddedStore, key: str) -> str | None:
    remembered = graph.runs()
    names = {run: name for run, name in run_names(project).items() if run in remembered}
    return st.selectbox(
        "Add a run's facts",
        list(names),
        None,
        names.__getitem__,
        key=key,
        placeholder="Sources only" if names else "No run yet",
        disabled=not names,
        help="Each finished run writes its notable acts and changes of stance into the graph, "
        "as a layer of its own.",
    )


def show_entity(graph: EmbeddedStore, entity: Entity, view: View) -> None:
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="top"):
        st.markdown(f"**{plain(entity.name)}**  \n{_grey(type_words(entity))}", width="stretch")
        edit_button(graph, entity.id)
    details = [f"Also called: {', '.join(entity.aliases)}"] if entity.aliases else []
    details += [
        f"{name.replace('_', ' ').capitalize()}: {v}" for name, v in entity.attributes.items()
    ]
    if lines := list(filter(None, [entity.summary, *details])):
        st.caption("  \n".join(map(plain, lines)))
    facts = graph.facts(entity.id, as_of=view.as_of, limit=MOST_LISTED + 1)
    simulated = graph.facts(entity.id, view.run) if view.run else []
    ends = (end for fact in [*facts, *simulated] for end in ends_of(fact))
    names = {key: each.name for key, each in graph.entities_with(ends, view.run).items()}
    statements = graph.statements(entity.id)
    show_facts("Simulated", simulated, names)
    for place, fact in enumerate(facts[:MOST_LISTED]):
        st.markdown("###### Facts\n\n" * (place == 0) + _fact_text(fact, names))
        fact_button(graph, fact)
    if len(facts) > MOST_LISTED:
        st.markdown(_grey(MORE))
    for kind, title in KINDS.items():
        own = [statement.span for statement in statements if statement.kind == kind]
        _show_section(title, list(map(_cited, own[:MOST_LISTED])), len(own))
    if not (facts or simulated or statements):
        st.caption("The documents give no facts or statements for this entity.")


def show_facts(
    title: str, facts: Sequence[Fact], names: Mapping[str, str], most: int = MOST_LISTED
) -> None:
    _show_section(title, [_fact_text(fact, names) for fact in facts[:most]], len(facts))


def show_statements(statements: Sequence[Statement], names: Mapping[str, str]) -> None:
    lines = [
        f"**{plain(names[each.entity])}** {_grey(KINDS[each.kind].lower())}  \n{_cited(each.span)}"
        for each in statements
    ]
    _show_section("Statements", lines, len(lines))


def _show_section(title: str, lines: list[str], total: int) -> None:
    if lines:
        rest = [_grey(MORE)] * (total > len(lines))
        st.markdown("\n\n".join([f"###### {title}", *lines, *rest]))


def _fact_text(fact: Fact, names: Mapping[str, str]) -> str:
    colour = "gray" if fact.current else "orange"
    period = f" :{colour}-badge[{words}]" if (words := period_words(fact)) else ""
    evidence = _cited(fact.span) if fact.span else f":small[{plain(fact.text)}]"
    period += " :blue-badge[yours]" * fact.id.startswith(OWN_ID_PREFIX)
    return f":small[**{plain(link_words(fact, names))}**]{period}  \n{evidence}"


def _cited(span: Span) -> str:
    return f":small[{plain(span.text)} ] {_grey(span.document)}"


def _grey(text: str) -> str:
    return f":small[:gray[{plain(text)} ]]"
