# `{n:one|many}` writes a number with the word that agrees with it. Sentences here pass the same
# checks as a model's, so they may not spell out a number.

marks:
  thousands: ","
  decimal: "."
  percent: "{n}%"
  space: " "
  stop: "."
  colon: ":"
  comma: ", "
  semicolon: "; "
  and: "{first} and {last}"
  and_i: "{first} and {last}"
  others: "{others} others"
  quote: “{text}”
  simulated_quote: “{text}” (simulated)
  member: "{name} ({group})"
  post_by: a post by {speaker}
  opening: the opening news
  unsigned: an unsigned news post
  credit: "{speaker}, {kind}"
  group: "{lowered}"

group_names: {general public: the general public, public: the public}
positions: {support: in favour, neutral: undecided, oppose: against}
measures:
  support: support
  opposition: opposition
  voice: share of voice
  volume: peak volume
  reach: reach

titles:
  overview: The answer
  timeline: How it unfolded
  groups: Who stands where
  arguments: The arguments that travelled
  platforms: Twitter and Reddit
  risks: Risks and what to watch
  options: Options compared
  hearings: Surveys and rooms
  limits: Assumptions and limits

front:
  scope: >-
    A simulated public of {crowd} and a named cast of {cast}, followed for {hours} simulated hours
    on Twitter and Reddit. Support and opposition refer to {proposition}.
  scope_no_crowd: >-
    A named cast of {cast}, followed for {hours} simulated hours on Twitter and Reddit. Support and
    opposition refer to {proposition}.
  rehearsal: >-
    This is a rehearsal, not a forecast. Passages marked D come from the source documents.
    Everything else, including every quote marked S, is simulated: no real person said it.
  unfinished: The run is unfinished. This report covers only the first {hours} of its {planned} simulated hours.
  failed: The run failed before it was complete, so its figures are not a result to rely on.
  oasis: >-
    This run used the OASIS engine, which has no crowd and cannot be repeated exactly. Its opinion
    figures count only the agents who speak, by the stance of their posts.
  failed_turns: In {failed} of {turns} turns the model gave no usable answer, and the agent did nothing.
  branch: This run is a branch, identical to the run it came from up to hour {branch_hour}.
  unwritten: "This report is incomplete. Still to be written: {titles}."
  fallback: The model wrote nothing usable here, so this section was composed from the figures.

notes:
  title: Sources and checks
  documents: From the documents
  simulated: From the simulation (no real person said these)

origins:
  document: from the documents, {place}
  post: simulated post on {place}
  argument: simulated argument, reworded from the documents
  interview: simulated interview, {place}
  room: simulated speech in “{place}”

places:
  span: characters {start}–{end}
  post: "{platform}, hour {hour}"
  post_id: post {id}
  asked: asked “{question}”
  turn: turn {turn}

tally:
  offline: Composed from the run's record, without a language model.
  model: Written by {model}.
  passed: "Figures taken from the run's record: {figures}. Quotes matched to their source: {quotes}."
  clean: No sentence failed a check.
  caught: "Sentences that failed a check: {rewritten} rewritten, {removed} removed ({causes})."
  cause: "{fault}: {count}"
  fallback: "Sections composed without the model: {count} ({titles})."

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
  opinion: What the simulated public thought, hour by hour
  activity: Simulated activity on both platforms
  groups: How each group's balance moved
  options: Each option against the baseline

tables:
  groups:
    title: Simulated opinion at the end, by group
    columns: [Group, Share of the public, Support, Undecided, Oppose, Swing (points)]
  arguments_support:
    title: What moved people towards support
    columns: [Argument, Raised by, Share of the pull, Strongest with]
  arguments_oppose:
    title: What moved people towards opposition
    columns: [Argument, Raised by, Share of the pull, Strongest with]
  platforms:
    title: The simulated platforms side by side
    columns: [Measure, Twitter, Reddit]
    rows:
      support: People in favour at the end
      oppose: People against at the end
      reach: People who saw a post
      posts: Posts, replies and reposts
      voice_support: Posts in favour
      voice_oppose: Posts against
  options:
    title: Change in simulated {measure} from “{baseline}”, in points, with its 95% interval
    columns: [Option, Change, Low, High, Repeats won]
  survey:
    title: "Simulated survey: {question}"
    columns: [Answer, Before, After, Margin (± points)]
  assumptions:
    title: Where each group started, and on what basis
    columns: [Group, Support, Oppose, Margin (± points), Basis]

