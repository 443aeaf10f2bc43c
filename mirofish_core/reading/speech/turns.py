"""Transcripts and meeting notes, where a label names the speaker of all that follows it."""

from collections.abc import Sequence

from mirofish_core.reading.passages import Actor, Passage

FEWEST_SPEAKERS = 2


def speakers_of(passages: Sequence[Passage]) -> dict[Passage, Actor | None]:
    """Who speaks each passage of one document's turns. None is a speaker who has no name."""
    labels = [at for at, passage in enumerate(passages) if passage.is_label]
    turns = [
        (_named_in(passages[start]), passages[start + 1 : end])
        for start, end in zip(labels, [*labels[1:], len(passages)], strict=False)
    ]
    turns = [(speaker, turn) for speaker, turn in turns if turn]
    # Prose may follow the last turn, unless the turns before it also ran over several paragraphs.
    run_on = any(turn[0].paragraph != turn[-1].paragraph for _, turn in turns[:-1])
    is_transcript = len({speaker for speaker, _ in turns} - {None}) >= FEWEST_SPEAKERS
    return {
        passage: speaker
        for speaker, turn in turns
        for passage in turn
        if speaker or is_transcript
        if passage.paragraph == turn[0].paragraph or (is_transcript and run_on and passage.is_prose)
    }


def _named_in(label: Passage) -> Actor | None:
    return next((mention.actor for mention in label.mentions if mention.actor), None)
