"""Between the loop and a `Voice`: rows of post ids become turns, and decisions become acts."""

from collections import Counter
from dataclasses import replace

from mirofish_core.rules.acts import Acts
from mirofish_core.rules.loop import NOTHING, Views
from mirofish_core.simulation.schema import Agent
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board, Feeds
from mirofish_core.simulation.state.lines import NewText
from mirofish_core.simulation.state.posts import stable_key
from mirofish_core.simulation.voice import Decision, FeedItem, Turn, Voice
from mirofish_core.world.appraisal import Appraiser, Message
from mirofish_core.world.schema import FIRST_CROWD_ID, World

OPENING_NEWS, LATEST_NEWS = 2, 3


class VoicedMind:
    def __init__(self, agents: list[Agent], voice: Voice, appraiser: Appraiser | None) -> None:
        self._agents = {agent.id: agent for agent in agents}
        self._voice, self._appraiser = voice, appraiser
        self._taken = Counter[tuple[int, int]]()
        self.turns = self.failed = 0

    def act(self, board: Board, views: Views) -> Acts:
        feeds = Feeds.of(board, views)
        rows = board.people.voiced[feeds.agents].nonzero()[0]
        if not len(rows):
            return Acts.of()
        agents, minutes = feeds.agents[rows].tolist(), feeds.minutes[rows].tolist()
        shown = [
            [post for post in feed if post != NOTHING] for feed in feeds.messages[rows].tolist()
        ]
        turns, news = [], _news(board)
        for agent, minute, feed in zip(agents, minutes, shown, strict=True):
            turns.append(self._turn(board, agent, minute, feed, news))
        world = board.bank.world_at(board.step.start)
        decisions = self._appraised(world, turns, self._voice.decide(world, turns))
        self.turns += len(turns)
        self.failed += sum(decision.failed for decision in decisions)
        aims = [_aim(board, *pair) for pair in zip(decisions, shown, strict=True)]
        drafts = [_draft(*pair) for pair in zip(decisions, turns, strict=True)]
        kind, target = zip(*aims, strict=True)
        return Acts.of(agents, kind, target, minutes, draft=drafts)

    def _turn(
        self, board: Board, agent: int, minute: int, feed: list[int], news: tuple[str, ...]
    ) -> Turn:
        notebook, ordinal = board.notebooks[agent], self._taken[agent, board.step.round]
        self._taken[agent, board.step.round] += 1
        views = tuple(board.views[:, agent].tolist())
        return Turn(
            seed=board.run_seed,
            platform=board.platform,
            round=board.step.round,
            ordinal=ordinal,
            minute=minute,
            agent=self._agents[agent],
            opinion=max(views),
            feed=tuple(_item(board, agent, minute, post) for post in feed),
            memory=notebook.memory(),
            said=frozenset(notebook.said),
            allowed=board.actions,
            views=views,
            news=news,
        )

    def _appraised(
        self, world: World, turns: list[Turn], decisions: list[Decision]
    ) -> list[Decision]:
        """All new text of a step is appraised together."""
        decisions = list(decisions)
        messages = {
            row: _message(turn, decision)
            for row, (turn, decision) in enumerate(zip(turns, decisions, strict=True))
            if kinds.WRITES[kinds.CODE[decision.action]]
            and decision.text.strip()
            and decision.appraisal is None
        }
        if messages:
            if self._appraiser is None:
                raise ValueError("This voice writes new text, so it needs an appraiser.")
            scores = self._appraiser.appraise(world, list(messages.values()))
            for row, score in zip(messages, scores, strict=True):
                decisions[row] = replace(decisions[row], argument=score.repeats, appraisal=score)
        return decisions


def _message(turn: Turn, decision: Decision) -> Message:
    is_answer = kinds.ANSWERS[kinds.CODE[decision.action]]
    parent = (
        dict(enumerate(turn.feed)).get(decision.target) if decision.target is not None else None
    )
    answers = parent.text if parent and is_answer else ""
    return Message(decision.text.strip(), turn.agent.name, turn.opinion, "turn", answers)


def _news(board: Board) -> tuple[str, ...]:
    told = board.news[:OPENING_NEWS] + board.news[OPENING_NEWS:][-LATEST_NEWS:]
    author, line = board.posts.author, board.posts.line
    return tuple(f"{board.names.of(author.item(p))}: {board.lines.texts[line[p]]}" for p in told)


def _item(board: Board, reader: int, minute: int, post: int) -> FeedItem:
    posts, lines, notebook = board.posts, board.lines, board.notebooks[reader]
    author, line, parent = posts.author.item(post), posts.line.item(post), posts.parent.item(post)
    argument = lines.argument_of(line)
    folded = author >= FIRST_CROWD_ID and argument is not None
    return FeedItem(
        key=posts.key.item(post),
        author_id=author,
        author=board.names.of(author),
        text=lines.texts[line],
        stance=round(lines.stance.item(line), 4),
        argument=argument,
        minutes_old=minute - posts.minute.item(post),
        is_comment=posts.kind.item(post) == kinds.COMMENT,
        likes=posts.likes.item(post) - posts.dislikes.item(post),
        reposts=posts.reposts.item(post),
        replies=posts.replies.item(post),
        echoes=int(board.echoes[argument]) if folded else 1,
        addressed_to_me=parent != NOTHING and posts.author.item(parent) == reader,
        following=author in notebook.follows,
        engaged=post in notebook.engaged,
        option=lines.option_of(line),
        is_news=posts.news.item(post),
        parent="" if parent == NOTHING else lines.texts[posts.line.item(parent)],
    )


def _aim(board: Board, decision: Decision, feed: list[int]) -> tuple[int, int]:
    """The act's kind and target. A target outside the feed is left for the selector to refuse."""
    kind, place = kinds.CODE[decision.action], decision.target
    if place is None or not 0 <= place < len(feed):
        return kind, NOTHING
    post = feed[place]
    if kinds.ON_AGENT[kind]:
        return kind, board.posts.author.item(post)
    if kinds.VOTES[kind]:
        kind = kinds.vote_on(kind, board.has_threads and board.posts.kind[post] == kinds.COMMENT)
    return kind, post if kinds.ON_POST[kind] else NOTHING


def _draft(decision: Decision, turn: Turn) -> NewText:
    kind, key = (
        kinds.CODE[decision.action],
        stable_key("turn", turn.agent.id, turn.minute, turn.ordinal),
    )
    if kinds.WRITES[kind]:
        return NewText(decision.text.strip(), key, decision.argument, decision.appraisal)
    return NewText(decision.text.strip() if kinds.SEARCHES[kind] else "", key)
