# Wording that goes around a point. It gives manner only, and must state no fact.
agree: ["{name} is right. {point}", "I'd add to that. {point}", "Yes, and there's more. {point}"]
disagree:
  - "I don't see it that way, {name}. {point}"
  - "That's only half the story. {point}"
  - "I can't agree with that. {point}"
add: ["That reminds me. {point}", "I'll follow on from {name}. {point}"]
weigh:
  - "I haven't made up my mind, but this stayed with me: “{point}”"
  - "I'm torn. I keep hearing this: “{point}”"
  - "I'd like to know if this is true before I decide: “{point}”"
cite: ["I keep thinking of what {name} said: “{point}”", "{name} has a point: “{point}”"]
fact: ["Let's remember this. {point}", "Here is what weighs with me. {point}", "One thing stands out. {point}"]
ask_own: ["{point} What do you say to that?", "{point} What is your answer?"]
ask_cited:
  - "{name} says: “{point}” How do you answer that?"
  - "Let me put the words of {name} to you: “{point}” Is that wrong?"
  - "You will have seen this from {name}: “{point}” What is your response?"
ask_fact: ["{point} What do you say to that?", "{point} Can you comment?"]
pivot: ["What I can tell you is this. {point}", "Let me answer it this way. {point}"]
no_answer:
  - "I have nothing further on that today."
  - "I'll have to come back to you on that."
  - "That is a fair question, and I don't have the answer here."
pass: ["My point has just been made.", "I have nothing to add."]
call: ["{name}, please.", "Yes, {name}.", "{name}, go ahead.", "Let's hear from {name}."]
open: ["Let's begin. Who would like to start?"]
chose: ["{name} said: “{point}”"]
close: ["That is all for today. Thank you.", "We'll leave it there. Thank you."]
