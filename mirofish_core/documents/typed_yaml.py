"""YAML as people type it, or copy it from a chat or a word processor."""

import json
import re
from typing import Any

from mirofish_core.documents.decoding import decode
from mirofish_core.workspace.yaml_files import MAX_BYTES, parse_yaml

_CURLY_LIST = re.compile(r"(?m)(?<=: )\[ *“[^“”\"\n]*”(?: *, *“[^“”\"\n]*”)* *\](?= *$)")


def read_typed_yaml(content: bytes, name: str, prose_keys: str) -> Any:
    """`prose_keys` is a pattern for the keys whose values are sentences. Lines keep their numbers.

    Unquoted, such a sentence may hold a colon, a mention, or a hashtag, which YAML would drop as a
    comment with all that follows it.
    """
    if not 0 < len(content) <= MAX_BYTES:
        return parse_yaml(content, name)
    text = re.sub(r"\r\n?", "\n", decode(content, name).replace("\xa0", " "))
    text = re.sub(r"(?m)^```\w*", "", text)
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text)
    text = _CURLY_LIST.sub(lambda found: re.sub("[“”]", '"', found[0]), text)
    bare = re.compile(
        rf"(?mi)^( *(?:- +)?(?:{prose_keys}): +)"
        r"""(?![ "'|>&*{])"""
        r"((?=[@#]\w|.* #\w|[^#\n]*: ).*)$"
    )
    text = bare.sub(lambda m: m[1] + json.dumps(m[2].strip(), ensure_ascii=False), text)
    return parse_yaml(text.encode(), name)
