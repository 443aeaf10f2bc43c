# `asked` is how each question is offered. `examples` teach the matcher other wordings, with the
# stand-ins in place of names. Those under `other` are near misses that must get no answer.

stand_ins: {subject: the plan, actor: Alex, group: locals}

asked:
  outcome: What is the result?
  trust: How far can I trust this?
  action: What should I do?
  why: Which arguments moved people?
  who: How do the groups differ?
  changed: How many people changed their mind?
  risks: What are the risks?
  next: What could happen next?
  when: When did opinion turn?
  actors: Which side is each named actor on?
  voices: Who had the most influence?
  posts: Which posts drew the most response?
  reach: How many people saw the story?
  volume: How much did people post, and when?
  platforms: How did the platforms differ?
  options: Which of the compared options did best?
  hearings: What did the surveys and rooms find?
  limits: What is assumed, and who is missing?
  hour: Where did opinion stand at hour {hour}?
  group_hour: Where did {group} stand at hour {hour}?
  group: How did {group} react?
  actor: Where does {actor} stand?
  actor_posts: What did {actor} post?

examples:
  outcome: [Summarise the results, What is the bottom line, How did the public react, How did people react to the plan, How many support the plan, What percentage is against it, What share of people are in favour at the end, Which side is ahead, Who wins, Who will win, Is the public for or against, What is the final level of support, How many are undecided, Did support go up or down, How much did opposition change, Is the plan popular, What was the outcome, Give me the headline, What do people think of the plan overall, How many people oppose it]
  trust: [How reliable is this, How sure are you, How accurate are these figures, Can I rely on the result, What is the margin of error, How confident should I be, Is this a real prediction, How uncertain is the answer, Should I believe these numbers, Could the result be wrong, How big is the error, Is this trustworthy]
  action: [What should we do, What do you recommend, What is your advice, How should we respond, How can we win more support, What should our next move be, How do we turn this around, What can be done to reduce opposition, What would you do in our place, Any recommendations, Where should we focus our effort, What should we address first]
  why: [Why did opinion move, Why did people change their minds, What was the strongest argument, Which argument was most persuasive, What convinced people, What is the best argument against the plan, What is the best case in favour, Why are people against it, Why do people support the plan, What are the main objections, What drove the change, Which points worked best, What turned people against the plan, What were the main arguments, Which message was most effective]
  who: [Which group is most opposed, Which groups support the plan, Who among the public is against it, Break it down by group, Show the results by segment, Which segment moved most, Which part of the public likes it best, How does opinion vary between groups, Which audience is hardest to win, Where is support strongest, Where is opposition concentrated, Which groups changed the most]
  changed: [How many changed their minds, How many people switched sides, What share of people changed their view, Did anyone change their mind, How many were persuaded, Who switched to what, How many flipped, What percentage moved from one side to the other, How many supporters became opponents, How many of the undecided made up their minds, Did many people change position, Count the people who changed sides]
  risks: [What are the main risks, What could go wrong, What should we worry about, What should I watch out for, Are there any dangers, What are the threats, Any red flags, What is the biggest risk to the plan, Where are we vulnerable, Did anything backfire, What are the warning signs, Is there a risk of a backlash]
  next: [What happens next, What are the likely next steps, What developments should we expect, What will the actors do next, What is likely to follow, What might happen after this, Which developments took place, What are the early signs to look for, How might this escalate, What comes next, What new events could occur]
  when: [What was the turning point, When did support change, When did the lead change, How did it unfold, Give me a timeline, How did opinion develop over time, At what point did things shift, When did people turn against the plan, What were the key moments, Walk me through the run, How quickly did opinion move, What happened during the simulation]
  actors: [Who is for and who is against, Which actors oppose the plan, Who supports the plan, Who is against it, Which stakeholders back it, List the supporters and opponents, Where do the key players stand, Who are our allies, Who are the main opponents, Did any of the cast change sides, Which organisations are in favour, Who opposes it]
  voices: [Who was most influential, Who moved opinion the most, Who were the key influencers, Whose voice mattered most, Who drove the conversation, Which actor had the biggest impact, Who persuaded the most people, Who was the most persuasive speaker, Which accounts had the most effect, Who shaped the debate]
  posts: [What was the most popular post, Which post went viral, Show me the top posts, Which post got the most likes, What was shared the most, Which tweet got the most engagement, What was the most reposted message, Which posts got the most replies, Give me some examples of posts, What was the biggest post]
  reach: [What was the reach, How far did the story spread, How many people heard about it, What share of the public saw a post, How many were exposed to the news, Did everyone hear about the plan, How widely was it seen, What percentage is aware of it, How many never saw anything, How big was the audience]
  volume: [How many posts were there, When was the conversation busiest, When did activity peak, Did attention fade, How much discussion was there, What was the total number of posts, When did interest die down, How active was the debate, What was the peak hour, Was there a lot of buzz, How long did people keep talking]
  platforms: [Was Reddit different, Compare Twitter and Reddit, Which platform was more hostile, Did Twitter react differently from Reddit, What happened on Reddit, How was it on Twitter, Which platform had more posts, Is there a difference between the platforms, Which platform is more supportive, Break it down by platform]
  options: [Which option is best, Which response worked best, What did the comparison show, Which statement won, How do the options compare, Which alternative performed best, Was there a clear winner among the options, What is the verdict of the comparison, Which of the tested messages should we use, Did any option beat silence]
  hearings: [What did the survey say, Show the survey results, What happened in the town hall, What came out of the focus group, What was said at the press conference, Summarise the rooms, What did the survey find, How did the meeting go, What were the answers to the survey]
  limits: [What are the limitations, What are the assumptions, Who is missing, Who was left out, What are the caveats, Where do the starting figures come from, What does the simulation not cover, What did you assume, Which voices are not represented, What is this based on, What were the starting opinions]
  hour: [What percentage supports it at hour 24, How many were against the plan at hour 24, What was support after 24 hours, Where did opinion stand at hour 24, What was the split after day 24, How much opposition was there by hour 24, What share was undecided at hour 24, What did people think 24 hours in, Support at hour 24, Who was ahead at hour 24, What did locals think at hour 24, How many locals were in favour after 24 hours]
  group: [How did locals react, What do locals think, Are locals for or against the plan, What about locals, Why did locals move, How many locals support it, What percentage of locals oppose the plan, Did locals change their minds, What persuaded locals, Which argument worked with locals, Where do locals stand, How do locals feel about it, Why are locals against it, Tell me about locals]
  actor: [Where does Alex stand, Is Alex for or against the plan, What is Alex's position, Does Alex support it, Which side is Alex on, Did Alex change their mind, What does Alex think of the plan, Is Alex opposed, What is the stance of Alex, Did Alex switch sides, How does Alex feel about it, Tell me about Alex]
  actor_posts: [What did Alex post, What did Alex say, Show me Alex's posts, What did Alex tweet, What was Alex's most effective post, Did Alex post anything, Quote Alex, What has Alex been saying, What did Alex write in the simulation, What were Alex's messages, What did Alex argue]
  documents: [What do the documents say about the cost, What does the source say about jobs, Find the passage about the vote, What does the article say about Alex, Is the deadline mentioned in the documents, Search the sources for safety, What do the source documents say about locals, According to the documents what is planned, Where in the text is the price mentioned, What does the memo say about the plan, Quote the documents on funding]
  other:
    - Will the plan go ahead
    - Will the plan be scrapped
    - Is the plan a good idea
    - Is the plan legal
    - Is the plan bad for the poor
    - How much will the plan cost
    - When does the plan start
    - Who proposed the plan
    - Who pays for the plan
    - Why was the plan proposed
    - What is the plan
    - How will the plan affect the economy
    - What if we cancelled the plan
    - What if the price were lower
    - What would happen if we apologised
    - Should we apologise
    - Should Alex resign
    - Will Alex resign
    - Will Alex be sued
    - Will Alex survive this
    - Who is Alex
    - How old is Alex
    - Where is Alex based
    - Is Alex lying
    - Why did Alex do it
    - Do people trust Alex
    - What do people think of Alex
    - Who attacked Alex
    - Who replied to Alex
    - How many followers does Alex have
    - How many times did Alex post
    - What should Alex say
    - Will Alex's share price fall
    - How will sales be affected
    - Will people boycott it
    - How many people will stop buying
    - How many people will protest
    - How many people were hurt
    - How many people live there
    - How many jobs will be lost
    - How many locals are there
    - Will locals move away
    - Will locals go on strike
    - How much will locals pay
    - What should we say to locals
    - What do women think
    - What do young people think
    - How did older voters react
    - What do people think about the police
    - What do people say about safety
    - How many posts mention the price
    - How many posts were there at hour 24
    - What did Alex say at hour 24
    - Who posted at hour 24
    - What will support be next year
    - What will opinion be in 24 months
    - What does the press think
    - Were there any bots
    - Which hashtags were trending
    - What emotions did people feel
    - What happened on Facebook
    - How does this compare with last year
    - How does the simulation work
    - Which model wrote this
    - How do I export the report
    - Write a press release
    - Draft a tweet for us
    - Translate this into French
    - Make it shorter
    - Why
    - And then
    - Tell me more
    - Hello
    - Thanks
    - What is the weather like
    - What is the capital of France
