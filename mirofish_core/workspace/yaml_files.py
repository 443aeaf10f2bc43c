"""Reading YAML that a user wrote, with messages that say where it is wrong."""

from typing import Any

import yaml

from mirofish_core.workspace.errors import UserError

MAX_BYTES = 256 * 1024
MAX_VALUES = 50_000


def parse_yaml(content: bytes, name: str) -> Any:
    if len(content) > MAX_BYTES:
        raise UserError(f"{name} is larger than the limit of {MAX_BYTES // 1024} KB for YAML.")
    try:
        value = yaml.safe_load(content)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(f"{name}{line}: {error.problem}.") from None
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
