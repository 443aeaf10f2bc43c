"""What a search of the graph gives back."""

from pydantic import BaseModel

from mirofish_core.graph.schema import Entity, Fact, Statement


class Chain(BaseModel):
    """How two actors are connected. `text` reads "A → works for → B ← criticises ← C"."""

    text: str
    facts: list[Fact]


class Findings(BaseModel):
    """Best first. `entities` has those the query names, then every other that a result names.

    `not_by_meaning` counts the sentences that search by meaning has not indexed yet.
    """

    entities: list[Entity] = []
    facts: list[Fact] = []
    statements: list[Statement] = []
    chains: list[Chain] = []
    sub_queries: list[str] = []
    notices: list[str] = []
    not_by_meaning: int = 0

    @property
    def names(self) -> dict[str, str]:
        """By entity id."""
        return {entity.id: entity.name for entity in self.entities}
