"""The forms for adding, correcting and removing one fact."""

from collections.abc import Callable
from datetime import date

import streamlit as st

from mirofish_core.graph.fact_editing import LONGEST_FACT, FactDetails, FactEditor
from mirofish_core.graph.schema import Fact
from mirofish_core.graph.wording import link_words, relation_words
from pages.widgets.text import plain

Save = Callable[[Callable[[], object]], None]


def add_fact(facts: FactEditor, save: Save) -> None:
    if details := _form(facts, None):
        save(lambda: facts.add(details))
    names = _names(facts)
    restorable = [f for f in facts.removed() if f.source in names and f.target in names]
    if removed := {fact.id: link_words(fact, names) for fact in restorable}:
        with st.expander("Restore a fact that was removed"):
            chosen = st.selectbox("Removed fact", list(removed), format_func=removed.__getitem__)
            if st.button("Restore"):
                save(lambda: facts.restore(chosen))


def edit_fact(facts: FactEditor, fact: Fact, save: Save) -> None:
    if fact.span:
        st.caption(f"{plain(fact.span.text)} ({plain(fact.span.document)})")
    if details := _form(facts, fact):
        save(lambda: facts.correct(fact.id, details))
    if st.button("Remove this fact", help="To undo this, use Add a fact."):
        save(lambda: facts.remove(fact.id))


def _names(facts: FactEditor) -> dict[str, str]:
    return {entity.id: entity.name for entity in facts.editor.graph.entities()}


def _form(facts: FactEditor, fact: Fact | None) -> FactDetails | None:
    """What was entered, once it is submitted."""
    names = _names(facts)
    ids, relations = list(names), facts.relations

    def place(options: list[str], field: str) -> int | None:
        value = getattr(fact, field, None)
        return options.index(value) if value in options else None

    with st.form("graph-fact", border=False):
        source = st.selectbox("Who", ids, place(ids, "source"), names.__getitem__)
        relation = st.selectbox("Relation", relations, place(relations, "relation"), relation_words)
        target = st.selectbox("Whom", ids, place(ids, "target"), names.__getitem__)
        text = st.text_area("In a sentence", fact.text if fact else "", max_chars=LONGEST_FACT)
        # A fact that another overturned ends by itself, so that end is not the analyst's to keep.
        stated_end = fact.invalid_at if fact and not fact.replaced_by else None
        left, right = st.columns(2)
        start = left.date_input("From", fact.valid_at if fact else None, date.min, date.max)
        end = right.date_input("Until", stated_end, date.min, date.max)
        if not st.form_submit_button("Save" if fact else "Add", type="primary"):
            return None
    if not (source and relation and target):
        st.error("Choose who, the relation and whom.")
        return None
    return FactDetails(source, relation, target, text or "", start, end)
