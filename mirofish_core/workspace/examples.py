"""The bundled scenarios."""

from pathlib import Path

from pydantic import BaseModel

from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.serving import app_folder
from mirofish_core.workspace.yaml_files import parse_yaml


class Example(BaseModel):
    name: str
    title: str
    question: str
    about: str
    documents: list[Path]
    poll: Path


def list_examples() -> list[Example]:
    return [_read(path) for path in sorted(app_folder().glob("examples/*/example.yaml"))]


def find_example(name: str) -> Example:
    examples = {example.name: example for example in list_examples()}
    if name not in examples:
        raise UserError(f"There is no example “{name}”. Choose from: {', '.join(examples)}.")
    return examples[name]


def _read(path: Path) -> Example:
    documents = sorted(file for file in path.parent.iterdir() if file.suffix in (".md", ".txt"))
    fields = parse_yaml(path.read_bytes(), path.name)
    return Example(
        name=path.parent.name, documents=documents, poll=path.with_name("poll.csv"), **fields
    )
