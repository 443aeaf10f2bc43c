"""The arguments that travelled, the voices that carried them, and the biggest thread."""

from mirofish_core.analysis.metrics import side_favoured
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.telling import Cell, Teller
from mirofish_core.report.schema import Passage
from mirofish_core.report.study import Push
from mirofish_core.simulation.cast import speaker_name
from mirofish_core.world.schema import OUTSIDER

MOST_A_SIDE = 3
MOST_VOICES = 3
DOMINANT = 50  # Points of one side's push.
SMALLEST_SHARE = 3


def arguments(tell: Teller) -> Draft:
    if not tell.study.groups:
        return [*_most_engaging(tell), *_biggest_thread(tell)]
    return [*_pushes(tell), *_voices(tell), *_biggest_thread(tell)]


def _most_engaging(tell: Teller) -> Draft:
    found = [
        passages.from_post(tell.study, post) for post in tell.study.most_engaging[:MOST_VOICES]
    ]
    quotes = list(map(tell.quotation, found))
    return [tell("arguments.engaging"), *quotes] if quotes else [tell("arguments.unanswered")]


def _pushes(tell: Teller) -> Draft:
    study = tell.study
    sides = {side_favoured(sign): study.pushes(sign) for sign in (-1, 1)}
    if not any(sides.values()):
        return [tell("arguments.none")]
    lines = []
    for way, pushes in sorted(sides.items(), key=lambda pair: not pair[1]):
        rows: list[list[Cell]] = [
            [
                passages.from_argument(study, push.argument),
                _raised_by(tell, push),
                tell.percent(push.share),
                push.strongest_with.name,
            ]
            for push in pushes[:MOST_A_SIDE]
            if push.share >= SMALLEST_SHARE
        ]
        lines += [_concentration(tell, way, pushes), tell.table(f"arguments_{way}", rows)]
    return lines


def _raised_by(tell: Teller, push: Push) -> str:
    return speaker_name(tell.study.world, push.argument) or "–"


def _concentration(tell: Teller, way: str, pushes: list[Push]) -> str:
    if len(pushes) < 2:
        return tell(f"arguments.{'only' if pushes else 'none'}_{way}")
    best = pushes[0]
    return tell(
        f"arguments.{'dominant' if best.share >= DOMINANT else 'spread'}_{way}",
        about=way,
        leading_share=tell.percent(best.share),
        group=tell.group(best.strongest_with),
    )


def _voices(tell: Teller) -> Draft:
    study = tell.study
    named = [mover for mover in study.why.people if mover.agent_id < OUTSIDER]
    sentences = []
    for way in ("oppose", "support"):
        names = [tell.name(mover.name) for mover in named if side_favoured(mover.shift) == way]
        if names:
            sentences.append(tell(f"arguments.voices_{way}", names=tell.names(names[:MOST_VOICES])))
    if not study.persuasive:
        return [tell.paragraph(*sentences)]
    best = study.persuasive[0]
    passage = passages.from_post(study, best.post)
    key = f"arguments.post_{side_favoured(best.shift)}"
    line = tell(key, post=tell.post_by(best.post), views=tell.number(best.views))
    first, *quotation = _introducing(tell, line, passage)
    return [tell.paragraph(*sentences, first), *quotation]


def _biggest_thread(tell: Teller) -> Draft:
    why = tell.study.why
    if not why.cascades:
        return []
    root, size = why.cascades[0].root, why.cascades[0].size
    passage = passages.from_post(tell.study, root)
    same = tell.study.has_crowd and any(
        (p.post.author, p.post.content) == (root.author, root.content)
        for p in tell.study.persuasive[:1]
    )
    line = tell(
        "arguments.same_thread" if same else "arguments.thread",
        post=tell.post_by(root),
        platform=root.platform.title(),
        responses=tell.number(size - 1),
    )
    return [line] if same else _introducing(tell, line, passage)


def _introducing(tell: Teller, line: str, passage: Passage) -> Draft:
    """The line and then the passage, or only a link to it if the reader has seen its words."""
    if tell.has_quoted(passage):
        return [line + tell.ledger.cite(passage) + tell("marks.stop")]
    return [line + tell("marks.colon"), tell.quotation(passage)]
