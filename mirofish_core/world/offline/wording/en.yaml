# Wording that goes around what the sources say. It gives manner and opinion, and states no fact.
space: " "
and: " and "

aims:
  support: "Wants people to back {proposition}."
  oppose: "Wants people to see what is wrong with {proposition}."
  neutral: "Has taken no side on {proposition}."
  unsure: "Where they stand on {proposition} is not clear from the documents."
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
remark: "{name}: “{words}”"
sample: "In their words: “{quote}”"

# Crowd posts. `passing_on` takes no side, because its point may be a bare fact. `quoting` gives a
# speaker's very words, and `reporting` credits a speaker without quoting.
passing_on:
  - "{point}"
  - "Worth knowing: {point}"
  - "In case you missed it: {point}"
  - "Just read this. {point}"
  - "This is the part I keep coming back to. {point}"
  - "From the news: {point}"
  - "On {concern}: {point}"
quoting:
  agreeing:
    - "“{point}” Well said, {name}."
    - "I'm with {who} on this one: “{point}”"
    - "“{point}” Fair point from {who}."
    - "More people need to hear this from {who}: “{point}”"
    - "“{point}” Glad {who} said it out loud."
    - "If you care about {concern}, listen to {who}: “{point}”"
  neutral:
    - "From {who}: “{point}” Make of that what you will."
    - "Interesting, from {who}: “{point}”"
    - "“{point}” That's from {who}. Thoughts?"
reporting:
  agreeing:
    - "{who} has a point. {point}"
    - "{point} I'm with {who} here."
    - "{point} Good on {who} for raising it."
    - "{point} So says {who}, and I agree."
    - "{who} is right about {concern}. {point}"
  neutral: ["{point} That's according to {who}, anyway.", "From {who}: {point}"]
