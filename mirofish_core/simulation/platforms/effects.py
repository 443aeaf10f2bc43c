"""What acts do to a platform."""

from dataclasses import replace

import numpy as np

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.chance import bell, quartets
from mirofish_core.simulation.platforms.memories import note_acts
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board, Glances, deeds_of
from mirofish_core.simulation.state.columns import found, merged, pairs
from mirofish_core.simulation.state.posts import drafted
from mirofish_core.world.schema import FIRST_CROWD_ID

ONE = np.int32(1)  # Of the counters' own type, which keeps `np.add.at` on its fast path.
MOST_SPARK = 3.0


def count_views(board: Board, seen: Glances) -> None:
    np.add.at(board.posts.views, seen.source, ONE)
    board.reached[seen.agent] = True
    board.journal.views += len(seen.agent)


def enact(board: Board, acts: Acts) -> Ids:
    """Carry out valid acts, and return the ids of the posts they made."""
    acts = _resolved(board, _without_removed(board, acts))
    publishing = kinds.PUBLISHES[acts.kind].nonzero()[0]
    made = np.full(len(acts), NOTHING)
    made[publishing] = _publish(board, acts.take(publishing))
    _respond(board, acts)
    _connect(board, acts)
    note_acts(board, acts, made)
    board.journal.acts.append(acts)
    board.journal.made.append(made)
    return made[publishing]


def _without_removed(board: Board, acts: Acts) -> Acts:
    if not len(board.removed):
        return acts
    removed = kinds.PUBLISHES[acts.kind] & found(board.removed, board.posts.keys_of(acts))
    gone = acts.take(removed)
    for row in drafted(gone):
        # The author counts it as said, or would only say it again on the next turn.
        if notebook := board.notebooks.get(int(gone.agent[row])):
            notebook.note_said(gone.draft[row])
    return acts.take(~removed)


def _resolved(board: Board, acts: Acts) -> Acts:
    """Gives drafts their lines, and aims responses to a repost at its original.

    A repost of a repost keeps its target, which is what makes cascades deep.
    """
    line = acts.line.copy()
    for row in drafted(acts):
        if acts.draft[row].text:
            line[row] = board.lines.number(acts.draft[row])
    redirected = kinds.ON_POST[acts.kind] & (acts.kind != kinds.REPOST)
    target = np.where(redirected, board.posts.source.take(acts.target, mode="clip"), acts.target)
    return replace(acts, line=line, target=target)


def _publish(board: Board, acts: Acts) -> Ids:
    posts, habits, keys = board.posts, board.habits, board.posts.keys_of(acts)
    ids = np.arange(posts.size, posts.size + len(acts))
    is_root, is_repost = acts.kind == kinds.POST, acts.kind == kinds.REPOST
    parent = np.where(is_root, NOTHING, acts.target)
    line = np.where(is_repost, posts.line[parent], acts.line)
    lively, slow = bell(quartets(board.seed, "cascade", keys)[:2])
    spark = np.exp(habits.spark_spread * lively).clip(max=MOST_SPARK)
    posts.append(
        len(acts),
        key=keys,
        kind=acts.kind,
        author=acts.agent,
        minute=acts.minute,
        line=line,
        parent=parent,
        root=np.where(is_root, ids, posts.root[parent]),
        source=np.where(is_repost, posts.source[parent], ids),
        spark=np.where(is_root, spark, posts.spark[parent]),
        pace=np.where(
            is_root, habits.delay * np.exp(habits.pace_spread * slow), posts.pace[parent]
        ),
    )
    for row in drafted(acts):
        if (draft := acts.draft[row]).news:
            posts.news[ids[row]] = True
            board.news.append(ids.item(row))
        elif draft.appraisal and draft.argument is None:
            board.new_points.append((line.item(row), acts.agent.item(row), draft))
    board.statements += ids[is_root & (acts.agent < FIRST_CROWD_ID) & ~posts.news[ids]].tolist()
    np.add.at(board.published, acts.agent, ONE)
    board.voice += np.bincount(board.lines.position[line], minlength=len(board.voice))
    by_crowd = ~is_repost & (acts.agent >= FIRST_CROWD_ID)
    arguments = board.lines.argument[line[by_crowd]]
    np.add.at(board.echoes, arguments, 1)
    np.minimum.at(board.first_echo, arguments, ids[by_crowd])
    return ids


def _respond(board: Board, acts: Acts) -> None:
    posts, rows = board.posts, kinds.ON_POST[acts.kind].nonzero()[0]
    kind, source = acts.kind[rows], posts.source[acts.target[rows]]
    np.add.at(posts.likes, source[kinds.UP_VOTES[kind]], ONE)
    np.add.at(posts.dislikes, source[kinds.DOWN_VOTES[kind]], ONE)
    np.add.at(posts.reposts, source[kinds.SHARES[kind]], ONE)
    np.add.at(posts.replies, source[kind == kinds.COMMENT], ONE)
    board.deeds.add(deeds_of(acts.agent[rows], kind, source))


def _connect(board: Board, acts: Acts) -> None:
    rows = kinds.ON_AGENT[acts.kind].nonzero()[0]
    if not len(rows):
        return
    agent, kind, target = acts.agent[rows], acts.kind[rows], acts.target[rows]
    links = pairs(target, agent)
    board.follows = merged(
        board.follows, links[(kind == kinds.FOLLOW) & ~found(board.follows, links)]
    )
    board.mutes = merged(board.mutes, links[kind == kinds.MUTE])
    board.deeds.add(deeds_of(agent, kind, target))
