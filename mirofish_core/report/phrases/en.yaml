# `{n:one|many}` writes a number with the word that agrees with it. Sentences here pass the same
# checks as a model's, so they may not spell out a number.

marks:
  thousands: ','
  decimal: .
  percent: "{n}%"
  space: ' '
  stop: .
  colon: ":"
  comma: ', '
  semicolon: '; '
  and: "{first} and {last}"
  and_i: "{first} and {last}"
  others: "{others} others"
  quote: “{text}”
  post_by: a post by {speaker}
  unsigned: an unsigned news post
  credit: "{speaker}, {kind}"
  group: "{lowered}"
  aside: "{text} ({aside})"
  member: "{name} (an invented member of the group “{group}”)"
  private: Private

labels:
  post: simulated
  argument: reworded
  anticipated: anticipated
  raised: raised in the run
  analyst: added by the analyst
  development: simulated
  interview: simulated
  room: simulated
  observed: from real posts

group_names:
  general public: the general public
  public: the public

sides:
  support: support
  neutral: undecided
  oppose: opposition

measures:
  support: support
  opposition: opposition
  voice: share of voice
  volume: peak volume
  reach: reach
  lead: lead

titles:
  overview: The answer
  timeline: How it unfolded
  groups: Who stands where
  options: Options compared
  hearings: Surveys and rooms
  limits: Assumptions and limits
  observed: What real people have posted
  next: What could happen next
  arguments: What moved people
  platforms: Where the platforms differ
  risks: Risks and what to do
  private: What the public does not know
  said: What was said

front:
  unfinished: >-
    The run is unfinished. This report covers only the first {hours} of its {planned} simulated hours.
  failed: The run failed before it was complete, so its figures are not a result to rely on.
  oasis: >-
    This run used the OASIS engine, which has no crowd and cannot be repeated exactly. Its opinion
    figures count only the agents who speak, by the stance of their posts.
  failed_turns: In {failed} of {turns} turns the model gave no usable answer, and the agent did nothing.
  branch: This run is a branch, identical to the run it came from up to hour {branch_hour}.
  unwritten: "This report is incomplete. Still to be written: {titles}."
  fallback: The model wrote nothing usable here, so this section was composed from the figures.
  meaning:
    for_or_against: "The question is taken to mean: are people for or against {proposition}?"
    choice: "The question is taken to mean: which do people pick among {options}?"
    open: "The question is taken as an open one: what do the named actors do next?"
  scope: >-
    A simulated public of {crowd} and a named cast of {cast} were followed for {hours} simulated hours
    on {platforms}.
  scope_no_crowd: A named cast of {cast} was followed for {hours} simulated hours on {platforms}.
  rehearsal: >-
    This is a rehearsal, not a forecast. Passages marked D come from the source documents. Results,
    and every quote marked S, are simulated: no real person said them.
  observed: Passages marked O, and figures called observed, come from real posts.
  holds_private: >-
    This report holds private material, marked as such. Export it without that material before sharing
    it.
  private_world: >-
    This run was built from a document that is now private, so any part of this report may draw on
    it.
  private_section: Private. This section was written with private material in view.
  withheld: Some material has been left out of this copy.

notes:
  title: Sources and checks
  documents: From the documents
  simulated: From the simulation (no real person said these)
  observed: "Observed: real posts, or a language model's summary of several, without names"

origins:
  document: from the documents, {place}
  post: simulated post on {place}
  interview: simulated interview, {place}
  room: simulated speech in “{place}”
  argument: reworded from the documents
  observed: observed in real posts, {place}
  anticipated: a point anticipated by a language model, in no document
  raised: a point raised in the simulated debate
  analyst: added to the simulation by the analyst
  development: a simulated step by {place}, proposed by a language model

places:
  span: characters {start}–{end}
  post: "{platform}, hour {hour}"
  post_id: post {id}
  asked: asked “{question}”
  turn: turn {turn}
  reworded: "{document}: “{text}”"

tally:
  offline: Composed from the run's record, without a language model.
  passed: "Figures taken from the run's record: {figures}. Quotes matched to their source: {quotes}."
  clean: No sentence failed a check.
  caught: "Sentences that failed a check: {rewritten} rewritten, {removed} removed ({causes})."
  cause: "{fault}: {count}"
  fallback: "Sections composed without the model: {count} ({titles})."
  model: >-
    Written with {model}. The answer, how far to trust it, any verdict and the limits are composed
    from the run's record.

