"""Answers about who the agent is, and what it wrote, read and did."""

import re
from collections import Counter

from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.interview.memories import of_encounter, of_own, of_profile, sources
from mirofish_core.interview.offline.draft import AnswerDraft
from mirofish_core.interview.offline.reasons import make_own_point
from mirofish_core.interview.recall import ENDORSING, REJECTING, WRITING
from mirofish_core.simulation.schema import Post
from mirofish_core.world.schema import side_of

FEW_POSTS = 3


def identity(draft: AnswerDraft) -> None:
    recall = draft.recall
    if member := recall.persona.member:
        draft.say("i_am", name=member.name)
        bio = re.sub(rf"^{re.escape(member.name)}[:：]\s*", "", member.bio)
        opening = [bio[start:end] for start, end in sentence_bounds(bio, recall.world.language)[:1]]
        draft.cite_first("described_as", [*map(of_profile, opening), *sources(recall)])
    else:
        draft.say("i_am_one_of", name=recall.agent.name, segment=recall.agent.segment)
        if life := recall.persona.life and recall.persona.life.text:
            draft.cite_first("my_life", [of_profile(life)], life=life)
    draft.sum_up()


def posted(draft: AnswerDraft) -> None:
    recall = draft.recall
    if not recall.written:
        _kept_quiet(draft)
        return
    if len(recall.written) == 1:
        draft.cite_first("posted_once", [of_own(recall.written[0])])
        return
    draft.say("posted_often", times=draft.counted("time", recall.count(WRITING)))
    if draft.cite_first("first_post", [of_own(recall.written[0])]):
        draft.cite("last_post", of_own(recall.written[-1]))
    else:
        for _ in range(2):
            draft.cite_first("another_post", map(of_own, recall.written))


def why_posted(draft: AnswerDraft) -> None:
    recall = draft.recall
    if not recall.written:
        _kept_quiet(draft)
        draft.say(
            "quiet_undecided" if recall.standpoint.side == "neutral" else "quiet_not_indifferent"
        )
        return
    told = [post for post in recall.written if not draft.untold([of_own(post)])]
    post = (told or recall.written)[0]
    then = draft.position(recall.standpoint_at(post.minute))
    draft.say("posted_because", then=then, when=draft.when(post.minute))
    answered = [met for met in recall.seen if met.post.id == post.parent_id]
    draft.cite_first("it_said", [of_own(post)])
    draft.cite_first("was_answering", map(of_encounter, answered))
    draft.rest_on(of_own(post))


def stands_by(draft: AnswerDraft) -> None:
    """It would take back only a post that argues against the side that it is on now."""
    recall = draft.recall
    outgrown = [of_own(post) for post in recall.written if recall.agreement(post) < 0]
    if not recall.written:
        draft.say("posted_nothing")
    elif not draft.cite_first("no_longer_my_view", outgrown):
        draft.cite("stand_by_it", of_own(recall.written[-1]))


def reception(draft: AnswerDraft) -> None:
    recall = draft.recall
    if not recall.written:
        draft.say("nothing_to_react_to")
        return
    if not any(map(_attention, recall.written)):
        draft.cite("no_reaction", of_own(recall.written[-1]))
        return
    best = max(recall.written, key=_attention)
    if len(recall.written) > 1:
        draft.say("reactions_in_all", reactions=_reactions(draft, recall.written))
    key = "best_post" if len(recall.written) > 1 else "only_post"
    draft.cite(key, of_own(best), reactions=_reactions(draft, [best]))
    own = {post.id for post in recall.written}
    draft.cite_first("one_reply", [of_encounter(m) for m in recall.seen if m.post.parent_id in own])


def saw(draft: AnswerDraft) -> None:
    recall = draft.recall
    if not recall.seen:
        draft.say("read_nothing")
        return
    draft.say("remember_posts", posts=draft.counted("post", len(recall.seen)))
    draft.cite_first("first_read", [of_encounter(recall.seen[0])])
    draft.cite_first("stayed_with_me", [of_encounter(shift, "moved") for shift in recall.shifts])
    popular = sorted(recall.seen, key=lambda met: -_attention(met.post))
    draft.cite_first("also_read", map(of_encounter, popular))


def mood(draft: AnswerDraft) -> None:
    seen = draft.recall.seen
    if len(seen) < FEW_POSTS:
        draft.say("too_little_to_judge", posts=draft.counted("post", len(seen)))
        draft.cite_first("read_this", map(of_encounter, seen))
        return
    sided = [met for met in seen if side_of(met.post.stance) != "neutral"]
    leanings = [draft.leaning(met.post.stance, met.post.option) for met in sided]
    ranked = Counter(leanings).most_common()
    counts = [draft.words("so_many", count=count, leaning=leaning) for leaning, count in ranked]
    if not counts:
        draft.say("too_little_to_judge")
        return
    draft.say("mood_count", total=len(seen), counts=draft.listed(counts))
    typical = [met for met, side in zip(sided, leanings, strict=True) if side == ranked[0][0]]
    typical.sort(key=lambda met: -_attention(met.post))
    draft.cite_first("for_instance", map(of_encounter, typical))


def liked(draft: AnswerDraft) -> None:
    recall = draft.recall
    if recall.endorsed:
        draft.say("liked_count", times=draft.counted("time", recall.count(ENDORSING)))
        endorsed = [of_encounter(met, "endorsed") for met in reversed(recall.endorsed)]
        draft.cite_first("liked_this", endorsed)
    else:
        draft.say("liked_nothing")
    if recall.rejected:
        rejected = [of_encounter(met, "rejected") for met in reversed(recall.rejected)]
        draft.cite_first("rejected", rejected, times=draft.counted("time", recall.count(REJECTING)))


def why_liked(draft: AnswerDraft) -> None:
    """The post just spoken of, or else the latest, and how it sat with the agent's view then."""
    recall = draft.recall
    if not recall.endorsed:
        draft.say("liked_nothing")
        return
    told = [met for met in recall.endorsed if not draft.untold([of_encounter(met)])]
    met = (told or recall.endorsed)[-1]
    then = recall.standpoint_at(met.minute)
    draft.cite("endorsed_once", of_encounter(met, "endorsed"))
    agreed = then.agreement(met.post.stance, met.post.option) > 0
    draft.say("liked_as_agreed" if agreed else "liked_in_passing", then=draft.position(then))


def on_record(draft: AnswerDraft) -> None:
    """What the agent said in the documents, as against in the simulation."""
    if make_own_point(draft, as_a_reason=False):
        make_own_point(draft, as_a_reason=False)
    else:
        draft.say("not_quoted")
        posted(draft)


def _kept_quiet(draft: AnswerDraft) -> None:
    draft.say("posted_nothing")
    endorsed = [of_encounter(met, "endorsed") for met in reversed(draft.recall.endorsed)]
    draft.cite_first("only_liked", endorsed)


def _attention(post: Post) -> int:
    return post.likes + post.dislikes + post.reposts + post.replies


def _reactions(draft: AnswerDraft, posts: list[Post]) -> str:
    totals = {
        "like": sum(post.likes for post in posts),
        "downvote": sum(post.dislikes for post in posts),
        "repost": sum(post.reposts for post in posts),
        "reply": sum(post.replies for post in posts),
    }
    return draft.listed([draft.counted(thing, count) for thing, count in totals.items() if count])
