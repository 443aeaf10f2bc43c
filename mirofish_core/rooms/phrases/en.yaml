# What is said to run a room. It gives manner only, and must state no fact.
dodge: ["I won't go into that, but I can tell you this. {point}", "I have no answer on that here. What I can say is this. {point}"]
no_answer:
  - "I have nothing further on that today."
  - "I'll have to come back to you on that."
  - "That is a fair question, and I don't have the answer here."
pass: ["My point has just been made.", "I have nothing to add."]
call: ["{name}, please.", "Yes, {name}.", "{name}, go ahead.", "Let's hear from {name}."]
open: ["Let's begin. Who would like to start?"]
chose: ["{name} said: “{point}”"]
close: ["That is all for today. Thank you.", "We'll leave it there. Thank you."]
you_said: ["You said: “{point}” {question}", "Your words were: “{point}” {question}"]
# By the kind of statement that the judge took a typed line for.
follow_ups:
  responsibility:
    - What exactly are you taking responsibility for, and when did you first know?
    - What will you do for those affected, and by when?
    - Will anyone be held to account?
  remedy:
    - Who exactly qualifies, and by when will it be done?
    - Who pays for it, and who checks that it happens?
    - Why was that not done sooner?
  blames:
    - Are you blaming the people affected? What is your evidence?
    - Would you say that to their faces, or will you withdraw it?
    - Do you accept no responsibility at all?
  empty:
    - What does that mean in practice?
    - Can you name one thing that will change?
  contradicts:
    - How do you square that with what has been reported?
    - Will you publish the evidence for that?
