# [a|b] is how a person and an organisation say it. A list holds wordings of which each agent
# keeps to one. {quote} is a whole sentence in quotation marks, so it comes last.
between_sentences: " "
between_items: ", "
list: "{others} and {last}"
outsider: "a news account"
definite: {a: the, an: the}
contractions: {}
at_hour: "at hour {hour}"
at_first: "right at the start"
positions:
  support_firm: firmly in favour
  support_clear: in favour
  support_mild: mildly in favour
  neutral_for: undecided but leaning in favour
  neutral: undecided
  neutral_against: undecided but leaning against
  oppose_mild: mildly opposed
  oppose_clear: opposed
  oppose_firm: firmly opposed
leanings: {support: in favour, neutral: neither way, oppose: against}
directions: {support: towards supporting it, oppose: towards opposing it}
further: {support: further in favour, oppose: further against it}
option_directions: {support: "towards {option}", oppose: "away from {option}"}
option_leanings: {support: "for {option}", neutral: neither way, oppose: "against {option}"}
backing: "{position} of {option}"
choice: "the choice between {options}"
counts:
  post: [one post, "{count} posts"]
  time: [once, "{count} times"]
  like: [one like, "{count} likes"]
  downvote: [one downvote, "{count} downvotes"]
  repost: [one repost, "{count} reposts"]
  reply: [one reply, "{count} replies"]

greeting: "Hello. Ask [me|us] what [I|we] think of {proposition}, or what [I|we] have read and written about it."
thanks: "You're welcome."
whom: "[I'm|We're] not sure who you mean. Can you give [me|us] a name?"
that_is_all: "[I|We] have nothing more to add on that."
declined: "[I|We] can't answer that from [my|our] record."

# Opinion
stance_support_firm: "[I'm|We're] firmly in favour of {proposition}."
stance_support_clear: "[I|We] support {proposition}."
stance_support_mild: "On balance [I|we] support {proposition}, though not strongly."
stance_neutral_for: "[I haven't|We haven't] made up [my mind|our minds] about {proposition}, though [I|we] lean towards it."
stance_neutral: "[I haven't|We haven't] taken a side on {proposition}."
stance_neutral_against: "[I haven't|We haven't] made up [my mind|our minds] about {proposition}, though [I|we] lean against it."
stance_oppose_mild: "On balance [I'm|we're] against {proposition}, though not strongly."
stance_oppose_clear: "[I|We] oppose {proposition}."
stance_oppose_firm: "[I'm|We're] firmly against {proposition}."
overall: "On {proposition}, [I'm|we're] {position}."
not_always: "That isn't where [I|we] began: at first [I was|we were] {start}."
why_undecided: "Nothing [I've|we've] come across has settled it for [me|us]."
no_reason: "It's the view [I|we] came with, and [I|we] can't point to any one thing behind it."
no_more_reasons: "[I've|We've] given you [my|our] reasons, and [I|we] have no others."
own_point:
  - "[I've|We've] said it on the record: {quote}"
  - "[My|Our] position is on the record: {quote}"
own_point_too: "[I've|We've] also said: {quote}"
source_stance: "[My|Our] reason is in the documents: {quote}"
wrote_it:
  - "As [I|we] wrote {when}: {quote}"
  - "[I|We] put it this way {when}: {quote}"
endorsed_it:
  - "[I|We] agreed with {who}, who wrote: {quote}"
  - "{who} put it well, and [I|we] backed the post: {quote}"
persuaded_by:
  - "A post by {who} carried weight with [me|us]: {quote}"
  - "What {who} wrote stayed with [me|us]: {quote}"
persuaded_by_too: "So did this from {who}: {quote}"
case: "{who} argued {leaning}: {quote}"
concerns:
  - "What matters to people like me is {concerns}."
  - "For me it comes down to {concerns}."