faults:
  number: unmeasured number
  quote: unmatched quote
  speaker: wrong speaker
  name: unknown name
  reference: unknown reference
  origin: documents and simulation confused
  forged: forged tool result
  markup: link or markup

charts:
  observed: Share of voice in the real posts (dots), and then in the simulation (lines)
  opinion: What the simulated public thought, hour by hour
  activity: Simulated activity on both platforms
  groups: How each group's balance moved
  options: Each option against the baseline
  opinion_assumed: How simulated opinion moved from an assumed start
  switches: Who switched to what in the simulation

tables:
  groups:
    title: Simulated opinion at the end, by group
    columns: [Group, Share of the public, Support, Undecided, Oppose, Swing (points)]
  changes:
    title: Simulated change by group, in points
    columns: [Group, Share of the public, "*"]
  choices:
    title: What each simulated group picked at the end
    columns: [Group, Share of the public, "*"]
  switches:
    title: The largest switches
    columns: [From, To, Share of the public]
  arguments:
    title: The points that moved the simulated public most
    columns: [Point, Source, Moved people, Share of the pull, Crowd posts, Strongest with]
  next:
    title: Steps that the actors might take
    columns: [Step, Judged chance, In this run, "*", Early sign]
  observed:
    title: The commonest points in the real posts (observed)
    columns: [Point, Side, Posts (estimated)]
  private:
    title: The private facts that would matter most if they came out
    columns: [Fact, Judged shift in a reader (points)]
  platforms:
    title: The simulated platforms side by side
    columns: [Measure, "*"]
    rows:
      reach: People who saw a post
      posts: Posts, replies and reposts
      voice_support: Posts in favour
      voice_oppose: Posts against
      swing: Swing (points)
  options:
    title: Change in simulated {measure} from “{baseline}”, in points, with its 95% interval
    columns: [Option, "*", After the debate, Low, High]
  survey:
    title: "Simulated survey: {question}"
    columns: [Answer, Before, After, Margin (± points)]
  assumptions:
    title: Where each group started, as given, and on what basis
    columns: [Group, Share of the public, "*", Margin (± points), Basis]
  reasons:
    title: Why each group starts where it does, in a language model's judgement
    columns: [Group, Reason]

outcome:
  no_crowd: >-
    This run had no crowd, so it shows what the named actors said, not what the public thinks.
  too_few: A crowd of {people} is too small to show what the public thinks.
  unknown: >-
    This run cannot say which side is ahead on {proposition}, because nothing tells it what people
    think now.
  unknown_choice: >-
    This run cannot say which option is ahead, because nothing tells it what people think now.
  clear_support: "The simulated public ends clearly in favour of {proposition}: {shares}."
  clear_oppose: "The simulated public ends clearly against {proposition}: {shares}."
  leans_support: >-
    The simulated public leans in favour of {proposition}, by a gap that errors in the starting figures
    could close: {shares}.
  leans_oppose: >-
    The simulated public leans against {proposition}, by a gap that errors in the starting figures
    could close: {shares}.
  close: "Opinion on {proposition} is too close to call: the simulated public ends with {shares}."
  choice_clear: "{first} ends clearly ahead in the simulation: {shares}."
  choice_leans: >-
    {first} ends ahead in the simulation, but {second} is within reach of errors in the starting figures:
    {shares}.
  choice_close: "It is too close to call between {first} and {second}: the simulation ends with {shares}."
  share_support: "{share} in favour"
  share_oppose: "{share} against"
  share_neutral: "{share} undecided"
  share_option: "{share} for {option}"
  moved: Over the debate, {changes}.
  gained: "{side} gained {points:point|points}"
  lost: "{side} lost {points:point|points}"
  steady: The debate itself moved no share by as much as {points} points.
  second_assumed: >-
    Where the backers of {option} went is only assumed. Give their second choices on the World page.
  withdrawn: That is after {option} was withdrawn at hour {hour}.

