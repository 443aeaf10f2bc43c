"""Reading YAML that a user wrote, with messages that say where it is wrong."""

import re
from typing import Any, ClassVar

import yaml

from mirofish_core.workspace.errors import UserError

MAX_BYTES = 256 * 1024
MAX_VALUES = 50_000
SCALARS = {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "-?(0|[1-9][0-9]*)",
    "float": r"-?[0-9]*\.[0-9]+",
    "merge": "<<",
}


class _Loader(yaml.SafeLoader):
    """Reads `No`, `2:30` and dates as the text they are, and refuses a key given twice."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    problem = f"“{key.value}” is given twice; a new item needs a dash before it"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern in SCALARS.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), None)


def parse_yaml(content: bytes, name: str) -> Any:
    if len(content) > MAX_BYTES:
        raise UserError(f"{name} is larger than the limit of {MAX_BYTES // 1024} KB for YAML.")
    try:
        value = yaml.load(content, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        odd_spaces = b"\t" in content or "\u00a0".encode() in content
        hint = " Use plain spaces in place of its tabs or no-break spaces." if odd_spaces else ""
        raise UserError(f"{name}{line}: {error.problem}.{hint}") from None
    except yaml.reader.ReaderError:
        raise UserError(f"{name} is not UTF-8 text. Save it as UTF-8.") from None
    except (RecursionError, ValueError) as error:
        raise UserError(f"{name} cannot be read as YAML: {error}.") from None
    _check_size(value, name)
    return value


def _check_size(value: Any, name: str) -> None:
    """A few anchors can expand a small file into an enormous or endless value."""
    pending = [value]
    for item in pending:
        if isinstance(item, dict | list):
            pending.extend(item.values() if isinstance(item, dict) else item)
        if len(pending) > MAX_VALUES:
            raise UserError(f"{name} expands to more than the limit of {MAX_VALUES:,} values.")
