"""An answer's schema in the form that servers enforce."""

import json
from functools import lru_cache
from typing import Any

# A server that enforces `maxLength` stops in mid-sentence. So the model is told the length, and
# the enforced limit is only there to end an answer that runs away.
LENGTH_SLACK = 3
# llama.cpp cannot compile a grammar with a longer repetition.
LONGEST_ENFORCED = 1_999
NOT_STRICT = {"prefixItems", "oneOf", "allOf", "uniqueItems", "propertyNames"}


@lru_cache(maxsize=256)
def for_servers(schema_json: str) -> tuple[dict[str, Any], bool]:
    """The schema to send, and whether it keeps to the subset that OpenAI's strict mode takes."""
    schema = json.loads(schema_json)
    return schema, _adapt(schema)


def _adapt(node: dict[str, Any]) -> bool:
    node.pop("default", None)
    if "$ref" in node:
        for sibling in set(node) - {"$ref"}:
            del node[sibling]
    if length := node.pop("maxLength", None):
        node["description"] = f"{node.get('description', '')} Up to {length} characters.".strip()
        node["maxLength"] = max(length, min(length * LENGTH_SLACK, LONGEST_ENFORCED))
    if "properties" in node:
        node["additionalProperties"] = False
    children = [
        *node.get("properties", {}).values(),
        *node.get("$defs", {}).values(),
        *node.get("anyOf", []),
        *filter(None, [node.get("items")]),
    ]
    strict = [_adapt(child) for child in children]
    is_mapping = node.get("type") == "object" and "properties" not in node
    is_typed = bool({"type", "$ref", "anyOf"} & node.keys())
    return all(strict) and is_typed and not is_mapping and not NOT_STRICT & node.keys()