trust:
  start: >-
    The run starts from {shares}, based on {origins}; any share may be off by about {margin:point|points}.
  origins:
    poll: a poll
    analyst: the analyst's own figures
    model: a language model's judgement
    posts: imported posts
    inferred: assumptions
    assumed: assumptions
  assumed: Starting opinion is only assumed, so use the changes and not the levels.
  judges:
    offline: the offline judge
    analyst: the analyst
    model: a language model ({model})
    paste: a chat assistant
  judged: >-
    What messages do was judged by {judge}: typically a shift of {effect} points in a reader, give
    or take {error}.
  judged_roughly: >-
    What messages do was judged by {judge}: typically a shift of {effect} points in a reader, give
    or take {error}, so the size of a change and the order of close arguments are rough.
  judge_unmeasured: What messages do rests on scores that were never measured against real people.
  one_run: This is a single run.
  compared: Only the compared options were repeated.
  cast_only: This is a single run among simulated actors, and another could go differently.
  open: >-
    The steps and their chances are a language model's judgement, untested against real events, and
    this is a single run. Treat them as things to prepare for.
  firm: The lead is larger than its likely error.
  fragile: Do not rely on who is ahead.

overview:
  leads:
    outcome: "**Answer.**"
    observed: "**Observed.**"
    who: "**Who.**"
    why: "**Why.**"
    next: "**What comes next.**"
    private: "**Still secret.**"
    trust: "**How far to trust it.**"
    action: "**What to do.**"
    new: "**In no document.**"
    verdict: "**The options.**"
    said: "**What was said.**"
  who: >-
    The warmest group is {warmest} ({support_in_warmest} in favour, {opposition_in_warmest} against),
    and the coldest is {coldest} ({support_in_coldest} in favour, {opposition_in_coldest} against).
  base: "{option} does best among {group} ({share})."
  no_divide: The groups ended much alike.
  why: "The strongest clear pull {way}: {words}"
  engaging: "The conversation centred on {post}: {words}"
  no_cause: No post or argument measurably moved opinion.
  ask_for_figure: >-
    Supply the starting figure: import a poll or type your own estimate on the World page, or let
    a language model judge it (paste mode needs no key). Then run again.
  answer_objection: To win support, answer the strongest objection{link} first.
  answer_attack: "{option} has most to gain from answering the strongest attack{link}."
  act_by: Do it before hour {hour}, when most of the swing was in place.
  test_options: Compare a reply with silence before publishing it.
  watch_signs: Prepare for the likeliest steps, and watch for their early signs.
  add_events: Add the events that you expect, and run again.
  add_crowd: Run it again with a larger crowd, to see how the public might move.
  why_backfired: "The strongest pull {way} was a message that backfired: {words}"
  why_by: "The strongest pull {way} came from {speaker}: {words}"
  address: Address it to {group}, whom it moved most.
  new: "True or not, expect to hear this too. It pulled {way}: {words}"
  as_started: The result is mostly where people started.
  use_winner: Take the option that did best.

actors:
  lead: "**The named actors.**"
  on_proposition:
    support: in favour
    oppose: against
  on_option:
    support: for {option}
    oppose: against {option}
  undecided: undecided
  began: "At the start, {side}: {names}."
  turned: "Only in the simulation, by its end, {side}: {names}."
  inferred: "{name} (inferred, not stated)"
  unsure: "Not counted for any side, as the reading is unsure: {names}."
  no_sides: No named actor could be placed on a side.
  one_held: "{name} was {before} from the start of the simulation to its end."
  one_moved: "{name} began the simulation {before} and ended it {after}."
  one_unplaced: The documents do not show clearly where {name} stands.
  inferred_from: "That stance is inferred, not stated: {reason}"
  read_from: "The starting position was read from this sentence:"
  posts: "What {name} posted to most effect:"
  silent: "{name} wrote no posts in the simulation."
  clearest: "Most clearly {side}: {names}."

groups:
  still: No group moved far from where it began.
  swing_support: Among {group}, the balance moved {swing} points towards support.
  swing_oppose: Among {group}, the balance moved {swing} points towards opposition.
  gain: The largest gain was for {option} among {group}, at {points} points.
  one: Among {group}, the simulation ends with {shares}.
  one_unknown: Starting opinion among {group} is only assumed.
  too_small: The crowd has too few people among {groups} to conclude anything about them.
  moved_by: "The strongest pull {way} in that group: {words}"
  switched: >-
    {share} of the simulated public ended in another position than they began in, counting moves to
    and from undecided: {people} of {crowd} people.

