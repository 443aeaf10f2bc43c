# Wording that goes around an argument ({point}). It gives manner only, and must state no fact.
unsigned: News report
numbered: "Person {number}"
choice: {phrase: "the choice between {others} and {last}", between: ", "}
life: {between: ", ", age: "aged {}", household: "{}", stake: "cares most about {}"}
# `frames` introduce what the sources state, and take no side on it.
frames:
  institution:
    record:
      - "For the record, as reported: {point}"
      - "This is what has been reported: {point}"
  media:
    fact:
      - "{point}"
      - "What we know: {point}"
      - "Background: {point}"
      - "Also part of this story: {point}"
  expert:
    record:
      - "For the record, as reported: {point}"
      - "My own part in this, as reported: {point}"
    fact:
      - "One detail that deserves more attention: {point}"
      - "Context that is being missed: {point}"
      - "Start from what is on the record: {point}"
      - "Worth weighing before anyone makes up their mind: {point}"
  person:
    record:
      - "This is what was reported about me: {point}"
      - "For anyone asking, from the reports: {point}"
    fact:
      - "Don't lose sight of this: {point}"
      - "I keep coming back to this: {point}"
      - "More people should know this: {point}"
      - "In case you missed it: {point}"
  group:
    record: ["What has been reported about us: {point}", "For the record, as reported: {point}"]
    fact:
      - "Let's not lose sight of this: {point}"
      - "More people should know this: {point}"
# Somebody else's point: their very words, or else the sentence that reports it.
quoted: ["{name}: “{point}”", "In the words of {name}: “{point}”", "From {name}: “{point}”"]
reported: ["{name}, as reported: {point}", "From the reports on {name}: {point}"]
doubts:
  - "I haven't made up my mind, but this stayed with me. {point}"
  - "I'm torn. I keep hearing this. {point}"
  - "I'd like to know more about this before I decide. {point}"
questions: ["{point} What do you say to that?", "{point} What is your answer?", "{point} Can you comment?"]
# `openers` start a reply to {name}. `add` goes before a point that takes no side.
openers:
  institution:
    agree: ["Thank you, {name}. {point}", "That is well put. {point}", "Agreed. {point}"]
    disagree:
      - "That is not the whole picture, {name}. {point}"
      - "The concern is understood, but the position stands. {point}"
      - "With respect, no. {point}"
    add: ["To clarify: {point}", "On that point, {name}: {point}", "For completeness: {point}"]
  media:
    add: ["Some context. {point}", "On the same subject. {point}", "More on this. {point}"]
  expert:
    agree: ["{name} is right. {point}", "Agreed, and there is more. {point}", "Quite so. {point}"]
    disagree:
      - "I read it differently, {name}. {point}"
      - "That leaves something out. {point}"
      - "I don't think that follows. {point}"
    add: ["Some context, {name}. {point}", "One thing to add. {point}", "This bears on it too. {point}"]
  person:
    agree: ["Exactly. {point}", "Well said, {name}. {point}", "Yes, and there's more. {point}", "This. {point}"]
    disagree:
      - "I don't see it that way, {name}. {point}"
      - "Sorry, but no. {point}"
      - "That's only half the story. {point}"
      - "I can't agree with that. {point}"
    add: ["And then there's this. {point}", "One more thing, {name}. {point}", "This is worth adding. {point}"]
  group:
    agree: ["We agree, {name}. {point}", "Well said. {point}", "Yes, and there is more. {point}"]
    disagree: ["We see it differently, {name}. {point}", "That is only half the story. {point}"]
    add: ["We would add this. {point}", "One more thing, {name}. {point}"]
