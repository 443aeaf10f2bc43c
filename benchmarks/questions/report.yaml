# Questions to the report's chat about the tests' sample town, by the kinds of answer that fit.
# They are model-written and model-labelled. Nothing was tuned on them.

outcome:
- Bottom line - are we winning?
- What's the overall picture?
- What percent of people are opposed?
- How popular is the congestion charge in the end?
- Are more people for it or against it?
- Quick summary please
- Has opposition gone up?
- How many remain undecided at the end?
trust limits:
- How believable is all this?
- What's the error bar on that?
- Could these results be misleading?
- What did you have to assume?
- Which people aren't represented?
- What are the shortcomings here?
action:
- So what do we do?
- How should the council react?
- What can we do to get more backing?
- Any advice?
why:
- Why are so many people opposed?
- What's the number one objection?
- Which arguments were the most convincing?
- What made people support it?
- What is it people don't like?
- What's the strongest case for the charge?
who:
- Which groups are on our side?
- Who in the population hates it most?
- Show me a breakdown by audience.
- Which group shifted the furthest?
- Are there big differences between groups?
changed:
- How many people ended up switching sides?
- Did the debate change any minds?
- What share of people flipped?
- How many undecideds picked a side?
risks:
- What's the main threat?
- What might go wrong for the council?
- Are there warning signs I should know about?
- What should keep me up at night?
next:
- What do you expect to happen next?
- What are the opponents likely to do?
- How could the situation develop?
when:
- At what point did support drop?
- Talk me through how it played out.
- When did the biggest change happen?
- Did opinion change gradually or suddenly?
actors:
- Which organisations oppose the charge?
- Who's in the pro camp?
- Who are the main supporters?
- Who's against?
voices:
- Which person was the most influential?
- Who did the most to shift opinion?
- Who are the influencers here?
posts:
- What was the most shared tweet?
- Which posts took off?
- Can I see the top posts?
reach:
- What proportion of the town saw it?
- How widely did the news spread?
volume:
- How many messages were posted overall?
- When did the conversation peak?
- Did the discussion fizzle out?
platforms:
- How did Reddit differ from Twitter?
- Which platform was more positive?
options:
- Which of the responses we tested works best?
- What did comparing the options tell us?
hearings:
- What came out of the survey?
- What did people say in the focus group?
hour:
- What was the support level at hour 48?
- How many were opposed after 6 hours?
- Show opinion at hour 12.
- Where did shop owners stand after day 2?
- Who was winning at hour 3?
group:
- What do bus riders think of it?
- Are car commuters against the charge?
- How have parents responded?
- Why are shop owners opposed?
- What's the support among the general public?
- Did parents shift at all?
actor:
- Is Marcus Webb for or against?
- What position does Priya Nair take?
- Did Aisha Khan change her mind?
- Does Clean Air Harwick support the charge?
actor_posts:
- What was Tom Becker saying?
- Show me Elena Ruiz's tweets.
- What did the HTA post?
documents:
- What do the documents say about hospital staff?
- Is parking mentioned anywhere in the sources?
none:
- Will the charge be cancelled?
- Should Ruiz step down?
- How many cars will it take off the road?
- Is the charge bad for the poor?
- What if we exempt nurses?
- What do people think of Elena Ruiz?
- How many people will switch to the bus?
- What do taxi drivers think?
- Draft an apology.
- Which posts mention air quality?
- Who does Tom Becker follow?
- Will parents vote for the mayor?
- What happened in Stockholm?
- When does the charge come in?
- How many people are in the simulation?