overview:
  leads:
    outcome: "**Outcome.**"
    timing: "**When.**"
    who: "**Who.**"
    why: "**Why.**"
    trust: "**How sure.**"
    options: "**What to do.**"
  standing:
    support_majority: A majority of the simulated public ended in favour of {proposition}.
    oppose_majority: A majority of the simulated public ended against {proposition}.
    support_ahead: More people ended in favour of {proposition} than against it, though short of a majority.
    oppose_ahead: More people ended against {proposition} than in favour, though short of a majority.
    level: The simulated public ended evenly split on {proposition}.
  movement:
    support: "The debate favoured supporters: {support}, while {oppose}."
    oppose: "The debate favoured opponents: {oppose}, while {support}."
    support_behind: "But the gap narrowed: {support}, while {oppose}."
    oppose_behind: "But the lead narrowed: {oppose}, while {support}."
    hardened: "Both camps gained from the undecided: {support}, and {oppose}."
    steady: "The debate changed little: {support}, and {oppose}."
  support_rose: support rose from {at_start} to {at_end}
  support_fell: support fell from {at_start} to {at_end}
  support_held: support stayed at {at_end}
  oppose_rose: opposition rose from {at_start} to {at_end}
  oppose_fell: opposition fell from {at_start} to {at_end}
  oppose_held: opposition stayed at {at_end}
  no_crowd: This run had no crowd, so it shows what the named actors said, not what the public thinks.
  speakers: "Among those speakers, {support}, and {oppose}."
  timing: The sharpest move came between hours {from_hour} and {to_hour}, and most of the swing was in place by hour {settled_by_hour}.
  timing_at_once: Opinion moved fastest in the first {to_hour:hour|hours}, and most of the swing was in place by hour {settled_by_hour}.
  timing_gradual: Opinion drifted rather than turned, and most of the swing was in place by hour {settled_by_hour}.
  timing_peak: The conversation peaked at hour {busiest_hour}.
  timing_steady: The conversation peaked at hour {busiest_hour}, and the balance of opinion ended close to where it began.
  silent: Nobody posted anything during the run.
  who: >-
    Support is strongest among {warmest} ({support_in_warmest} in favour), and opposition among
    {coldest} ({opposition_in_coldest} against).
  asked: "Among {group}, {support_at_end} ended in favour and {opposition_at_end} against."
  who_oppose: >-
    No group is in favour on balance. Opposition is firmest among {coldest} ({opposition_in_coldest}
    against) and softest among {warmest} ({opposition_in_warmest}).
  who_support: >-
    No group is against on balance. Support is firmest among {warmest} ({support_in_warmest} in
    favour) and softest among {coldest} ({support_in_coldest}).
  no_divide: "The groups reacted much alike: opposition ended between {least_opposition} and {most_opposition} in all of them."
  why_support: "The argument that did most to win people over: {argument}"
  why_oppose: "The argument that did most to turn people against: {argument}"
  voice_support: "In the debate, the strongest pull towards support came from {post}: {words}"
  voice_oppose: "In the debate, the strongest pull towards opposition came from {post}: {words}"
  stalemate: "Each side's arguments largely offset the other's. The best in favour was {best_for} The best against was {best_against}"
  engaging: "The conversation centred on {post}: {words}"
  no_cause: No post or argument measurably moved opinion.
  estimated_fragile: >-
    Not very. This is a single run, and its starting opinions are estimates that may be off by
    {margin:point|points}, enough to change which side is ahead.
  estimated_firm: >-
    The final gap is wider than the likely error in the estimated starting opinions (about
    {margin:point|points} each way), but this is a single run.
  polled_fragile: >-
    Starting opinions come from a poll, but its margin of {margin:point|points} is enough to change
    which side is ahead, and this is a single run.
  polled_firm: >-
    Starting opinions come from a poll, and the final gap is wider than its margin of
    {margin:point|points} could explain. Still, this is a single run.
  tilted_support: The source material also argues mostly in favour, which pushes the run that way.
  tilted_oppose: The source material also argues mostly against, which pushes the run that way.
  one_run: This is a single run, and another could go differently.

