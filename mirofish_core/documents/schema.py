"""A document as read, and a place in one."""

from pydantic import BaseModel, ConfigDict


class Span(BaseModel):
    """`text` is exactly `document.text[start:end]` of the document with that name."""

    model_config = ConfigDict(frozen=True)

    document: str
    start: int
    end: int
    text: str


class Document(BaseModel):
    """Clean text: paragraphs are separated by a blank line and hold no line breaks.

    What a `private` document says is known to its insiders only.
    """

    name: str
    text: str
    language: str
    private: bool = False
    notices: list[str] = []

    def span(self, start: int, end: int) -> Span:
        return Span(document=self.name, start=start, end=end, text=self.text[start:end])
