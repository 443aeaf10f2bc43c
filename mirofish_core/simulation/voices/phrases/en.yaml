# Wording that goes around an argument ({point}). It gives manner only, and must state no fact.
# `frames` introduce what is not the speaker's own statement; {name} is who first said it.
frames:
  institution:
    record:
      - "For the record, as reported: “{point}”"
      - "To confirm what has been reported: “{point}”"
  media:
    fact:
      - "{point}"
      - "What we know: {point}"
      - "Background: {point}"
      - "Also part of this story: {point}"
    cited:
      - "{name}: “{point}”"
      - "Where {name} stands: “{point}”"
      - "From {name}: “{point}”"
  expert:
    record:
      - "For the record, as reported: “{point}”"
      - "My own part in this, as reported: “{point}”"
    fact:
      - "One detail that deserves more attention: {point}"
      - "Context that is being missed: {point}"
      - "Start from what is on the record: {point}"
      - "Worth weighing before anyone makes up their mind: {point}"
  person:
    record:
      - "This is what was reported about me: “{point}”"
      - "For anyone asking, from the reports: “{point}”"
    fact:
      - "Don't lose sight of this: {point}"
      - "I keep coming back to this: {point}"
      - "More people should know this: {point}"
      - "In case you missed it: {point}"
      - "This is the part that matters to me: {point}"
  group:
    record: ["What has been reported about us: “{point}”", "For the record, as reported: “{point}”"]
    fact:
      - "Let's not lose sight of this: {point}"
      - "This is why we care: {point}"
      - "More people should know this: {point}"
# Somebody else's words, within a reply.
crediting: ["As {name} says, “{point}”", "In the words of {name}: “{point}”", "{name} has made the point: “{point}”"]
# `openers` start a reply to {name}. A `pivot` answers with the speaker's own line instead.
openers:
  institution:
    agree: ["Thank you, {name}. {point}", "That is well put. {point}", "Agreed. {point}"]
    disagree:
      - "That is not the whole picture, {name}. {point}"
      - "The concern is understood, but the position stands. {point}"
      - "With respect, no. {point}"
    add: ["To clarify: {point}", "On that point, {name}: {point}", "For completeness: {point}"]
    pivot: ["The position is this, {name}: {point}", "Noted. What matters here is this: {point}"]
  media:
    add: ["Some context. {point}", "On the same subject. {point}", "More on this. {point}"]
    pivot: ["Our own view: {point}", "As we see it: {point}"]
  expert:
    agree: ["{name} is right. {point}", "Agreed, and there is more. {point}", "Quite so. {point}"]
    disagree:
      - "I read it differently, {name}. {point}"
      - "That leaves something out. {point}"
      - "I don't think that follows. {point}"
    add: ["Some context, {name}. {point}", "One thing to add. {point}", "This bears on it too. {point}"]
    pivot: ["I would look at it another way. {point}", "For me the question is elsewhere. {point}"]
  person:
    agree: ["Exactly. {point}", "Well said, {name}. {point}", "Yes, and there's more. {point}", "This. {point}"]
    disagree:
      - "I don't see it that way, {name}. {point}"
      - "Sorry, but no. {point}"
      - "That's only half the story. {point}"
      - "I can't agree with that. {point}"
    add: ["And then there's this. {point}", "One more thing, {name}. {point}", "This is worth adding. {point}"]
    pivot: ["Here's where I stand, {name}. {point}", "All I can tell you is this. {point}"]
  group:
    agree: ["We agree, {name}. {point}", "Well said. {point}", "Yes, and there is more. {point}"]
    disagree: ["We see it differently, {name}. {point}", "That is only half the story. {point}"]
    add: ["We would add this. {point}", "One more thing, {name}. {point}"]
    pivot: ["Here is where we stand, {name}. {point}", "What matters to us is this. {point}"]
