"""What an event does to a platform, besides being read."""

import numpy as np

from mirofish_core.rules.loop import NOTHING
from mirofish_core.simulation.minds.script import DueEvent
from mirofish_core.simulation.positions import WITHDRAWN_VIEW
from mirofish_core.simulation.schema import Happening
from mirofish_core.simulation.state.board import Board, Reversal
from mirofish_core.simulation.state.timeline import HOUR
from mirofish_core.world.appraisal import discredited_by, is_news
from mirofish_core.world.leaks import leaked_by
from mirofish_core.world.schema import OUTSIDER

TRUST_KEPT = 0.4  # Each time that a speaker is shown to have misled people.
RESENTMENT = 4  # Points that a reader turns against a speaker who misled them.
SHIFT_OF_A_NEW_STORY = 10  # News that moves a reader this far wins back all attention.
WIDER_AUDIENCE = 0.5  # At most, as the growth in the odds of coming across the story.


def before_posting(board: Board, due: DueEvent) -> None:
    """A plain statement only adds a voice. Anything else is a turn in the story."""
    event, line = due.event, board.lines.number(due.draft(board))
    for member in discredited_by(board.world, event):
        _lose_trust(board, member.id, line)
    if is_news(event):
        board.words.story.add(line)
    if event.kind == "post":
        return
    lines = board.lines
    stir = float(lines.interest[line, -1] + lines.emotion[line]) / 2
    strength = max(stir, min(abs(float(lines.shift[line, -1])) / SHIFT_OF_A_NEW_STORY, 1))
    board.timeline.flare(due.minute // HOUR, strength)
    board.news_reach[due.key] = 1 - (1 - board.world.story.reach) ** (1 + WIDER_AUDIENCE * strength)
    if event.kind == "correction":
        _correct_rumours(board, line)
    elif event.kind == "rumour":
        board.rumours.append(line)
    elif event.kind == "withdrawal":
        _withdraw(board, board.world.options.index(event.option))
    secret = leaked_by(board.world, event.document, event.text) if event.kind == "leak" else None
    numbers = [board.bank.number_of(fact.text) for fact in secret.facts] if secret else []
    board.refresh_words([number for number in numbers if number is not None])


def after_posting(board: Board, due: DueEvent) -> None:
    event, world = due.event, board.world
    posts = [post for post in board.news if board.posts.key[post] == due.key]
    agent = None if due.author == OUTSIDER else due.author
    if due.development is not None:
        agent = world.developments[due.development].actor
    secret = leaked_by(world, event.document, event.text) if event.kind == "leak" else None
    board.happenings.append(
        Happening(
            minute=due.minute,
            kind=event.kind,
            agent=agent,
            name="" if agent is None else world.member(agent).name,
            text=event.text,
            document=secret.document if secret else "",
            option=event.option,
            development=due.development,
            discredited=[member.name for member in discredited_by(world, event)],
            key=due.key,
            posts={board.platform: posts[-1]} if posts else {},
        )
    )


def _lose_trust(board: Board, speaker: int, exposed_by: int) -> None:
    """Whoever read the speaker's last statement, and now reads this, takes back what it won."""
    board.trust[speaker] *= TRUST_KEPT
    said = [post for post in board.news if board.posts.author[post] == speaker]
    if not said:
        return
    lines, statement = board.lines, int(board.posts.line[said[-1]])
    own_view = board.people.views[lines.option[statement], speaker]
    side = np.sign(lines.stance[statement] or own_view)
    won = np.maximum(lines.shift[statement] * side, 0)
    board.reversals.append(Reversal(exposed_by, statement, -side * (2 * won + RESENTMENT)))


def _correct_rumours(board: Board, correction: int) -> None:
    """It answers the rumours of the other side, which then convince few.

    Sides go by what a text argues, since a repeat's draw of the judge's error may turn its shift.
    """
    lines = board.lines

    def way(line: int) -> float:
        return float(lines.stance[line] or lines.shift[line, -1])

    for rumour in list(board.rumours):
        if lines.option[rumour] == lines.option[correction] and way(rumour) * way(correction) <= 0:
            board.reversals.append(Reversal(correction, rumour, -lines.shift[rumour]))
            board.rumours.remove(rumour)
            if lines.argument[rumour] != NOTHING:
                lines.shift[lines.argument == lines.argument[rumour]] *= TRUST_KEPT


def _withdraw(board: Board, option: int) -> None:
    board.lines.withdraw(option)
    board.views[option] = WITHDRAWN_VIEW
    board.start = board.start.copy()  # Until now it was shared with the other platforms.
    board.start.reshape(board.views.shape)[option] = WITHDRAWN_VIEW
    board.pressure.reshape(board.views.shape)[option] = 0
    board.cause.reshape(len(board.views), -1)[option] = NOTHING
