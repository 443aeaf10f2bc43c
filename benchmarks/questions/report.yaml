# Questions to the report's chat about the tests' sample town, by the kinds of answer that fit.
# They are model-written and model-labelled, and none is among the matcher's examples.

outcome:
  - So what's the verdict?
  - Overall, does the town want the congestion charge?
  - What proportion ended up opposing the charge?
  - how many are in favor
  - Give me the final numbers.
  - Did the charge gain or lose support?
  - In one sentence, what did you find?
  - Is there a majority against?
trust limits:
  - How much weight should I put on this?
  - Are these numbers solid enough to show my boss?
  - What's the confidence level?
  - What doesn't this account for?
  - What assumptions went into it?
  - Is anybody missing from the simulation?
action:
  - What would you advise the council?
  - What's the best way to get people on side?
  - What are your top recommendations?
  - What should be our priority now?
why:
  - What's driving the opposition?
  - Which talking point landed best?
  - What's the most damaging argument?
  - Why did support rise?
  - What are people's biggest complaints?
  - What arguments do supporters use?
who:
  - Which demographic is most hostile?
  - How do the different audiences compare?
  - Which group should we be most worried about?
  - Which segment is the most supportive?
  - Is any group evenly split?
changed:
  - How many people changed their mind?
  - Did lots of people switch?
  - What fraction of the crowd changed position?
  - How many opponents were won over?
risks:
  - What are the biggest dangers for us?
  - Anything I should be concerned about?
  - Where could this blow up?
  - What should we keep an eye on?
next:
  - What's likely to happen now?
  - What could the opponents do next?
  - What should we expect over the coming days?
when:
  - When did the mood turn?
  - Was there a tipping point?
  - How did things evolve over the three days?
  - At what hour did opinion shift the most?
actors:
  - Who's backing the charge?
  - Who are the critics?
  - Which public figures are against it?
  - Who is on our side?
voices:
  - Who had the most sway?
  - Who were the most important voices?
  - Whose posts made the biggest difference?
posts:
  - Which post got the most attention?
  - What went viral?
  - Show me the most liked posts.
reach:
  - How many people did the story reach?
  - What share never heard of it?
volume:
  - How many posts in total?
  - When was it loudest?
  - Did people lose interest?
platforms:
  - Was Twitter angrier than Reddit?
  - Any differences between the two sites?
options:
  - Which of my options came out on top?
  - Did the comparison find a winner?
hearings:
  - What did the survey show?
  - How did the town hall go?
hour:
  - What percentage supports it at hour 24?
  - Where were we after 12 hours?
  - How high was opposition at hour 6?
  - What did parents think at hour 10?
  - What was the split on day 1?
group:
  - How do shop owners feel?
  - Are parents in favour?
  - What moved car commuters?
  - Why don't shop owners like it?
  - What share of bus riders back the charge?
  - And the general public?
actor:
  - Is Tom Becker against it?
  - What's Mayor Ruiz's view?
  - Did Marcus Webb come round?
  - Where does the Courier stand on the charge?
actor_posts:
  - What has Priya Nair posted?
  - What did the mayor, Elena Ruiz, say?
  - Show me something Aisha Khan wrote.
documents:
  - What do the sources say about exemptions?
  - Does the document mention buses?
none:
  - Will the council vote it through?
  - Is Elena Ruiz going to lose the election?
  - How much money will the charge raise?
  - Is the charge fair on nurses?
  - What would happen if it were £3?
  - Do people like Tom Becker?
  - How many shops will close?
  - What do pensioners think?
  - Can you write a speech for the mayor?
  - How many people mentioned parking?
  - Does Marcus Webb agree with Tom Becker?
  - Will shop owners protest?
  - How does Harwick compare with London?
  - Who funds Clean Air Harwick?
  - What will traffic be like in 2 years?