timeline:
  start: >-
    In the simulation, the news broke with {support_at_start} of the public in favour,
    {opposition_at_start} against and {undecided_at_start} undecided.
  reach: By the end, {reach_at_end} had seen a post about it.
  reach_early: Posts about it had reached {reach_by_then} of people by hour {hour}, and {reach_at_end} by the end.
  turns: "The sharpest movement in the balance of opinion (support minus opposition):"
  no_turns: "There was no turning point: the balance of opinion (support minus opposition) never moved sharply."
  shift_support: "**Hours {from_hour} to {to_hour}:** {shift} points towards support."
  shift_oppose: "**Hours {from_hour} to {to_hour}:** {shift} points towards opposition."
  cause: "The strongest push came from {post}: {words}"
  scripted_cause: "The strongest push came from {post}, scheduled in the scenario: {words}"
  opening_cause: The strongest push came from {post} itself{link}.
  same_cause: The strongest push came from {post}, repeating a point quoted above{link}.
  lead_support: "**Hour {hour}:** supporters overtook opponents."
  lead_oppose: "**Hour {hour}:** opponents overtook supporters."
  statement: "At hour {hour}, the scenario added {post}:"
  statement_support: "At hour {hour}, the scenario added {post}, which moved readers towards support:"
  statement_oppose: "At hour {hour}, the scenario added {post}, which moved readers towards opposition:"
  statement_unfelt: "At hour {hour}, the scenario added {post}, which barely moved opinion:"
  volume: >-
    The run produced {posts:post|posts}, counting replies and reposts. The busiest round had
    {posts_at_peak} and ended at hour {busiest_hour} ({local_time} local time).
  faded: "Attention faded: the first day carried {first_day} of all posts, and the last only {last_day}."
  held: "Attention held up: the first day carried {first_day} of all posts, and the last {last_day}."
  grew: "Attention was still building: the first day carried {first_day} of all posts, and the last {last_day}."

groups:
  camp_support: Supporters ended ahead among {groups}.
  camp_oppose: Opponents led among {groups}.
  camp_split: Neither side had a clear lead among {groups}.
  all_support: Supporters ended ahead in every group.
  all_oppose: Opponents ended ahead in every group.
  all_split: No group ended with a clear lead for either side.
  still: No group moved far from where it began.
  swing_support: The biggest swing was among {group}, where the balance moved {swing} points towards support.
  swing_oppose: The biggest swing was among {group}, where the balance moved {swing} points towards opposition.
  contrary: It went the other way among {groups}.
  crossed: The lead changed hands among {groups}.
  one: >-
    Among {group} ({size} of the simulated public), support went from {support_at_start} to
    {support_at_end} and opposition from {opposition_at_start} to {opposition_at_end}.
  moved_support: "What did most to move {group} towards support:"
  moved_oppose: "What did most to move {group} towards opposition:"
  cast: "**The named actors.**"
  cast_support: "{names} began in favour."
  cast_oppose: "{names} began against."
  nobody_support: No named actor began in favour.
  nobody_oppose: No named actor began against.
  cast_to_support: In the simulation, {names} came round to support.
  cast_to_oppose: Over the simulated hours, {names} turned against.
  cast_to_neutral: "{names} ended the simulation undecided."
  cast_held: None of the cast changed sides in the simulation.
  cast_undecided: None of the named actors began with a position for or against.
  actor: "{name} began the simulation {before} and ended it {after}."
  actor_held: "{name} was {before} from the start of the simulation to its end."
  actor_posts: "What they posted to most effect:"
  actor_silent: They wrote no posts.
  actor_source: "Their starting position was read from this sentence:"

