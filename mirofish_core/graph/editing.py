"""The analyst's corrections. Each is whole or not at all, and outlasts later reading."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from mirofish_core.documents.escaping import one_line
from mirofish_core.documents.schema import Document
from mirofish_core.graph.embedded import EmbeddedStore
from mirofish_core.graph.ingest import OWN_ID_PREFIX, add_found, find_row, save_entity, settle
from mirofish_core.graph.merging import merge_into, move_sentences, unmerge
from mirofish_core.graph.naming import with_mentions
from mirofish_core.graph.schema import SUMMARY_CHARACTERS, Entity, Kind
from mirofish_core.graph.tables import changing
from mirofish_core.ontology.schema import Ontology
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest

LONGEST_NAME = 120


@dataclass(frozen=True)
class GraphEditor:
    """With `based_on`, an edit is refused unless the graph is still at that revision.

    `on_change` is called just before a change is saved: a crash in between then leaves later
    steps marked out of date needlessly, and never the other way round.
    """

    graph: EmbeddedStore
    ontology: Ontology
    documents: Callable[[], Sequence[Document]]
    on_change: Callable[[], None]
    based_on: int | None = None

    def add(self, name: str, type: str, summary: str = "", group: bool = False) -> Entity:
        """The new entity gets the sentences that name it."""
        with self.changing() as db:
            name = self._free_name(name)
            entity = Entity(
                id=self._new_id(name),
                name=name,
                type=self._type(type),
                kind=self._kind(type, group),
                summary=one_line(summary)[:SUMMARY_CHARACTERS],
            )
            read = self.graph.documents()
            documents = [document for document in self.documents() if document.name in read]
            add_found(db, with_mentions(entity, documents), documents)
            return self._save(entity, "name", "type", "kind", "summary")

    def update(
        self,
        entity_id: str,
        *,
        name: str | None = None,
        type: str | None = None,
        group: bool | None = None,
        summary: str | None = None,
        aliases: Sequence[str] | None = None,
    ) -> Entity:
        """Rename, retype or describe. The old name becomes an alias, as the documents use it."""
        with self.changing():
            old = self.standing(entity_id)
            new = old.model_copy()
            if aliases is not None:
                new.aliases = list(filter(None, map(one_line, aliases)))
            edited = ["aliases"] if new.aliases != old.aliases else []
            if name is not None and one_line(name) != old.name:
                new.name, new.aliases = self._free_name(name, old.id), [*new.aliases, old.name]
            if type not in (None, old.type) or group not in (None, old.kind == "group"):
                new.type = self._type(type or old.type)
                new.kind = self._kind(new.type, old.kind == "group" if group is None else group)
                edited += ["type", "kind"]
            if summary is not None:
                new.summary = one_line(summary)[:SUMMARY_CHARACTERS]
            edited += [f for f in ("name", "summary") if getattr(new, f) != getattr(old, f)]
            return self._save(new, *edited)

    def merge(self, keep_id: str, other_ids: Iterable[str]) -> Entity:
        """Make the others aliases of one entity, which takes over their facts and statements."""
        with self.changing() as db:
            kept = self.standing(keep_id)
            others = [self.standing(other) for other in dict.fromkeys(other_ids)]
            if not others or kept in others:
                raise UserError("Choose at least one other entity to merge with this one.")
            for other in others:
                kept.aliases += [other.name, *other.aliases]
                kept.attributes = other.attributes | kept.attributes
                merge_into(db, kept.id, other.id)
            return self._save(kept, "name")

    def split(self, entity_id: str, names: Sequence[str]) -> Entity:
        """Give some of an entity's aliases to a new one, with the sentences that use them.

        Naming an entity that was merged in undoes that merge exactly.
        """
        with self.changing() as db:
            old = self.standing(entity_id)
            moving = [alias for alias in old.aliases if alias.casefold() in _folded(names)]
            if not moving or len(moving) < len(_folded(names)):
                choices = ", ".join(old.aliases) or "it has none"
                raise UserError(f"Choose from the other names of {old.name}: {choices}.")
            new = unmerge(db, old, moving) or self._offshoot(old, moving)
            move_sentences(db, old, new)
            gone = _folded([new.name, *new.aliases])
            old.aliases = [alias for alias in old.aliases if alias.casefold() not in gone]
            self._save(old, "name", "aliases")
            return self._save(new, "name", "aliases")

    def remove(self, entity_id: str) -> None:
        """Hide an entity with its facts and statements. No later reading brings it back."""
        with self.changing():
            self._set_removed(self.standing(entity_id).id, True)

    def restore(self, entity_id: str) -> None:
        with self.changing():
            removed = {entity.id: entity for entity in self.graph.removed_entities()}
            if entity_id not in removed:
                raise UserError("That entity is not among those removed.")
            self._free_name(removed[entity_id].name)
            self._set_removed(entity_id, False)

    @contextmanager
    def changing(self) -> Iterator[sqlite3.Connection]:
        with changing(self.graph.db, self.based_on):
            yield self.graph.db
            self.on_change()

    def _offshoot(self, old: Entity, names: list[str]) -> Entity:
        name = self._free_name(max(names, key=len), old.id)
        return Entity(id=self._new_id(name), name=name, aliases=names, type=old.type, kind=old.kind)

    def _save(self, entity: Entity, *fields: str) -> Entity:
        row = find_row(self.graph.db, entity.id)
        edited = sorted({*fields, *(json.loads(row["edited"]) if row else ())})
        own_summary = {"summary_document": None} if "summary" in edited else {}
        save_entity(self.graph.db, entity, edited=json.dumps(edited), **own_summary)
        settle(self.graph.db)
        return self.standing(entity.id)

    def _set_removed(self, entity_id: str, removed: bool) -> None:
        sql = "UPDATE entities SET removed = ? WHERE run = '' AND id = ?"
        self.graph.db.execute(sql, (removed, entity_id))
        settle(self.graph.db)

    def standing(self, entity_id: str) -> Entity:
        if entity := self.graph.entities_with([entity_id]).get(entity_id):
            return entity
        raise UserError("That entity is no longer in the graph.")

    def _free_name(self, name: str, owner: str | None = None) -> str:
        name = one_line(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise UserError(f"Give a name of 1 to {LONGEST_NAME} characters.")
        for other in self.graph.entities():
            if other.id != owner and other.name.casefold() == name.casefold():
                raise UserError(
                    f"“{other.name}” is already in the graph. If they are one actor, merge them."
                )
        return name

    def _new_id(self, name: str) -> str:
        return OWN_ID_PREFIX + digest(name, self.graph.revision)[:10]

    def _type(self, name: str) -> str:
        names = [entity_type.name for entity_type in self.ontology.entity_types]
        for known in names:
            if known.casefold() == name.strip().casefold():
                return known
        raise UserError(f"“{name}” is not a type in the ontology. Choose from: {', '.join(names)}.")

    def _kind(self, type: str, group: bool) -> Kind:
        people = {t.name for t in self.ontology.entity_types if t.is_person}
        return "group" if group else "person" if self._type(type) in people else "organization"


def _folded(names: Iterable[str]) -> set[str]:
    return {name.strip().casefold() for name in names}