no_concerns: "[I haven't|We haven't] voiced any particular worry."
started: "When the news broke, [I was|we were] {start}."
still: "[I'm|We're] still {position}."
now: "Now [I'm|we're] {position}."
changed_side: "[I|We] did change [my mind|our position]. At first [I was|we were] {start}; the turn came {when}, and now [I'm|we're] {position}."
tipped_by: "What tipped it was this, from {who}: {quote}"
moved_most: "The post that moved [me|us] most came from {who}, {when}: {quote}"
backfired: "That wasn't what it argued for, but it's the effect it had."
wavered: "[I|We] wavered. [I|We] became {between} {when}, but [I'm|we're] back where [I|we] began: {position}."
hardened: "[I haven't|We haven't] changed sides. If anything [my|our] view has hardened, and [I'm|we're] {position}."
softened: "[I haven't|We haven't] changed sides, but [I'm|we're] a little less sure than [I was|we were]. [I'm|We're] {position}."
drifted: "[I|We] still haven't picked a side, though [I've|we've] drifted {direction}."
unchanged: "[My|Our] view hasn't moved. [I was|We were] {position} at the start, and [I|we] still [am|are]."
nobody_convinced: "Nobody here has. [I was|We were] {position} from the start, and no post has really moved [me|us]."
convinced_by: "{who}, more than anyone. This post, {when}, moved [me|us] {direction}: {quote}"
nudged_by: "Nobody changed [my mind|our position], but {who} had the most effect. This post, {when}, pushed [me|us] {direction}: {quote}"
also_moved: "A post by {who} pushed the same way: {quote}"
why_moved: "When that post from {who} reached [me|us], [I was|we were] {then}, and its point was enough to push [me|us] {direction}."
spoke_to: "It touched on something I care about: {concerns}."
open_undecided: "[I haven't|We haven't] picked a side, so a good case either way could settle it."
closest_so_far: "The closest so far came from {who}: {quote}"
hard_to_move: "It would take a lot to move [me|us]: [I'm|we're] {position}."
could_move: "[I'm|We're] {position}, but not beyond persuading."
pulled_back: "The point from the other side that gave [me|us] most pause came from {who}: {quote}"
none_worked: "[I|We] remember {posts} from the other side, to no effect."
heard_no_case: "[I|We] don't remember anyone here making the opposite case to [me|us]."
must_address: "To move me, an argument would have to deal with {concerns}."
must_answer: "Anyone who wants to move [me|us] has to answer that."
very_sure: "Very sure. [I'm|We're] {position}."
fairly_sure: "Fairly sure. [I'm|We're] {position}, though others feel it more strongly."
not_very_sure: "Not very sure. [I'm|We're] only {position}."
not_sure: "Not sure at all. [I'm|We're] {position}."
no_other_side: "[I haven't|We haven't] taken a side, so [I|we] listen to both."
their_best: "The other side's best-liked post that [I|we] saw was by {who}, and it didn't move [me|us]: {quote}"
wants_support: "[I|We] want people to get behind {proposition}."
wants_oppose: "[I|We] want {proposition} reconsidered."
wants_neutral: "[I'm|We're] not calling for anything: [I haven't|we haven't] taken a side on {proposition}."

# Activity
i_am: "[I'm {name}|You're speaking to {name}]."
i_am_one_of: "I'm {name}, an ordinary member of the public. You can count me under “{segment}”."
described_as: "This is how [I'm|we're] described: {quote}"
latest_news: "The latest [I've|we've] heard: {quote}"
the_story: "This is the story as [I|we] know it: {quote}"
my_life: "A little about me: {life}."
sources_say: "Here is [my|our] part in it, as the documents tell it: {quote}"
first_read: "The first thing [I|we] remember is a post by {who}: {quote}"
read_nothing: "No post about it has stayed with [me|us] so far."
not_quoted: "The documents don't quote [me|us]."
posted_nothing: "[I haven't|We haven't] posted anything here."
only_liked: "[I|We] did back a post by {who}: {quote}"
posted_once: "[I|We] posted once, {when}: {quote}"
posted_often: "[I|We] posted {times}."
first_post: "The first was {when}: {quote}"
last_post: "[My|Our] latest post was {when}: {quote}"
another_post: "Another, {when}, said: {quote}"
another_post_too: "And {when}: {quote}"
quiet_undecided: "[I haven't|We haven't] taken a side, so [I|we] had no case to make."
quiet_not_indifferent: "Keeping quiet doesn't mean [I|we] have no view: [I'm|we're] {position}."
posted_because: "When [I|we] posted, {when}, [I was|we were] {then}, and [I|we] wanted to be heard."
it_said: "The post said: {quote}"
was_answering: "[I was|We were] answering {who}, who had written: {quote}"
nothing_to_react_to: "[I haven't|We haven't] posted here, so there was nothing for people to react to."
no_reaction: "Nobody has reacted so far, not even to this: {quote}"
reactions_in_all: "In all, [my|our] posts drew {reactions}."
best_post: "The one that got most attention, with {reactions}, was: {quote}"
only_post: "[My|Our] one post drew {reactions}. It said: {quote}"
one_reply: "{who} answered: {quote}"
remember_posts: "[I|We] remember {posts}."
stayed_with_me: "The one that affected [me|us] most was by {who}: {quote}"
read_this: "{who} wrote: {quote}"
also_read: "[I|We] also saw this from {who}: {quote}"
too_little_to_judge: "[I've|We've] seen too little to say what people think."
so_many: "{count} {leaning}"
mood_count: "Of the {total} posts [I|we] remember, [I|we] count {counts}, but that's only [my|our] feed."
for_instance: "{who}, for instance, wrote: {quote}"
liked_count: "[I|We] liked or shared a post {times}."
liked_this: "One was by {who}: {quote}"
liked_nothing: "[I haven't|We haven't] liked or shared anything here."
rejected: "[I|We] voted a post down {times}, such as this by {who}: {quote}"