arguments:
  none: None of the arguments in circulation moved the crowd.
  engaging: "These posts drew the most likes, reposts and replies:"
  unanswered: No post drew a like, a repost or a reply.
  none_support: No argument moved the crowd towards support.
  none_oppose: No argument moved the crowd towards opposition.
  only_support: The case in favour rested on a single argument.
  only_oppose: The case against rested on a single argument.
  dominant_support: The case in favour leaned on one argument, which supplied {leading_share} of its pull and worked best with {group}.
  dominant_oppose: The case against leaned on one argument, which supplied {leading_share} of its pull and worked best with {group}.
  spread_support: The case in favour drew on several arguments, the best of which supplied {leading_share} of the pull.
  spread_oppose: >-
    No single argument carried the case against. The strongest supplied {leading_share} of the pull,
    so answering that alone would leave most of the case standing.
  voices_support: "{names} did most to build support."
  voices_oppose: "{names} did most to build opposition."
  post_support: The most persuasive message in the debate was {post}, which was seen {views:time|times} and moved readers towards support
  post_oppose: The most persuasive message in the debate was {post}, which was seen {views:time|times} and moved readers towards opposition
  same_thread: That message also started the biggest thread, with {responses:response|responses} on {platform}.
  thread: The biggest thread, with {responses:response|responses} on {platform}, grew from {post}

platforms:
  alike: The same people started alike on both platforms, and ended in much the same place.
  apart: >-
    The same people started alike on both platforms, yet the balance of opinion ended {gap} points
    less favourable on {colder} than on {warmer}.
  even: Both were about equally busy.
  busier: "{busier} carried {ratio} times as many posts as {quieter}."
  harsher: >-
    The tone was more hostile on {harsher}, where {posts_against} of posts were against, compared
    with {posts_against_elsewhere} on {milder}.

risks:
  none: This run shows no growing opposition, no large undecided group and no late movement to watch.
  no_crowd: Without a crowd, this run cannot show how the public might move. Run it with one to see the risks.
  resistance: >-
    **Opposition is growing among {group}.** It went from {opposition_at_start} to
    {opposition_at_end} there, which added more opponents than any other group did.
  objection: "**The objection to answer.** It moved more people against than any other, and worked best with {group}: {argument}"
  backfire: "**A message backfired.** Readers were pushed the opposite way by {post}: {words}"
  stronghold: "**Opposition has a base.** Most are against among {groups}, who make up {share_of_the_public} of the public."
  answer_this: "The point to answer for them: {argument}"
  decisive: "**The undecided could still tip it.** At {undecided_at_end}, they outnumber the gap between the camps."
  undecided: "**Many have yet to take a side.** At the end, {undecided_at_end} were still undecided."
  pool: The largest number of them are among {group}.
  loud_support: >-
    **The feeds overstate support.** Supporters were {share_of_decided_people} of the people who took
    a side, but {share_of_sided_posts} of the posts that took a side were in favour. Counting posts
    would give false comfort.
  loud_oppose: >-
    **The feeds overstate opposition.** Opponents were {share_of_decided_people} of the people who
    took a side, but {share_of_sided_posts} of the posts that took a side were against. Counting
    posts would make things look worse than they are.
  window: "**The window is short.** A response after hour {settled_by_hour} would meet a public that had mostly finished moving."
  unsettled_support: "**Opinion had not settled.** It moved another {late_drift} points towards support in the last {last_hours:hour|hours}."
  unsettled_oppose: "**Opinion had not settled.** It moved another {late_drift} points towards opposition in the last {last_hours:hour|hours}."
  unreached: "**Many have not heard yet.** {never_reached} of the public never saw a post, so wider coverage could change the picture."

options:
  none: No options have been compared in this project yet.
  method: "{options} were each run {repeats} times, under the same luck and the same assumptions."
  verdicts:
    winner: >-
      {leader} did best on {measure}: it beat {rival} by {lead} points on average, and in {wins} of
      {repeats} repeats.
    uncertain: >-
      It is too close to call between {leader} and {rival} on {measure}: the lead of {lead} points
      could be chance.
    small: >-
      {leader} is ahead of {rival} on {measure}, but by {lead} points, short of the {margin} needed to
      name a winner.
    same: "{leader} and {rival} made no difference to {measure}: they ended alike in every repeat."
    alone: >-
      No alternative has been tested. Over {repeats} repeats, {measure} nearly always ended between
      {lowest_level} and {highest_level} points.
  segment: Its largest effect was among {group}, at {effect} points of {measure}.
  harmful: "{options} did clearly worse than {baseline}."
  recorded: >-
    The cast's posts were written once for each option, so the intervals leave out how differently
    the cast might have spoken.

