"""The words around a mention that belong to it: its article, title and affiliation."""

import re

from mirofish_core.reading.passages import Mention, Passage

LONGEST_TITLE = 120


def describe(passage: Passage) -> None:
    """Widen each mention to its whole phrase, and add pronouns and "the company" as pointers."""
    words = passage.lexicon
    for mention in passage.mentions:
        if mention.label == "person":
            _include_honorific(passage, mention)
    shape = passage.shape()
    for mention in passage.mentions:
        if mention.label in ("person", "organization") and not passage.is_quoted(mention.start):
            _read_titles(passage, shape, mention)
    for found in words.pattern("pointer").finditer(shape):
        if not any(m.left < found.end() and found.start() < m.right for m in passage.mentions):
            passage.add(*found.span(), "pointer")
    for mention in passage.mentions:
        if not passage.is_quoted(mention.start):
            _widen(passage, shape, mention)
            if mention.label in ("person", "organization"):
                _describe_subject(passage, shape, mention)


def outermost(passage: Passage) -> list[Mention]:
    """The mentions that are neither quoted nor part of another's phrase."""
    kept: list[Mention] = []
    for mention in sorted(passage.mentions, key=lambda m: (m.left, -m.right)):
        if not passage.is_quoted(mention.start) and not (kept and mention.start < kept[-1].right):
            kept.append(mention)
    return kept


def _include_honorific(passage: Passage, mention: Mention) -> None:
    """It tells "Mr Bennet" from "Mrs Bennet"."""
    found = passage.lexicon.before("form_of_address", passage.text, mention.start)
    if found and passage.is_free(*found.span()):
        mention.left = mention.start = found.start()
        mention.text = passage.text[mention.start : mention.end]


def _read_titles(passage: Passage, shape: str, mention: Mention) -> None:
    words, found = passage.lexicon, []
    role = words.pattern("honorific").search(mention.text) if mention.label == "person" else None
    name_at = mention.start
    if role and words.has("roles", role[0].strip()):
        if role.start() == 0:
            name_at += role.end()
            shape = shape[: mention.start] + role[0] + shape[name_at:]
        else:
            mention.title = role[0]
    before = words.before(f"{mention.label}_title_before", shape, name_at)
    if before and not (before["comma"] and not words.after("closes_name", shape, mention.end)):
        mention.left = min(mention.left, before.start())
        found.append(before.span("title"))
    if after := _title_after(passage, shape, mention):
        mention.right = after.end()
        found += [] if words.finds("narrative", after["title"] or "") else [after.span("title")]
    found = [(start, end) for start, end in found if 0 < end - start <= LONGEST_TITLE]
    shown = found[:1] if after and words.finds("relative_clause", after["title"] or "") else found
    mention.title = ", ".join(_tidy(passage, *span) for span in shown) or mention.title
    named = (m for m in passage.mentions for start, end in found if start <= m.start < end)
    kinds = ("organization", "state", "person") if mention.label == "person" else ()
    mention.parent = next((m for m in named if m.label in kinds and m is not mention), None)


def _title_after(passage: Passage, shape: str, mention: Mention) -> re.Match[str] | None:
    """In "According to Acme, the plan is sound.", what follows the comma is the sentence itself."""
    words = passage.lexicon
    after = words.after(f"{mention.label}_title_after", shape, mention.end)
    if after and shape[mention.end] == "," and shape[after.end() : after.end() + 1] != ",":
        opening = words.before("clause_start", shape, mention.end + 2)
        if opening and not words.finds("relative_clause", after["title"]):
            return None
    return after


def _describe_subject(passage: Passage, shape: str, mention: Mention) -> None:
    """Between the start of a clause, or "said", and its subject stands a title of any words."""
    words = passage.lexicon
    has_verb = words.after("verb", shape, mention.right)
    openings = ["speaker_follows", *(["clause_start", "subordinate"] if has_verb else [])]
    # Writers give a title with the full name. Before a short one, the words may be anything.
    name = mention.text
    is_introduced = words.finds("full_name", name) and not words.finds("honorific", name)
    reach = max(0, mention.start - LONGEST_TITLE), mention.left - 1
    for start in (gap.end() for gap in words.pattern("gap").finditer(shape, *reach)):
        title = words.pattern("descriptor").fullmatch(shape, start, mention.start)
        if title and any(words.before(opening, shape, start) for opening in openings):
            mention.left = start
            if is_introduced:
                mention.title = mention.title or _tidy(passage, *title.span())
            return


def _tidy(passage: Passage, start: int, end: int) -> str:
    title = passage.lexicon.pattern("title_opening").sub("", passage.text[start:end])
    return re.sub(r"[\s,，]+$", "", title)


def _widen(passage: Passage, shape: str, mention: Mention) -> None:
    words = passage.lexicon
    if mention.label != "pointer" and (
        lead := words.before(
            "quantity" if mention.label == "group" else "article", shape, mention.left
        )
    ):
        mention.left = lead.start()
    if mention.label in ("group", "pointer") and (
        tail := words.after("qualifier", shape, mention.right)
    ):
        mention.right = tail.end()
        named = (m for m in passage.mentions if mention.end <= m.start < mention.right)
        mention.parent = next((m for m in named if m.label in ("organization", "state")), None)
    if aside := words.after("aside", shape, mention.right):
        mention.right = aside.end()
