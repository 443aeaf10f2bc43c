"""The analyst's corrections to single facts. Like those to entities, they outlast later reading.

A fact that was read is never changed or deleted, because the next reading would bring it back.
It is marked as removed, and a correction is a new fact of the analyst's that cites the same place.
"""

from dataclasses import dataclass
from datetime import date

from mirofish_core.documents.escaping import one_line
from mirofish_core.graph.editing import GraphEditor
from mirofish_core.graph.ingest import OWN_ID_PREFIX, add_found, settle
from mirofish_core.graph.schema import Extraction, Fact
from mirofish_core.graph.tables import fact_of
from mirofish_core.graph.wording import relation_words
from mirofish_core.ontology.catalogue import GENERAL_RELATION
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest

LONGEST_FACT = 1_000


@dataclass(frozen=True)
class FactDetails:
    """`source` and `target` are ids of entities. With no `text`, the link itself is the text."""

    source: str
    relation: str
    target: str
    text: str = ""
    valid_at: date | None = None
    invalid_at: date | None = None


@dataclass(frozen=True)
class FactEditor:
    editor: GraphEditor

    @property
    def relations(self) -> list[str]:
        named = [each.name for each in self.editor.ontology.relation_types]
        return list(dict.fromkeys([*named, GENERAL_RELATION]))

    def fact(self, fact_id: str) -> Fact:
        sql = "SELECT * FROM passages WHERE run = '' AND id = ? AND target NOT NULL AND NOT hidden"
        if row := self.editor.graph.db.execute(sql, (fact_id,)).fetchone():
            return fact_of(row)
        raise UserError("That fact is not in the graph. A run's facts cannot be edited.")

    def add(self, details: FactDetails) -> Fact:
        with self.editor.changing() as db:
            fact = self._new_fact(details)
            add_found(db, Extraction(facts=[fact]), [])
            return fact

    def correct(self, fact_id: str, details: FactDetails) -> Fact:
        with self.editor.changing() as db:
            fact = self._new_fact(details).model_copy(update={"span": self.fact(fact_id).span})
            add_found(db, Extraction(facts=[fact]), [])
            self._mark_removed(fact_id)
            return fact

    def remove(self, fact_id: str) -> None:
        with self.editor.changing():
            self._mark_removed(self.fact(fact_id).id)

    def removed(self) -> list[Fact]:
        sql = "SELECT * FROM passages WHERE run = '' AND id IN removed_facts ORDER BY key"
        return [fact_of(row) for row in self.editor.graph.db.execute(sql)]

    def restore(self, fact_id: str) -> None:
        with self.editor.changing() as db:
            if not db.execute("DELETE FROM removed_facts WHERE id = ?", (fact_id,)).rowcount:
                raise UserError("That fact is not among those removed.")
            settle(db)

    def _mark_removed(self, fact_id: str) -> None:
        """Whatever it had overturned holds again."""
        db = self.editor.graph.db
        db.execute("INSERT INTO removed_facts VALUES (?)", (fact_id,))
        db.execute(
            "UPDATE passages SET expired_at = NULL, replaced_by = NULL WHERE replaced_by = ?",
            (fact_id,),
        )
        settle(db)

    def _new_fact(self, details: FactDetails) -> Fact:
        source, target = map(self.editor.standing, (details.source, details.target))
        relation, text = self._relation(details.relation), one_line(details.text)
        if source.id == target.id:
            raise UserError("A fact links two different entities.")
        if len(text) > LONGEST_FACT:
            raise UserError(f"A fact has at most {LONGEST_FACT:,} characters.")
        if details.valid_at and details.invalid_at and details.invalid_at < details.valid_at:
            raise UserError("The fact would end before it begins. Check its dates.")
        return Fact(
            id=OWN_ID_PREFIX + digest(source.id, target.id, self.editor.graph.revision)[:10],
            source=source.id,
            target=target.id,
            relation=relation,
            text=text or f"{source.name} {relation_words(relation)} {target.name}.",
            valid_at=details.valid_at,
            invalid_at=details.invalid_at,
        )

    def _relation(self, name: str) -> str:
        known = {relation_words(each): each for each in self.relations}
        if relation_words(name) not in known:
            choices = ", ".join(known)
            raise UserError(f"“{name}” is not a relation in the ontology. Choose from: {choices}.")
        return known[relation_words(name)]
