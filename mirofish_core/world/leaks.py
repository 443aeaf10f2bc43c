"""What a leak makes public."""

from mirofish_core.documents.clipping import clipped
from mirofish_core.documents.phrases import load_phrases
from mirofish_core.world.publics import PHRASES
from mirofish_core.world.schema import Secret, World

LONGEST_EVENT = 2_000


def leaked_by(world: World, document: str, text: str) -> Secret | None:
    """The secret that a leak is from, cut to one fact if the leak's text is that fact."""
    words = text.split()
    for secret in world.secrets:
        told = [f for f in secret.facts if clipped(f.text, LONGEST_EVENT).split() == words]
        if secret.document == document or (told and not document):
            return secret.model_copy(update={"facts": told or secret.facts})
    return None


def quoted_secret(fact: str, language: str) -> str:
    """As an outsider passes it on. Unquoted, a memo's "we" would be the outsider's confession."""
    return str(load_phrases(PHRASES, language)["internal"].format(fact=fact))