arguments:
  doubtful: "{way}, if its side was read rightly"
  engaging: "These posts by the named actors drew the most likes, reposts and replies:"
  proposition:
    support: towards support
    oppose: towards opposition
  option:
    support: towards {option}
    oppose: away from {option}
  opening: >-
    Counting every argument, statement and event, the strongest point{link} supplied {leading_share}
    of all the movement in opinion, {way}.
  origins:
    source: documents
    posts: real posts
    anticipated: anticipated
    raised: raised in the run
    analyst: added by the analyst
    post: statement
    leak: leak
    rumour: rumour
    correction: correction
    development: development
    withdrawal: withdrawal
  anticipated: >-
    **In no document.** The strongest anticipated point supplied {share} of the pull, and the crowd
    made it in {posts:post|posts}
  raised: >-
    **New in the debate.** The strongest point raised during the run supplied {share} of the pull,
    and the crowd took it up in {posts:post|posts}
  voices: "The actors whose own posts moved opinion most: {names}."
  size: That is {shift} points in the public's average view, on a scale of {scale}.

next:
  opening: >-
    A language model proposed these steps, and ruled each plausible and within its actor's power.
    The chances are its judgement for the hours of the run alone, and rise as opinion puts pressure
    on the actor.
  at: hour {hour}
  not_here: did not happen
  in_repeats: Share of repeats
  happened: "At hour {hour} of the simulation: {words}"
  nothing: None of the actors took a major step in this run.
  likely: "The likeliest step, with a judged chance of {chance}, would make this news: {words}"
  sign: "Its early sign: {words}"
  likely_other: >-
    Of the steps not taken, the likeliest, with a judged chance of {chance}, would make this news:
    {words}

observed:
  count: The run starts from {posts:real post|real posts} in {file}.
  shares: Of {posts:real post|real posts} in {file}, the observed split is {shares}.
  sample: The split and the counts are estimated from the {read} that were read closely.
  caution: Those who post are not the public, so this is share of voice and not opinion.

private:
  in_brief: >-
    The simulated public never learned what is in {documents}. This answer holds only for as long
    as that stays private.
  kept: "{document} stayed private throughout the run."
  leaked: "{document} came out, wholly or in part, at hour {hour}."
  insiders: "Its insiders: {names}."
  test: Compare disclosing it with having it leak.

timeline:
  faded: >-
    Attention faded: the first day carried {first_day} of all posts, and the last only {last_day}.
  held: >-
    Attention held up: the first day carried {first_day} of all posts, and the last {last_day}.
  grew: >-
    Attention was still building: the first day carried {first_day} of all posts, and the last {last_day}.
  shift_support: "**Hours {from_hour} to {to_hour}:** {shift} points towards support."
  shift_oppose: "**Hours {from_hour} to {to_hour}:** {shift} points towards opposition."
  lead_support: "**Hour {hour}:** supporters overtook opponents."
  lead_oppose: "**Hour {hour}:** opponents overtook supporters."
  silent: Nobody posted anything during the run.
  reach: >-
    By the end, {reach} of the simulated public had seen a post about it, which mostly reflects the
    size assumed for the story.
  volume: >-
    The run produced {posts:post|posts}, counting replies and reposts, and was busiest at hour {hour}.
  at: "**Hour {hour}:**"
  events:
    post: "{name} posted {words}"
    news: "News came out: {words}"
    leak: "Private material came out: {words}"
    rumour: "A rumour started: {words}"
    correction: "A correction came out: {words}"
    development: "{name} took a step: {words}"
    withdrawal: "{option} was withdrawn: {words}"
  effect: It moved people {way}, with {share} of the pull.
  no_effect: It barely moved opinion.
  discredited: It cost {names} trust.
  shift_gain: "**Hours {from_hour} to {to_hour}:** {option} gained {shift} points."
  shift_loss: "**Hours {from_hour} to {to_hour}:** {option} lost {shift} points."
  lead_option: "**Hour {hour}:** {option} took the lead."

platforms:
  harsher: >-
    The tone was more hostile on {harsher}, where {posts_against} of posts were against, compared
    with {posts_against_elsewhere} on {milder}.
  alike: The platforms did not differ in any way that matters.
  apart: >-
    The same people started alike everywhere, yet the balance of opinion ended {gap} points less favourable
    on {colder} than on {warmer}.

