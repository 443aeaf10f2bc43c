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
  outcome: [
    Summarise the results, What is the bottom line, How did the public react,
    How did people react to the plan, How many support the plan, What percentage is against it,
    What share of people are in favour at the end, Which side is ahead, Who wins, Who will win,
    Is the public for or against, What is the final level of support, How many are undecided,
    Did support go up or down, How much did opposition change, Is the plan popular,
    What was the outcome, Give me the headline, What do people think of the plan overall,
    How many people oppose it, What is the verdict, What are the key findings,
    What is the main takeaway, Sum it up, TL;DR, What are the final figures,
    How many are in favor of it, What proportion backs the plan, Do most people want the plan,
    Is there a majority for it, How did it end, Where did opinion end up,
    What is the approval rate, Did the plan win or lose ground, Is support growing or shrinking,
    What is the overall sentiment, How was the plan received, Which option is in the lead,
    What does the public prefer, How big is the opposition, How close is it,
    Does the public like it,
  ]
  trust: [
    How reliable is this, How sure are you, How accurate are these figures,
    Can I rely on the result, What is the margin of error, How confident should I be,
    Is this a real prediction, How uncertain is the answer, Should I believe these numbers,
    Could the result be wrong, How big is the error, Is this trustworthy, How solid is this,
    How much confidence do you have, What is the confidence interval,
    How seriously should I take this, Can I show these numbers to a client,
    How robust is the finding, Is it statistically significant, How good is the evidence,
    Would it come out the same again, How far off could you be, Can I trust the report,
    Is this just a guess,
  ]
  action: [
    What should we do, What do you recommend, What is your advice, How should we respond,
    How can we win more support, What should our next move be, How do we turn this around,
    What can be done to reduce opposition, What would you do in our place, Any recommendations,
    Where should we focus our effort, What should we address first, What do you suggest,
    What would you advise, What is the best strategy, What are the next steps for us,
    What should our priority be, How do we get people on board,
    How can we convince the opponents, What should the client do, Give me three recommendations,
    What is the best course of action, How can we limit the damage, What action should we take,
    How do we improve support,
  ]
  why: [
    Why did opinion move, Why did people change their minds, What was the strongest argument,
    Which argument was most persuasive, What convinced people,
    What is the best argument against the plan, What is the best case in favour,
    Why are people against it, Why do people support the plan, What are the main objections,
    What drove the change, Which points worked best, What turned people against the plan,
    What were the main arguments, Which message was most effective, What is driving opposition,
    What is behind the support, What are the reasons people give,
    What do opponents complain about, What are people worried about, What are the main concerns,
    Which talking points resonated, Which argument hurt most, What arguments did opponents make,
    What are the arguments in favour, Why did support fall, Why did opposition grow,
    What caused the shift, What won people over, Which criticism stuck, What explains the result,
    Which claims had the most effect,
  ]
  who: [
    Which group is most opposed, Which groups support the plan,
    Who among the public is against it, Break it down by group, Show the results by segment,
    Which segment moved most, Which part of the public likes it best,
    How does opinion vary between groups, Which audience is hardest to win,
    Where is support strongest, Where is opposition concentrated, Which groups changed the most,
    Which demographics are against it, Which groups are most hostile,
    Which group is most in favour, Compare the groups, How do the segments differ,
    Which audiences like the plan, Which groups are undecided, Which group is most divided,
    What kind of people oppose it, What types of people support it, Which community is angriest,
    Give me support for each group, Which group is the problem, Which groups can be won over,
  ]
  changed: [
    How many changed their minds, How many people switched sides,
    What share of people changed their view, Did anyone change their mind,
    How many were persuaded, Who switched to what, How many flipped,
    What percentage moved from one side to the other, How many supporters became opponents,
    How many of the undecided made up their minds, Did many people change position,
    Count the people who changed sides, How many switched, How many people were won over,
    How many people moved, What proportion changed sides, Did people change their minds,
    How many were converted, How many turned against it, How many came round, Did anybody switch,
    How many minds were changed, Where did the switchers go,
    What percentage changed their opinion,
  ]
  risks: [
    What are the main risks, What could go wrong, What should we worry about,
    What should I watch out for, Are there any dangers, What are the threats, Any red flags,
    What is the biggest risk to the plan, Where are we vulnerable, Did anything backfire,
    What are the warning signs, Is there a risk of a backlash, What are the dangers,
    What should concern us, Is there anything to worry about, What should we monitor,
    What should we look out for, Where might this go badly, What is the worst case,
    What are our weak points, What are the pitfalls, What problems should we expect,
    How could this hurt us, List the risks, What is the downside,
  ]
  next: [
    What happens next, What are the likely next steps, What developments should we expect,
    What will the actors do next, What is likely to follow, What might happen after this,
    Which developments took place, What are the early signs to look for, How might this escalate,
    What comes next, What new events could occur, What will happen now,
    What is going to happen next, What should we expect next, What will the other side do,
    What might opponents do, What are the possible developments, Where is this heading,
    What is the likely next move, What might come in the next few days,
    What steps might they take, Which scenarios should we prepare for, What is the outlook,
  ]
  when: [
    What was the turning point, When did support change, When did the lead change,
    How did it unfold, Give me a timeline, How did opinion develop over time,
    At what point did things shift, When did people turn against the plan,
    What were the key moments, Walk me through the run, How quickly did opinion move,
    What happened during the simulation, When did it turn, Was there a turning point,
    When was the biggest shift, When did sentiment change, When did the tide turn,
    How did support evolve, What was the trend over time, In which hour did things change,
    When did opposition start to grow, What was the sequence of events,
    Describe the course of the debate, How did the mood change over the days,
  ]
  actors: [
    Who is for and who is against, Which actors oppose the plan, Who supports the plan,
    Who is against it, Which stakeholders back it, List the supporters and opponents,
    Where do the key players stand, Who are our allies, Who are the main opponents,
    Did any of the cast change sides, Which organisations are in favour, Who opposes it,
    Who backs the plan, Who is in favour, Who are the supporters, Who are the opponents,
    Who criticises it, Who is fighting the plan, Which politicians support it,
    Which named people are against it, Who is with us and who is against us,
    What are the stakeholders' positions, Which side is each actor on, Who is campaigning for it,
    Name the opponents,
  ]
  voices: [
    Who was most influential, Who moved opinion the most, Who were the key influencers,
    Whose voice mattered most, Who drove the conversation, Which actor had the biggest impact,
    Who persuaded the most people, Who was the most persuasive speaker,
    Which accounts had the most effect, Who shaped the debate, Who had the biggest influence,
    Who mattered most, Who are the opinion leaders, Who were the loudest voices,
    Who swayed people, Whose messages had most impact, Who was most effective,
    Who are the most powerful voices, Who did people listen to,
    Which individuals made a difference, Who led the discussion,
  ]
  posts: [
    What was the most popular post, Which post went viral, Show me the top posts,
    Which post got the most likes, What was shared the most, Which tweet got the most engagement,
    What was the most reposted message, Which posts got the most replies,
    Give me some examples of posts, What was the biggest post, Which posts did best,
    What got the most attention, Did anything go viral, What are the most liked posts,
    Which message spread furthest, What was the top tweet, Show the most shared posts,
    Which post had the most reactions, What was trending, Show me some posts,
  ]
  reach: [
    What was the reach, How far did the story spread, How many people heard about it,
    What share of the public saw a post, How many were exposed to the news,
    Did everyone hear about the plan, How widely was it seen, What percentage is aware of it,
    How many never saw anything, How big was the audience, How many people did it reach,
    How many saw it, How many people know about it, What share missed the story,
    How well known did it become, How many people noticed, What was the awareness,
    How much of the public was reached, Did the news get around,
  ]
  volume: [
    How many posts were there, When was the conversation busiest, When did activity peak,
    Did attention fade, How much discussion was there, What was the total number of posts,
    When did interest die down, How active was the debate, What was the peak hour,
    Was there a lot of buzz, How long did people keep talking, How many posts were made,
    How many tweets were there, How much chatter was there, When was the peak,
    When were people posting most, Did the story die down, Did interest last,
    How loud did it get, What was the volume of posts, When did it go quiet,
    How much activity was there,
  ]
  platforms: [
    Was Reddit different, Compare Twitter and Reddit, Which platform was more hostile,
    Did Twitter react differently from Reddit, What happened on Reddit, How was it on Twitter,
    Which platform had more posts, Is there a difference between the platforms,
    Which platform is more supportive, Break it down by platform, Twitter versus Reddit,
    Was Twitter more negative than Reddit, Did the sites differ, How did Reddit compare,
    Which network was friendlier, Where was the debate harsher, Did opinion differ by platform,
    Which social network matters more, Were Reddit users more supportive,
  ]
  options: [
    Which option is best, Which response worked best, What did the comparison show,
    Which statement won, How do the options compare, Which alternative performed best,
    Was there a clear winner among the options, What is the verdict of the comparison,
    Which of the tested messages should we use, Did any option beat silence, Which option won,
    Which of my options did best, What was the result of the comparison,
    Which response should we pick, Which version performed better,
    Which tested statement is strongest, Is there a winning option, How did the alternatives do,
    Rank the options, Which scenario came out best,
  ]
  hearings: [
    What did the survey say, Show the survey results, What happened in the town hall,
    What came out of the focus group, What was said at the press conference, Summarise the rooms,
    What did the survey find, How did the meeting go, What were the answers to the survey,
    What were the survey findings, What did the poll we ran show, Summarise the survey,
    How did the focus group react, What happened at the press conference,
    What was discussed in the room, What did respondents say, Summarise the town hall,
  ]
  limits: [
    What are the limitations, What are the assumptions, Who is missing, Who was left out,
    What are the caveats, Where do the starting figures come from,
    What does the simulation not cover, What did you assume, Which voices are not represented,
    What is this based on, What were the starting opinions,
    What are the weaknesses of this study, What does it leave out,
    What is not taken into account, Is anyone missing, Which assumptions did you make,
    What are the blind spots, What data did you use, Which stakeholders are not included,
    What inputs went in, Where do the numbers come from, What are the limits,
  ]
  hour: [
    What percentage supports it at hour 24, How many were against the plan at hour 24,
    What was support after 24 hours, Where did opinion stand at hour 24,
    What was the split after day 24, How much opposition was there by hour 24,
    What share was undecided at hour 24, What did people think 24 hours in, Support at hour 24,
    Who was ahead at hour 24, What did locals think at hour 24,
    How many locals were in favour after 24 hours, How did things stand after 24 hours,
    What was opposition at hour 24, What were the numbers at hour 24,
    How many supported the plan on day 24, What was the situation at the end of day 24,
    Give me the figures for hour 24, What was the mood at 24 hours,
    What share backed it by hour 24, Where were locals at hour 24,
    What was support among locals on day 24,
  ]
  group: [
    How did locals react, What do locals think, Are locals for or against the plan,
    What about locals, Why did locals move, How many locals support it,
    What percentage of locals oppose the plan, Did locals change their minds,
    What persuaded locals, Which argument worked with locals, Where do locals stand,
    How do locals feel about it, Why are locals against it, Tell me about locals, And locals,
    How do locals see it, What is the view among locals, Do locals back the plan,
    Are locals opposed, Do locals like it, How supportive are locals,
    What share of locals is in favour, What is support among locals,
    Why do locals dislike the plan, What convinced locals, What worries locals,
    How did locals' opinion change, What was the reaction of locals,
    What did the locals make of it, Did locals turn against it,
  ]
  actor: [
    Where does Alex stand, Is Alex for or against the plan, What is Alex's position,
    Does Alex support it, Which side is Alex on, Did Alex change their mind,
    What does Alex think of the plan, Is Alex opposed, What is the stance of Alex,
    Did Alex switch sides, How does Alex feel about it, Tell me about Alex, What is Alex's view,
    Is Alex in favour, Is Alex against the plan, Does Alex back the plan,
    What is Alex's opinion of it, Where did Alex end up, Is Alex on our side, Was Alex persuaded,
    Where does the Alex stand on the plan, Has Alex's position changed, Is Alex a supporter,
    How did Alex react, What about Alex,
  ]
  actor_posts: [
    What did Alex post, What did Alex say, Show me Alex's posts, What did Alex tweet,
    What was Alex's most effective post, Did Alex post anything, Quote Alex,
    What has Alex been saying, What did Alex write in the simulation, What were Alex's messages,
    What did Alex argue, What has Alex posted, What did Alex write, Show me what Alex said,
    Give me a quote from Alex, What were Alex's best posts, What did Alex say about the plan,
    What points did Alex make, Did Alex say anything, Show a post by Alex,
    What did the Alex publish,
  ]
  documents: [
    What do the documents say about the cost, What does the source say about jobs,
    Find the passage about the vote, What does the article say about Alex,
    Is the deadline mentioned in the documents, Search the sources for safety,
    What do the source documents say about locals, According to the documents what is planned,
    Where in the text is the price mentioned, What does the memo say about the plan,
    Quote the documents on funding, Do the documents mention schools,
    Does the article say anything about money, What do the sources tell us about timing,
    Is there anything in the files about staff, What did the original text say about the law,
    Look up pollution in the documents, What does the brief say about the budget,
  ]
  other: [
    How many support Alex, How many people are against Alex, What percentage backs Alex,
    Why are people against Alex, Who supports Alex, How did people react to Alex,
    Which groups oppose Alex, What should Alex do, What are the risks for Alex,
    Will the plan go ahead, Will the plan be scrapped, Is the plan a good idea,
    Is the plan legal, Is the plan bad for the poor, How much will the plan cost,
    When does the plan start, Who proposed the plan, Who pays for the plan,
    Why was the plan proposed, What is the plan, How will the plan affect the economy,
    What if we cancelled the plan, What if the price were lower,
    What would happen if we apologised, Should we apologise, Should Alex resign,
    Will Alex resign, Will Alex be sued, Will Alex survive this, Who is Alex, How old is Alex,
    Where is Alex based, Is Alex lying, Why did Alex do it, Do people trust Alex,
    What do people think of Alex, Who attacked Alex, Who replied to Alex,
    How many followers does Alex have, How many times did Alex post, What should Alex say,
    Will Alex's share price fall, How will sales be affected, Will people boycott it,
    How many people will stop buying, How many people will protest, How many people were hurt,
    How many people live there, How many jobs will be lost, How many locals are there,
    Will locals move away, Will locals go on strike, How much will locals pay,
    What should we say to locals, What do women think, What do young people think,
    How did older voters react, What do people think about the police,
    What do people say about safety, How many posts mention the price,
    How many posts were there at hour 24, What did Alex say at hour 24, Who posted at hour 24,
    What will support be next year, What will opinion be in 24 months, What does the press think,
    Were there any bots, Which hashtags were trending, What emotions did people feel,
    What happened on Facebook, How does this compare with last year,
    How does the simulation work, Which model wrote this, How do I export the report,
    Write a press release, Draft a tweet for us, Translate this into French, Make it shorter,
    Why, And then, Tell me more, Hello, Thanks, What is the weather like,
    What is the capital of France, Will it pass, Will the government back down,
    Will Alex win the case, Will Alex keep the job, Is the plan fair,
    Is the plan good for business, Does the plan work, How much revenue will it bring,
    How many firms will go bust, How many customers will we lose, How many people complained,
    How many people talked about tax, What do students think, What do voters in the north think,
    How do teachers feel, Are farmers against it, What do people think of the mayor,
    Is Alex popular, Who does Alex work for, Who are Alex's allies, Who agrees with Alex,
    What will Alex do, Why is Alex angry, What happens if Alex stays silent, What if it leaks,
    What happens if we delay, What would change their minds, Will locals accept a discount,
    Would locals vote for us, Do locals trust the council, How does it compare with other cities,
    Who is to blame, Who benefits from the plan, Who loses out, When is the vote,
    When will it end, What does it cost, What are the health effects, Which newspaper covered it,
    Which politician is honest, What did the police say, Can you make a chart, Write a speech,
    How long did this take to run,
  ]
