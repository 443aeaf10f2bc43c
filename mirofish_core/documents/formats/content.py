"""What a reader finds in a file."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Content:
    """`markings` stood outside the text, in headers, footers, watermarks and labels.

    They are kept only to tell whether the document is confidential. `parts` are other files inside
    this one, such as attachments, by name. The text of each replaces the paragraph that is its
    name, or else comes last.
    """

    paragraphs: list[str]
    markings: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    parts: list[tuple[str, bytes]] = field(default_factory=list)


Reader = Callable[[bytes, str], Content]  # Given a file's bytes and its name.