# People
we_agree: "{name} has come out {leaning}, so we're on the same side."
we_differ: "[I|We] disagree with {name}, who has come out {leaning} while [I'm|we're] {position}."
they_took_no_side: "What [I've|we've] read from {name} doesn't come down on either side."
they_chose_i_did_not: "{name} has come out {leaning}, while [I'm|we're] {position}."
their_post_moved: "This post of theirs moved [me|us] {direction}: {quote}"
their_post_endorsed: "[I|We] backed this post of theirs: {quote}"
their_post_rejected: "[I|We] voted down this post of theirs: {quote}"
their_post_saw: "They wrote: {quote}"
they_did_not_move_me: "Nothing of theirs is what moved [me|us]."
i_answered: "[I|We] answered them: {quote}"
never_read: "[I|We] don't remember any post by {name}."
sources_link: "What the documents say of {name} and [me|us] is this: {quote}"
their_record: "It's on the record: {quote}"
i_mentioned: "[I|We] did mention them {when}: {quote}"
others_mentioned: "They came up in a post by {who}: {quote}"
i_follow_them: "They're someone [I|we] follow."
muted_them: "[I|We] muted {who}."
for_instance_said: "For instance: {quote}"
judged_by_words: "[I|We] go by what they say. {name} has come out {leaning}, and [I'm|we're] {position}."
nothing_to_judge_by: "[I've|We've] seen no post by {name} to judge them by."
no_camp: "[I haven't|We haven't] taken a side, so [I|we] count nobody as an ally or an opponent."
allies: "Going by what [I've|we've] read, [I'm|we're] on the same side as {names}."
opponents: "Going by what [I've|we've] read, [I|we] disagree most with {names}."
no_allies: "[I|We] don't remember a post from anyone on [my|our] side."
no_opponents: "[I|We] don't remember a post from anyone on the other side."
i_follow: "[I|We] follow {names}."
endorsed_most: "The voice [I've|we've] backed most is {who}, {times}, as with this: {quote}"
endorsed_once: "[I|We] did back a post by {who}: {quote}"
trusts_nobody: "Nobody in particular. [I haven't|We haven't] followed anyone new or backed anyone's posts here."

# Any other topic
on_topic_source: "The documents have this on it: {quote}"
on_topic_source_too: "The documents say: {quote}"
on_topic_story_too: "The news said: {quote}"
on_topic_profile: "[I|We] can tell you this: {quote}"
on_topic_profile_too: "There is also this: {quote}"
on_topic_wrote: "[I|We] posted on that {when}: {quote}"
on_topic_wrote_too: "[I|We] wrote, {when}: {quote}"
on_topic_moved: "A post by {who} on that had an effect on [me|us]: {quote}"
on_topic_moved_too: "This from {who} had an effect on [me|us]: {quote}"
on_topic_endorsed: "[I|We] backed what {who} wrote on that: {quote}"
on_topic_endorsed_too: "[I|We] backed this from {who}: {quote}"
on_topic_rejected: "[I|We] voted down what {who} wrote on that: {quote}"
on_topic_rejected_too: "[I|We] voted down this from {who}: {quote}"
on_topic_saw: "[I|We] read this on it from {who}: {quote}"
on_topic_saw_too: "{who} wrote: {quote}"
