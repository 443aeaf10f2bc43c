"""Sparing a DeBERTa model the distances between tokens that a short text does not have.

For each batch, every layer projects and scores 512 relative positions, though a text of 60 tokens
has only 120. Leaving out the others changes no result.
"""

from typing import Any


def narrow_positions(model: Any) -> None:
    """Other kinds of model are left as they are."""
    for module in model.modules():
        if getattr(module, "position_buckets", 0) > 0 and hasattr(module, "pos_ebd_size"):
            module.register_forward_pre_hook(_keep_the_near, with_kwargs=True)


def _keep_the_near(attention: Any, inputs: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """This leans on the model's insides. If a release changes them, it only stops saving time."""
    table, centre = options.get("rel_embeddings"), attention.position_buckets
    if table is None or not inputs or len(table) != 2 * centre:
        return None
    reach = attention.pos_ebd_size = min(centre, inputs[0].size(1))
    return inputs, options | {"rel_embeddings": table[centre - reach : centre + reach]}
