# A speaker and two remarks with no view in them, against which actors' stances are measured.
control:
  - Alex Morgan
  - Alex Morgan said the details would be published on Tuesday.
  - Alex Morgan said that {victim} was in the news on Tuesday.

# What is asked of a post's side. Naming the subject in `framed` makes it read the passage
# as a remark on the proposition, which a passage seldom names itself.
framed: "Speaking about {proposition}: {text}"
for: "{who} is in favour of it."
against: "{who} is against it."
harm: It does harm.
unrelated: -8  # The log-odds that this language's model gives a claim that a text is silent on.
blames: "The speaker criticises {group}."
pities: "The speaker is on the side of {group}."
sympathy: "{who} supports the person it happened to."
justified: "{who} thinks {proposition} was justified."
someone: the speaker

# How a proposition names whose doing it is.
owner: "\\b(?:{who})(?:['’]s?|\\b \\w+ing\\b)|\\bby (?:the )?(?:{who})\\b"

# What is asked of a post, each with the log-odds at which it is as likely as not.
tones:
  scorn: ["This text blames or mocks people.", -1.5]
  coldness: ["The speaker is rude and dismissive.", -3]
  apology: ["The speaker apologises.", 1]
  offer: ["The speaker makes a promise.", 0]
  denial: ["The speaker denies something.", 2]

# Words that tip the balance. None settles a stance alone.
cues:
  for: >
    welcom\w+, hail\w*, back(?:s|ed|ing), prais\w+, applau\w+, endors\w+, defend\w*, support(?:s|ed),
    in favou?r, delighted, pleased, glad, proud, thank\w*, celebrat\w+, champion\w*, promis(?:es|ed),
    insist\w*, den(?:y|ies|ied), overdue, about time, campaigned for, solidarity, confidence in, victory,
    to (?:pass|approve|adopt), right (?:thing|decision|to)
  against: >
    warn\w*, fear(?:s|ed)?, worr\w+, afraid, oppos(?:es?|ed|ing), against, condemn\w*, critici[sz]\w+,
    object(?:s|ed|ion), accus\w+, complain\w*, protest\w*, angry, anger, furious, outrage\w*, lawsuit,
    su(?:e|es|ed|ing), legal action, appeal, petition, signatures, boycott, walkout, veto, overturn,
    repeal, reverse, block, scrap, call it off, demand\w*, threaten\w*, resign\w*, at risk,
    the blame
  # Whoever attacks the critics is on the other side from them.
  rebuttal: >
    (?:dismiss|reject|accus|brush|attack|oppos)\w*(?: aside| off| any| those| the| such| their)*
    (?:critics|opponents|campaigners|protesters|claims|fears|concerns|objections|criticism|attempts?)
  procedure: >
    declined to comment, (?:does|did|would) not comment, no comment, not (?:said|decided|yet), yet to,
    both sides, a matter for, one for the, reported, first published, obtained, according to,
    (?:will|would|to) (?:review|examine|decide|publish|investigate|consider|discuss|host|hold|air|broadcast|meet|rule|study|hear),
    inquiry, investigat\w+, hearing, guidance, received, covering, forecasts?
  scorn: >
    idiots?, stupid, morons?, whin(?:e|ers?|ing), moan\w+, snowflakes?, lazy, spoil[te]d?, get over it, grow up, only themselves to blame
  coldness: (?:do not|don't|don’t|couldn't) care, (?:not|hardly) (?:our|my|the \w+['’]s) (?:problem|concern), tough luck, deal with it
  apology: >
    (?:are|am|I'm|we're|truly|deeply) sorry(?!\W? but| you| if), apologi[sz]e(?! for nothing)(?<!not apologi[sz]e)
  offer: >
    (?:will|shall)(?: now| also)?(?: be)? (?:exempt\w*|refund\w*|compensat\w+|waive\w*|reimburs\w+|reinstat\w+), we hear you, have listened
  denial: (?:are|is) (?:false|untrue|baseless), deny, nothing wrong
  evasion: no (?:further )?comment, nothing (?:more|further) to (?:say|add), (?:will|shall) not be commenting
  heated: >
    my (?:son|daughter|child\w*), children, famil(?:y|ies), hurt, injur\w+, assault\w*, d(?:ie|ied|eaths?),
    lives, lied, betray\w*, disgrace\w*, shame\w*, outrage\w*, afraid, fear\w*, angry, furious, deserved?,
    blame, accuse, handcuffed, humiliat\w+, strike, no choice, persecut\w+
  # A turn with one of these in its first words is set against what came before it.
  contrast: but, however, yet, by contrast, on the other hand
  editorial: editorial, urg(?:es|ed), call(?:s|ed) (?:for|on), argu(?:es|ed)
  conduct: handling, conduct, response to, behaviou?r, record on
  the_plan: (?:the|this) (?:plan|scheme|proposal|decision|move|policy|rule|measure|change|deal|project|bill)
  outcome: would, will, could, expects?, predict\w*, going to, risks?
  authoring: >
    announc\w+, propos\w+, introduc\w+, unveil\w*, approv\w+, grant\w*, voted, order\w*, put forward,
    published, launch\w*, set out, confirmed, decided, agreed to, applied to, plans? to, intends?,
    wants? (?:a|an|to), will \w+, called a, dismiss\w*, suspend\w*, sack\w*, fired, expel\w*, arrest\w*,
    banned, impos\w+, maintained
  blow: >
    arrest\w*, dismiss\w*, sack\w*, firing, suspen\w+, expulsion, expelling, detention, prosecution,
    deport\w*, jailing, sentencing, conviction, punishment, eviction, attacks? on, raids? on
  attack: attacks? on, raids? on
  head: >
    (?:(?:deputy|vice|acting|council|company|club|finance|chief medical|city|school)[ -])?(?:chief executive(?: officer)?|CEO|chief|chair(?:man|woman)?|president|provost|chancellor|principal|mayor|leader|officer|constable|chief constable|manager|managing director|general secretary|spokes\w+|head of \w+)
  anothers: >
    (?:its|their|whose) (?:\w+ )?(?:chair\w*|president|leader|director|chief|founder|steward|spokes\w+)
