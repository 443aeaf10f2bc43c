"""Who is the subject of what in a sentence, and which words they said."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mirofish_core.reading.passages import REOPENS, Mention, Passage
from mirofish_core.reading.speech.titles import outermost
from mirofish_core.reading.wording import EDGE, STOPS, as_sentence

SUBJECT_LABELS = ("person", "organization", "group", "pointer")
FEWEST_BYTES = 12


@dataclass
class Clause:
    """It runs from `start` to `end`, and its verb begins at `verb`.

    `said` is empty unless the verb reports speech. With no `subjects`, the speaker is understood.
    """

    subjects: list[Mention]
    start: int
    verb: int
    end: int
    active: bool = True
    said: str = ""
    quoted: bool = False


def clauses_of(passage: Passage) -> list[Clause]:
    """The main clause comes last, since a quotation in the next sentence goes on from it."""
    shape = passage.shape()
    phrases = _coordinated(passage, shape)
    main = _main_clauses(passage, shape, phrases)
    if not any(clause.active for clause in main):
        main = _verb_first(passage, shape, phrases) + main or _unattributed(passage, shape)
    return [*_relative_clauses(passage, shape, main), *main]


def _verb_first(passage: Passage, shape: str, phrases: list[list[Mention]]) -> list[Clause]:
    """As in "The attack was launched by Acme" or "Lo mismo pidió Ruiz"."""
    words = passage.lexicon
    doers = [
        each
        for each in phrases
        if words.before("verb_precedes", shape, each[0].left)
        and not words.after("possessive", shape, each[-1].end)
    ]
    clauses = [Clause(each, 0, each[-1].right, len(shape)) for each in doers[:1]]
    return [part for clause in clauses for part in _with_speech(passage, shape, clause)]


def _relative_clauses(passage: Passage, shape: str, main: list[Clause]) -> Iterator[Clause]:
    """As in "…from Acme, which said…". One inside another's speech is only that speaker's claim."""
    words = passage.lexicon
    for mention in outermost(passage):
        own = any(mention in clause.subjects for clause in main)
        claimed = any(c.said and c.start <= mention.start < c.end for c in main)
        if mention.label not in ("person", "organization") or (claimed and not own):
            continue
        if mention.label == "person" and words.before("owner_follows", shape, mention.left):
            continue  # In "the son of Ruiz, who was hurt", it may be either.
        opening = words.after(f"{mention.label}_relative", shape, mention.end)
        if opening and not words.after("passive", shape, opening.end()):
            closes = words.pattern("main_clause_resumes").search(shape, opening.end())
            end = mention.right if own else closes.start() if closes else len(shape)
            if end > opening.end():
                clause = Clause([mention], mention.left, opening.end(), end)
                yield from _with_speech(passage, shape, clause)


def _main_clauses(passage: Passage, shape: str, phrases: list[list[Mention]]) -> list[Clause]:
    attributed = _attribution_last(passage, shape, phrases)
    if attributed and attributed.quoted:
        return [attributed]
    clauses: list[Clause] = []
    for subjects in phrases:
        if clause := _clause(passage, shape, subjects, clauses[-1] if clauses else None):
            clauses.append(clause)
    clauses = [part for clause in clauses for part in _with_speech(passage, shape, clause)]
    if attributed and not any(clause.said for clause in clauses):
        return [attributed]
    return clauses


def _coordinated(passage: Passage, shape: str) -> list[list[Mention]]:
    """Mentions joined by "and" share a verb, from the one that opens the clause."""
    words = passage.lexicon
    chains: list[list[Mention]] = []
    for mention in reversed([m for m in outermost(passage) if m.label in SUBJECT_LABELS]):
        gap = shape[mention.right : chains[0][0].left] if chains else "."
        if words.pattern("joins").fullmatch(gap) or (gap == ", " and len(chains[0]) > 1):
            chains[0].insert(0, mention)
        else:
            chains.insert(0, [mention])
    phrases = []
    for chain in chains:
        opens = (i for i, m in enumerate(chain) if words.before("clause_start", shape, m.left))
        first = next(opens, len(chain) - 1) if len(chain) > 1 else 0
        phrases += [[mention] for mention in chain[:first]] + [chain[first:]]
    return phrases


def _attribution_last(passage: Passage, shape: str, phrases: list[list[Mention]]) -> Clause | None:
    """The words come first: "…", said Ruiz; …, she said; or they follow "according to"."""
    words = passage.lexicon
    for subjects in phrases:
        left, right = subjects[0].left, subjects[-1].right
        if inverted := words.before("speaker_follows", shape, left):
            start, end = inverted.start(), right
        elif (lead := words.before("words_precede", shape, left)) and (
            verb := words.after("utters" if "¤" in lead[0] else "speaks_last", shape, right)
        ):
            start, end = left, verb.end()
        else:
            continue
        if words.after("possessive", shape, subjects[-1].end):
            continue
        said, quoted = _around(passage, shape, start, end)
        if said:
            return Clause(subjects, 0, 0, len(shape), said=said, quoted=quoted)
    return None


def _around(passage: Passage, shape: str, start: int, end: int) -> tuple[str, bool]:
    """What is said on both sides of an attribution."""
    if not any(map(str.isalnum, shape[:start])) and "¤" in shape[:start]:
        resumed = passage.lexicon.after("quote_resumes", shape, end)
        return _quotation(passage, 0, resumed.end() if resumed else start), True
    if start == 0:
        return _claim(passage, shape, end, len(shape))
    more = passage.text[end:] if shape[end:].startswith(", ") and start < 25 else ""
    return _claim(passage, shape, 0, start, more)


def _clause(
    passage: Passage, shape: str, subjects: list[Mention], last: Clause | None
) -> Clause | None:
    """The clause whose subject this is, if it is one. That may end the `last` clause."""
    words, first = passage.lexicon, subjects[0]
    left, right = first.left, subjects[-1].right
    plural = len(subjects) > 1 or first.label == "group" or words.has("they", first.text)
    if not words.after("plural_verb" if plural else "verb", shape, right):
        return None
    speaks = words.after("speaks", shape, right)
    clause = Clause(subjects, left, right, len(shape), not words.after("passive", shape, right))
    opening = words.before("next_clause" if last else "clause_start", shape, left)
    if last and words.after("speaks", shape, last.verb) and not speaks:
        # It is part of what was said, unless it is set against it.
        opening = opening if opening and words.finds("contrast", opening[0]) else None
    elif not opening and first.label != "pointer" and words.before("subordinate", shape, left):
        return clause
    if not opening:
        governed = last or words.before("preposition_before", shape, left)
        return clause if speaks and not governed else None
    if last:
        last.end = opening.start()
    return replace(clause, start=0) if opening.start() == 0 else clause


def _with_speech(passage: Passage, shape: str, clause: Clause) -> list[Clause]:
    """In "Ruiz backed the plan and said that…" she both does and says something."""
    _read_speech(passage, shape, clause)
    joint = passage.lexicon.pattern("and_says").search(shape, clause.verb, clause.end)
    if joint and not clause.said:
        second = replace(clause, verb=joint.end())
        _read_speech(passage, shape, second)
        if second.said:
            return [replace(clause, end=joint.start()), second]
    return [clause]


def _read_speech(passage: Passage, shape: str, clause: Clause) -> None:
    words = passage.lexicon
    if quote := words.after("introduces_quote", shape[: clause.end], clause.verb):
        clause.said, clause.quoted = _quotation(passage, quote.end(), clause.end), True
    elif report := words.after("reports", shape[: clause.end], clause.verb):
        resumes = words.pattern("speaker_resumes").search(shape, report.end(), clause.end)
        end = resumes.end() if resumes else clause.end
        clause.said, clause.quoted = _claim(passage, shape, report.end(), end)


def _unattributed(passage: Passage, shape: str) -> list[Clause]:
    """A quotation on its own, or with a verb whose subject is left out."""
    words = passage.lexicon
    if words.pattern("bare_quote").fullmatch(shape):
        said, quoted = _quotation(passage, 0, len(shape)), True
    elif report := words.after("reports_without_subject", shape, 0):
        said, quoted = _claim(passage, shape, report.end(), len(shape))
    else:
        return []
    return [Clause([], 0, 0, len(shape), said=said, quoted=quoted)] if said else []


def _claim(passage: Passage, shape: str, start: int, end: int, more: str = "") -> tuple[str, bool]:
    if "¤" in shape[start:end] and not any(map(str.isalnum, shape[start:end])):
        return _quotation(passage, start, end), True
    text = passage.lexicon.pattern("discourse_opening").sub("", passage.text[start:end].strip(EDGE))
    said = as_sentence(text + more.removeprefix(","), passage.lexicon)
    return (said if len(said.encode()) >= FEWEST_BYTES else ""), False


def _quotation(passage: Passage, start: int, end: int) -> str:
    """The quoted words between two positions, rejoined where an attribution broke them."""
    said = ""
    for first, last in (quote for quote in passage.quotes if start <= quote[0] < end):
        part = re.sub(r"[\"'”’»」]$", "", passage.text[first + 1 : last]).strip()
        part = REOPENS.sub("", part)
        if said and part[:1].isupper() and passage.text[:first].rstrip()[-1] in STOPS:
            said = as_sentence(said, passage.lexicon)
        elif passage.lexicon.finds("finishes_clause", part):
            said = said.removesuffix(",")
        said += passage.lexicon.wording["space"] * bool(said) + part
    return as_sentence(said, passage.lexicon)
