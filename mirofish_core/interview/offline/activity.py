"""Answers about who the agent is, and what it wrote, read and did."""

import re
from collections import Counter

from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.interview.memories import of_encounter, of_own, of_profile, sources
from mirofish_core.interview.offline.reasons import make_own_point, name_concerns
from mirofish_core.interview.offline.reply import Reply
from mirofish_core.interview.recall import ENDORSING, REJECTING, WRITING
from mirofish_core.simulation.schema import Post
from mirofish_core.world.schema import side_of

FEW_POSTS = 3
CLEAR_LEAD = 1.5


def identity(reply: Reply) -> None:
    recall = reply.recall
    if member := recall.member:
        reply.say("i_am", name=member.name)
        bio = re.sub(rf"^{re.escape(member.name)}[:：]\s*", "", member.bio)
        opening = [bio[start:end] for start, end in sentence_bounds(bio, recall.world.language)[:1]]
        reply.cite_first("described_as", [*map(of_profile, opening), *sources(recall)])
    else:
        reply.say("i_am_one_of", name=recall.agent.name, segment=recall.agent.segment)
        name_concerns(reply, "concerns")
    reply.say("overall")


def happened(reply: Reply) -> None:
    recall = reply.recall
    known = sources(recall) if recall.member else []
    if reply.cite_first("sources_say", known):
        reply.cite_first("sources_add", known)
        return
    reply.say("only_what_i_read")
    if not reply.cite_first("first_read", map(of_encounter, recall.seen)):
        reply.say("read_nothing")


def posted(reply: Reply) -> None:
    recall = reply.recall
    if not recall.written:
        _kept_quiet(reply)
        return
    if len(recall.written) == 1:
        reply.cite_first("posted_once", [of_own(recall.written[0])])
        return
    reply.say("posted_often", times=reply.counted("time", recall.count(WRITING)))
    if reply.cite_first("first_post", [of_own(recall.written[0])]):
        reply.cite_first("last_post", [of_own(recall.written[-1])])
    else:
        for _ in range(2):
            reply.cite_first("another_post", map(of_own, recall.written))


def last_posted(reply: Reply) -> None:
    written = [of_own(post) for post in reversed(reply.recall.written)]
    if not written:
        _kept_quiet(reply)
    elif not reply.cite_first("last_post", written[:1]):
        reply.cite_first("another_post", written)


def why_posted(reply: Reply) -> None:
    recall = reply.recall
    if not recall.written:
        _kept_quiet(reply)
        reply.say("quiet_undecided" if recall.side == "neutral" else "quiet_not_indifferent")
        return
    told = [post for post in recall.written if not reply.untold([of_own(post)])]
    post = (told or recall.written)[0]
    before = [change.opinion for change in recall.changes if change.minute <= post.minute]
    then = reply.position((before or [recall.agent.start_opinion])[-1])
    reply.say("posted_because", then=then, when=reply.when(post.minute))
    answered = [met for met in recall.seen if met.post.id == post.parent_id]
    reply.cite_first("it_said", [of_own(post)])
    reply.cite_first("was_answering", map(of_encounter, answered))
    reply.rest_on(of_own(post))


def reception(reply: Reply) -> None:
    recall = reply.recall
    if not recall.written:
        reply.say("nothing_to_react_to")
        return
    if not any(map(_attention, recall.written)):
        reply.cite("no_reaction", of_own(recall.written[-1]))
        return
    best = max(recall.written, key=_attention)
    if len(recall.written) > 1:
        reply.say("reactions_in_all", reactions=_reactions(reply, recall.written))
    key = "best_post" if len(recall.written) > 1 else "only_post"
    reply.cite(key, of_own(best), reactions=_reactions(reply, [best]))
    own = {post.id for post in recall.written}
    reply.cite_first("one_reply", [of_encounter(m) for m in recall.seen if m.post.parent_id in own])


def saw(reply: Reply) -> None:
    recall = reply.recall
    if not recall.seen:
        reply.say("read_nothing")
        return
    reply.say("remember_posts", posts=reply.counted("post", len(recall.seen)))
    reply.cite_first("stayed_with_me", [of_encounter(shift, "moved") for shift in recall.shifts])
    popular = sorted(recall.seen, key=lambda met: -_attention(met.post))
    reply.cite_first("also_read" if reply.memories else "read_this", map(of_encounter, popular))


def mood(reply: Reply) -> None:
    seen = reply.recall.seen
    if len(seen) < FEW_POSTS:
        reply.say("too_little_to_judge", posts=reply.counted("post", len(seen)))
        reply.cite_first("read_this", map(of_encounter, seen))
        return
    sides = Counter(side_of(met.post.stance) for met in seen)
    (leader, most), (_, fewer) = sorted(
        ((side, sides[side]) for side in ("support", "oppose")), key=lambda pair: -pair[1]
    )
    reply.say(f"mood_{leader}" if most > fewer * CLEAR_LEAD else "mood_split")
    reply.say("mood_count", total=len(seen), support=sides["support"], oppose=sides["oppose"])
    typical = [met for met in seen if side_of(met.post.stance) == leader]
    typical.sort(key=lambda met: -_attention(met.post))
    reply.cite_first("for_instance", map(of_encounter, typical))


def platform(reply: Reply) -> None:
    reply.say("one_platform", platform=reply.recall.platform.title())
    mood(reply)


def liked(reply: Reply) -> None:
    recall = reply.recall
    if recall.endorsed:
        reply.say("liked_count", times=reply.counted("time", recall.count(ENDORSING)))
        endorsed = [of_encounter(met, "endorsed") for met in reversed(recall.endorsed)]
        reply.cite_first("liked_this", endorsed)
    else:
        reply.say("liked_nothing")
    if recall.rejected:
        rejected = [of_encounter(met, "rejected") for met in reversed(recall.rejected)]
        reply.cite_first("rejected", rejected, times=reply.counted("time", recall.count(REJECTING)))


def on_record(reply: Reply) -> None:
    """What the agent said in the documents, as against in the simulation."""
    if make_own_point(reply):
        make_own_point(reply)
    else:
        reply.say("not_quoted")
        posted(reply)


def _kept_quiet(reply: Reply) -> None:
    reply.say("posted_nothing")
    endorsed = [of_encounter(met, "endorsed") for met in reversed(reply.recall.endorsed)]
    reply.cite_first("only_liked", endorsed)


def _attention(post: Post) -> int:
    return post.likes + post.dislikes + post.reposts + post.replies


def _reactions(reply: Reply, posts: list[Post]) -> str:
    totals = {
        "like": sum(post.likes for post in posts),
        "downvote": sum(post.dislikes for post in posts),
        "repost": sum(post.reposts for post in posts),
        "reply": sum(post.replies for post in posts),
    }
    return reply.listed([reply.counted(thing, count) for thing, count in totals.items() if count])
