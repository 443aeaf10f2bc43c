"""Captions (VTT and SRT) as a transcript, with a paragraph for each turn."""

import html
import io
import re
from collections.abc import Iterator
from typing import Any

import webvtt
from webvtt.errors import MalformedCaptionError, MalformedFileError

from mirofish_core.documents.decoding import decode
from mirofish_core.documents.formats.content import Content
from mirofish_core.documents.grids import tidy
from mirofish_core.documents.lines import ends_sentence, joined
from mirofish_core.workspace.errors import UserError

PAUSE_SECONDS = 3
_VOICE = re.compile(r"<v(?:\.\S+)? ([^>]+)>")
_STYLE_OR_SOUND = re.compile(r"<[^>]*>|\{\\[^}]*\}|\[[^\]]*\]|\([A-Z ]+\)|♪")
_SPEAKER = re.compile(
    r"([^\t]+(?=:\t)|(?:[A-ZÀ-Ý][\w.'’-]* ?){1,5}(?:\([^)]*\))?|[\u4e00-\u9fff]{2,4})[:：]\s*"
)
_NEW_TURN = re.compile(r">>+\s*|[-–] ")


def read_captions(content: bytes, name: str) -> Content:
    text = "\n".join(map(tidy, decode(content, name).splitlines())).lstrip()
    try:
        kind = "vtt" if text.startswith("WEBVTT") else "srt"
        captions = webvtt.from_buffer(io.StringIO(text), format=kind).captions
    except (MalformedFileError, MalformedCaptionError, ValueError):
        raise UserError(f"“{name}” is damaged or is not a VTT or SRT file of captions.") from None
    turns: list[tuple[str, list[str]]] = []
    for line, after_pause in _lines(captions):
        speaker, said = turns[-1] if turns else ("", [])
        if changed := _NEW_TURN.match(line):
            line, speaker = line[changed.end() :], ""
        if named := _SPEAKER.match(line):
            line, speaker = line[named.end() :], named[1].strip()
        ended = bool(said) and ends_sentence(said[-1])
        if not turns or changed or speaker != turns[-1][0] or (after_pause and ended):
            turns.append((speaker, []))
        turns[-1][1].extend([line] if line else [])
    return Content([f"{who}: " * bool(who) + joined(said) for who, said in turns if said])


def _lines(captions: list[Any]) -> Iterator[tuple[str, bool]]:
    """Each new line, and whether a pause comes before it. Live captions repeat their lines."""
    ended, last = 0, ""
    for caption in captions:
        after_pause = caption.start_in_seconds - ended >= PAUSE_SECONDS
        for raw in caption.lines:
            line = html.unescape(_STYLE_OR_SOUND.sub("", raw)).strip()
            if voice := _VOICE.search(raw):
                line = f"{voice[1]}:\t{line}"
            if line and line != last:
                yield line, after_pause
                last, after_pause = line, False
        ended = caption.end_in_seconds