risks:
  stronghold: >-
    **Opposition has a base.** Most are against among {groups}, who make up {share_of_the_public}
    of the public.
  answer_this: "The point to answer for them: {words}"
  decisive: >-
    **The undecided could still tip it.** At {undecided_at_end}, they outnumber the gap between the
    camps.
  pool: The largest number of them are among {group}.
  loud_support: >-
    **The feeds overstate support.** Supporters were {share_of_decided_people} of the people who took
    a side, but {share_of_sided_posts} of the posts that took a side were in favour. Counting posts
    would give false comfort.
  loud_oppose: >-
    **The feeds overstate opposition.** Opponents were {share_of_decided_people} of the people who
    took a side, but {share_of_sided_posts} of the posts that took a side were against. Counting posts
    would make things look worse than they are.
  unsettled_support: >-
    **Opinion had not settled.** It moved another {late_drift} points towards support in the last
    {last_hours:hour|hours}.
  unsettled_oppose: >-
    **Opinion had not settled.** It moved another {late_drift} points towards opposition in the last
    {last_hours:hour|hours}.
  resistance: >-
    **Opposition is growing among {group}.** It gained {points} points there, which added more opponents
    than any other group did.
  backfire: >-
    **A message backfired.** It pushed readers away from its own side, so do not repeat it: {words}
  unforeseen: >-
    **An objection that no document warns of.** It worked best with {group}, so have an answer ready:
    {words}

options:
  method: "{options} were each run {repeats} times, under the same luck and the same assumptions."
  harmful: "{options} did clearly worse than {baseline}."
  verdicts:
    small: >-
      {leader} is ahead of {rival} on {measure}, but by {lead} points, short of the {margin} needed
      to name a winner.
    same: "{leader} and {rival} made no difference to {measure}: they ended alike in every repeat."
    alone: >-
      No alternative has been tested. Over {repeats} repeats, {measure} nearly always ended between
      {lowest_level} and {highest_level} points.
    winner: >-
      {leader} did best on {measure}: it beat {rival} by {lead} points, with an interval from {low}
      to {high}.
    uncertain: >-
      It is too close to call between {leader} and {rival} on {measure}: the lead of {lead} points
      is within the error.
    indistinct: >-
      No winner can be named: {leader} is ahead on average, but the judge of messages cannot tell
      it from {rival}.
    empty: >-
      No option can be recommended: {leader} is ahead, but does no better than a statement that says
      nothing.
    open: >-
      The question has no sides, so no option can win. The repeats show how often each step was taken.
    alone_unknown: >-
      No alternative has been tested, and {repeats} repeats from an assumed start give no level worth
      quoting.
  no_judge_error: >-
    This comparison leaves out the error in judging the messages, so it looks surer than it is. Run
    it again.
  of_target: "{measure} for {target}"
  direct: If everyone read it once
  first: Over the repeats, the chance of finishing first is {chances}.
  lead: "**{option}:**"
  backed: Backed in the simulation by {names}.
  attacked: Attacked in the simulation by {names}.
  objection: "The objection that remained: {words}"
  same_objection: The same objection remained{link}.
  judged: Judged to shift a reader by {shift} points, give or take {error}.
  attack: "{name} wrote {words}"

hearings:
  survey: >-
    A simulated survey put {question} to {people:person|people}. The commonest answer was {choice},
    at {share}.
  changed: The clearest change over the run was in {choice}, from {before} to {after}.
  unchanged: No answer changed over the run by more than the survey's margin.
  room: >-
    The simulated room {title} heard {contributions:contribution|contributions} from {speakers:speaker|speakers},
    among them:
  predicted: >-
    A language model predicted how the simulated public would answer {question}. The commonest answer
    was {choice}, at {share}.
  only: Only {groups} were asked.

