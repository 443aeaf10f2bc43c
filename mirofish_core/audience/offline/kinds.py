"""The kind of a statement, as the large entailment model reads it."""

from collections.abc import Sequence

from mirofish_core.models.entailment import Entailment

# Each claim, with the chance above which it is taken to hold. The first that holds wins.
CLAIMS = {
    "blames": ("The speaker blames or insults the people affected.", 0.3),
    "remedy": ("The speaker promises a specific remedy.", 0.5),
    "responsibility": ("The speaker takes responsibility for what went wrong.", 0.97),
}


def read_kinds(texts: Sequence[str], language: str, entailment: Entailment) -> list[str]:
    pairs = [(text, claim) for text in texts for claim, _ in CLAIMS.values()]
    chances = iter(entailment.entails(pairs, language, "Reading the statements"))
    held = [[kind for kind, (_, least) in CLAIMS.items() if next(chances) > least] for _ in texts]
    return [kinds[0] if kinds else "" for kinds in held]