hearings:
  none: No survey or room has been held for this run.
  survey: A simulated survey put {question} to {people:person|people}. The commonest answer was {choice}, at {share}.
  changed: The clearest change over the run was in {choice}, from {before} to {after}.
  unchanged: No answer changed over the run by more than the survey's margin.
  room: "The simulated room {title} heard {contributions:contribution|contributions} from {speakers:speaker|speakers}, among them:"

limits:
  origins: {poll: Poll, inferred: Inferred from the documents, assumed: Assumed}
  one_run: >-
    **A single run.** Other luck or other starting assumptions would give other figures. Repeating
    the run in a comparison shows by how much.
  repeated: "**A single run.** Only the compared options were repeated. Every other figure would vary with luck and the starting assumptions."
  no_poll: >-
    **No poll behind the starting point.** The groups' sizes and starting opinions are estimates, and
    every level in this report inherits their error.
  part_poll: "**Only partly polled.** Starting opinion is an estimate for {groups}."
  missing: "**Who is missing.** Anyone the source material leaves out has no voice here, unless added by hand."
  left_out: "Mentioned but not in the cast: {names}."
  no_segment: "Mentioned but without a group of their own: {names}."
  silenced: "Silenced for this run: {names}."
  no_stance: No position could be read for {names}, who began undecided.
  lopsided: >-
    **Uneven material.** Of the arguments that the crowd could draw on, {arguments_against} opposed
    {proposition} and {arguments_for} supported it. That tilts the run whatever the merits, so add
    material from the weaker side.
  composed: >-
    **No new arguments.** Posts were composed from the source material, so nobody raised a point,
    a joke or a rumour that is not in it.
  model: "**Model-written voices.** A language model spoke for the cast, and may be more reasonable, or more alike, than real people."
  closed: "**A closed world.** There is no television, private messaging or fresh news beyond the events in the scenario."

writer:
  background: "The starting point, in the words of the source material:"
  ask_changed: Did you change your mind?
  changed: "One of those who changed their mind among {group}, interviewed after the run:"
  ask_way_back: What would change your mind?
  way_back: "An opponent among {group}, asked what would change their mind:"
  found: "The closest passages in the source material:"
  nothing: >-
    Neither the run nor the source material has anything on that. Ask about the outcome, the turning
    points, a group or an actor by name, the arguments, the platforms, the risks or the limits.

# Regular expressions for the chat, tried in order on the question in lower case without accents.
cues:
  documents: \b(documents?|sources?|article|memo|really (said|happened))\b
  options: \b(options?|compar(ison|ed)|alternatives?|apolog\w+|should (we|i|they))\b
  hearings: \b(surveys?|rooms?|town hall|press conference|focus group)\b
  limits: \b(limit\w*|assum\w+|missing|left out|reliab\w+|trust th|how (sure|confident|accurate)|caveats?)\b
  platforms: \b(twitter|reddit|platforms?)\b
  risks: \b(risks?|watch|worr\w+|danger\w*|go wrong|undecided|threats?)\b
  timeline: \b(when|turning|unfold\w*|peak\w*|timeline|over time|how (fast|quickly|long)|busiest)\b
  arguments: \b(why|arguments?|persua\w+|convinc\w+|influen\w+|viral|spread|messages?|posts?|threads?)\b
  groups: \b(who|groups?|segments?|actors?|cast|stakeholders?)\b
  overview: \b(summar\w+|overall|outcome|results?|bottom line|support\w*|oppos\w+|opinion|react\w*|happen\w*)\b

# Regular expressions for the checks.
checks:
  speech: said|says|wrote|writes|posted|tweeted|replied|commented|stated|declared|added|told us|put it
  documents: according to the (source )?(documents?|sources?)|the (source )?(documents?|sources?) (say|state|show|report|confirm|record|note)|in (real life|reality)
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