limits:
  missing: >-
    **Who is missing.** Anyone the source material leaves out has no voice here, unless added by hand.
  left_out: "Mentioned but not in the cast: {names}."
  no_segment: "Mentioned but without a group of their own: {names}."
  silenced: "Silenced for this run: {names}."
  lopsided: >-
    **Uneven material.** Of the arguments that the crowd could draw on, {arguments_against} opposed
    {proposition} and {arguments_for} supported it. That tilts the run whatever the merits, so add
    material from the weaker side.
  composed: >-
    **No new arguments.** Posts were composed from the source material, so nobody raised a point,
    a joke or a rumour that is not in it.
  model: >-
    **Model-written voices.** A language model spoke for the cast, and may be more reasonable, or
    more alike, than real people.
  origins:
    poll: Poll
    inferred: Inferred from the documents
    assumed: Assumed
    analyst: The analyst
    model: A language model
    posts: Imported posts
  sides: [Support, Oppose]
  scaled: "{basis}, then scaled to a poll's total"
  size_assumed: "{basis}; size assumed"
  polls: "**The poll.** Starting opinion is taken from {polls}."
  judged: "**The effect of messages.**"
  attention: How closely people read a post, and how much of its effect lasts, are assumptions.
  story_assumed: >-
    **The size of the story.** It was assumed that {reach} of the public would come across it. A bigger
    story would move more people.
  story_model: >-
    **The size of the story.** A language model judged that {reach} of the public would come across
    it. That is an assumption, and a bigger story would move more people.
  story_analyst: >-
    **The size of the story.** The analyst assumed that {reach} of the public would come across it.
    A bigger story would move more people.
  unsure: >-
    **Doubtful readings.** The sides of {stances:actor|actors} and {points:argument|arguments} were
    unsure, so they count for no side and moved nobody. Settle them on the World page.
  prepared: >-
    **Prepared voices.** Posts were composed from points and wordings that a language model wrote
    before the run, so nobody improvised.

figures:
  public: the simulated public
  at_hour: "At hour {hour}, among {group}: {shares}."
  at_hour_unknown: >-
    Starting opinion among {group} is only assumed, so only the change up to hour {hour} can be told.
  beyond: The run ends at hour {hour}.

writer:
  ask_way_back: What would change your mind?
  ask_next: What will you do next?
  advice: What to do

chat:
  taken: "**Taken to mean:** {question}"
  unsure: >-
    I am not sure enough of what that asks to answer it without a language model. Pick one of these,
    or ask by paste.
  unusable: The model gave no answer that passed the checks. Try asking in other words.
  found: "The closest passages in the source material:"
  nothing:
    other: This run has no figures on that.
    documents: No passage of the source material matches that.
    options: No options have been compared in this project yet.
    hearings: No survey or room has been chosen for this report.
    risks: This run shows no growing opposition, no decisive undecided group and no late movement.
    next: >-
      Nothing in this run foresees new steps. Proposing them takes a language model, and paste mode
      needs no key.
    when: There was no turning point, and no event after the news broke.

# Regular expressions.
times:
  hour: hour\s+(\d+(?:\.\d+)?)|(\d+(?:\.\d+)?)(?:th|st|nd|rd)?[\s-]*(?:hours?|hrs?|h)\b
  day: day\s+(\d+)|(\d+)\s*days?\b

# Regular expressions.
checks:
  speech: said|says|wrote|writes|posted|tweeted|replied|commented|stated|declared|added|told us|put
    it
  documents: according to the (source )?(documents?|sources?)|the (source )?(documents?|sources?)
    (say|state|show|report|confirm|record|note)|in (real life|reality)
  simulation: \bsimulat|\b(in|during) (the|this) run\b
  not_numbers:
  - (?:the|these|those) two
  - two (?:platforms|sides|camps)
  - (?:first|second|latter) half
  numbers:
  - (?:zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen)
  - (?:twen|thir|for|fif|six|seven|eigh|nine)ty
  - (?:dozen|hundred|thousand|million|billion)s?|tens
  - one[ -](?:in|out of|point|hour|day|half|third|quarter|fifth|sixth|eighth|tenth)
  - a (?:third|quarter|fifth|sixth|eighth|tenth)(?! (?:part|group|risk|argument|point|factor|theme|wave))
  - half|halved?|twice|(?:doubl|tripl|trebl|quadrupl)(?:e|ed|es|ing)(?! down)|(?:two|three|four|five|ten)fold
  - per ?cent
  credit: said|says|wrote|writes|posted|tweeted|replied|commented|stated|declared|added|told|called|calls|described|argued|argues|warned|warns|admitted|promised|claimed|insisted|put
    it
  counting: two three four five six seven eight nine ten eleven twelve
  measures: per ?cent|%|points?|people|persons|posts|voters|times|in|out of|of|thirds|quarters|fifths
  periods: hours?|days?|weeks?|months?|years?
