# Wording that goes around what the sources say. It gives manner and opinion, and states no fact.
space: " "
and: " and "
issue_public: "People concerned about {issue}"

aims:
  support: "Wants people to back {proposition}."
  oppose: "Wants people to see what is wrong with {proposition}."
  neutral: "Has taken no side on {proposition}."
  reporting: "Wants to report the dispute over {proposition} first and fairly."
stakes: "Talks most about {stakes}."
manners:
  institution:
    - Formal and measured.
    - Brief and on message.
    - Courteous, and careful to promise nothing new.
    - Firm and official.
  media: [Short and factual., Brisk; always names a source., Plain; gives both sides.]
  expert: [Patient and explanatory., Precise; corrects mistakes., Dry and to the point.]
  person: [Direct and informal., Plain-spoken., Conversational., Earnest.]
# What a pattern in their own speech says of them.
traits:
  '\b(?:I|[Mm]y|me)\b': Speaks from their own experience.
  '\b(?:[Ww]e|[Oo]ur)\b': Speaks for others as “we”.
  '\d|\b(?:per ?cent|a (?:fifth|quarter|third)|in ten)\b': Backs a point with figures.
  '\b(?:should|must|deserved?)\b': Argues from what is right.
  '[?!]': Likes a pointed remark.
sample: "In their words: “{quote}”"

# Crowd posts. `making` states the point as one's own, `quoting` gives a speaker's very words, and
# `agreeing` credits a speaker without quoting.
making:
  support:
    - "{point} That's good enough for me."
    - "I'm for {proposition}. {point}"
    - "{point} Hard to argue with that."
    - "{point} So yes, count me in favour."
    - "Unpopular opinion maybe, but I back {proposition}. {point}"
    - "People complaining about {proposition} keep skipping this bit. {point}"
    - "{point} I don't get why this is even controversial."
    - "{point} Seems fair to me."
    - "If you care about {concern}, this matters. {point}"
    - "For me it comes down to {concern}. {point} I'm in favour."
    - "{point} Credit where it's due."
  oppose:
    - "{point} How is that okay?"
    - "I can't support {proposition}. {point}"
    - "{point} It's a no from me."
    - "{point} Did anyone think this through?"
    - "The more I read about {proposition}, the less I like it. {point}"
    - "{point} And we're supposed to just accept it?"
    - "{point} Not good enough."
    - "Anyone defending {proposition} needs to answer this. {point}"
    - "Does nobody care about {concern}? {point}"
    - "For me it comes down to {concern}. {point} I'm against."
    - "{point} Honestly, that says it all."
  neutral:
    - "{point} Not sure what to make of that yet."
    - "Just read this. {point}"
    - "Still making up my mind about {proposition}. {point}"
    - "{point} Anyone know more?"
    - "For anyone catching up: {point}"
    - "{point} Let's see where this goes."
    - "{point} I wonder what that means for {concern}."
agreeing:
  support: ["{who} has a point. {point}", "{point} I'm with {who} here."]
  oppose: ["{who} is right about this. {point}", "{point} Good on {who} for raising it."]
  neutral: ["{point} That's according to {who}, anyway."]
quoting:
  support:
    - "“{point}” Well said, {name}."
    - "I'm with {who} on this one: “{point}”"
    - "This from {who} is why I back {proposition}: “{point}”"
    - "“{point}” Fair point from {who}."
    - "Say what you like about {who}, but this is right: “{point}”"
    - "If you care about {concern}, listen to {who}: “{point}”"
  oppose:
    - "“{point}” Spot on, {name}."
    - "Someone needs to answer {who}: “{point}”"
    - "This from {who} is exactly my problem with {proposition}: “{point}”"
    - "Can't stop thinking about this from {who}: “{point}”"
    - "“{point}” Glad {who} said it out loud."
    - "At least {who} is talking about {concern}: “{point}”"
  neutral:
    - "From {who}: “{point}” Make of that what you will."
    - "Interesting, from {who}: “{point}”"
    - "“{point}” That's from {who}. Thoughts?"
