"""Keeping the notebooks of voiced agents."""

from mirofish_core.documents.clipping import truncated
from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.platforms.lookups import look_up
from mirofish_core.simulation.schema import Memory
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board, Feeds
from mirofish_core.simulation.state.notebooks import DEEDS

REMEMBERED_CHARACTERS = 200
KEPT_FROM_A_FEED = 2  # The rest is recorded, but not recalled on later turns.


def note_feeds(board: Board, feeds: Feeds) -> None:
    rows = board.people.voiced[feeds.agents].nonzero()[0]
    columns = feeds.agents[rows], feeds.minutes[rows], feeds.messages[rows]
    for agent, minute, feed in zip(*(column.tolist() for column in columns), strict=True):
        notebook = board.notebooks[agent]
        notebook.turns += 1
        notebook.results = []
        memories = [note_seen(board, agent, post, minute) for post in feed if post != NOTHING]
        notebook.saw.extend(memories[:KEPT_FROM_A_FEED])


def note_seen(board: Board, agent: int, post: int, minute: int) -> Memory:
    memory = Memory(minute, "saw", post, "{}: {}".format(*_author_and_words(board, post)))
    board.notebooks[agent].seen.add(post)
    board.journal.memories.append((agent, memory))
    return memory


def note_acts(board: Board, acts: Acts, made: Ids) -> None:
    for row in board.people.voiced[acts.agent].nonzero()[0].tolist():
        agent, kind, target = acts.agent.item(row), acts.kind.item(row), acts.target.item(row)
        if (wording := DEEDS.get(kinds.ACTIONS[kind])) is None:
            continue
        notebook, line = board.notebooks[agent], acts.line.item(row)
        text, other, theirs = "" if line == NOTHING else board.lines.texts[line], "", ""
        post = None if made[row] == NOTHING else made.item(row)
        if kinds.WRITES[kind]:
            notebook.note_said(acts.draft[row])
        if kinds.ON_POST[kind]:
            notebook.engaged.add(target)
            other, theirs = _author_and_words(board, target)
            post = post or target
        elif kinds.ON_AGENT[kind]:
            (notebook.follows if kind == kinds.FOLLOW else notebook.muted).add(target)
            other = board.names.of(target)
        elif kinds.LOOKS_UP[kind]:
            notebook.results = look_up(board, agent, kinds.ACTIONS[kind], text)
        deed = wording.format(
            text=truncated(text, REMEMBERED_CHARACTERS), other=other, theirs=theirs
        )
        notebook.did.append(Memory(acts.minute.item(row), "did", post, deed))
        board.journal.memories.append((agent, notebook.did[-1]))


def _author_and_words(board: Board, post: int) -> tuple[str, str]:
    author = board.posts.author.item(board.posts.source.item(post))
    text = board.lines.texts[board.posts.line.item(post)]
    return board.names.of(author), truncated(text, REMEMBERED_CHARACTERS)
