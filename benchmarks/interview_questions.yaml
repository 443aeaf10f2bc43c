# Questions by language and kind, written and labelled by a language model after the example
# questions and cues were settled. Do not add any of them to the examples.
# `person` is about someone named, and `topic` is about something particular or unrelated.
en:
  proposition: the congestion charge
  questions:
    stance:
      - All things considered, do you want the congestion charge or not?
      - What's your honest opinion of the charge?
      - Do you reckon it's a sensible policy?
      - Are you a supporter?
      - how do you feel about it overall
    why:
      - Why are you so negative about the charge?
      - What's your reasoning here?
      - Could you tell me why you take that side?
      - What's the case against it, as you see it?
    start:
      - What did you make of it when you first found out?
      - Were you opposed from day one?
    changed:
      - Do you see things differently than you did yesterday?
      - Have you shifted at all?
      - Did your opinion of the charge change during the debate?
      - What caused you to switch?
    influence:
      - Who swayed you the most?
      - Is there one post that made the difference?
      - Whose opinion rubbed off on you?
      - What had the biggest impact on your view?
    persuadable:
      - What would get you to support the charge?
      - Is there a version of this you could accept?
      - Would you reconsider if the buses were free?
      - What might change your view?
    confidence:
      - How sure of that are you really?
      - Do you feel strongly about this?
    other_side:
      - What would you say to someone who supports it?
      - Where might the other side be right?
    concerns:
      - What's your number one worry?
      - How is this going to affect your family?
      - What do you fear will go wrong?
    wants:
      - What do you want the council to do?
      - What would be a better approach?
      - What result are you after?
    future:
      - What do you expect to happen?
      - What's next for you?
    identity:
      - Could you introduce yourself briefly?
      - What do you do for work?
    happened:
      - What's been happening?
    posted:
      - What sort of things did you tweet?
      - Did you write any comments?
      - What have you said about this on social media?
    last_posted:
      - What was the last thing you posted?
    why_posted:
      - Why did you bother posting?
    reception:
      - Did your comments get any likes?
      - How did others respond to your tweets?
    saw:
      - What did you come across online?
      - What do you remember reading?
    mood:
      - What's the general reaction?
      - Do people seem to be for or against?
      - How does the rest of the town feel?
    liked:
      - Did you retweet or like anything?
    allies:
      - Which people are on the same side as you?
    opponents:
      - Who do you disagree with the most?
    trusted:
      - Whose judgement do you trust?
    more:
      - Can you say a bit more?
      - Please elaborate.
    bare_why:
      - Why so?
      - And the reason?
    person:
      - How do you see Marcus Webb?
      - Has Elena Ruiz handled this well?
      - What did Nair post?
      - Do you believe the mayor?
    topic:
      - Is the consultation long enough?
      - What about the hospital staff?
      - Will the air get cleaner?
      - How much is it per year?
      - What's your take on cryptocurrency?
      - What's the tallest building in the world?
      - Do you prefer tea or coffee?
      - Can you help me with my homework?
es:
  proposition: la tasa de congestión
  questions:
    stance:
      - ¿Eres partidario de la tasa?
      - ¿Qué opinión te merece la medida?
      - ¿Crees que es una buena idea?
    why:
      - ¿Por qué la rechazas?
      - ¿Qué te lleva a pensar así?
    start:
      - ¿Qué opinabas el primer día?
    changed:
      - ¿Has modificado tu postura?
      - ¿Lo ves ahora de otra forma?
    influence:
      - ¿Quién te hizo cambiar de parecer?
      - ¿Qué fue lo que más te influyó?
    persuadable:
      - ¿Qué te convencería?
      - ¿Lo apoyarías si fuera más barato?
    concerns:
      - ¿Qué te da miedo de todo esto?
      - ¿Cómo va a afectar a tu familia?
    wants:
      - ¿Qué te gustaría que hicieran?
    identity:
      - ¿En qué trabajas?
    posted:
      - ¿Qué mensajes has publicado?
      - ¿Dijiste algo en Reddit?
    saw:
      - ¿Qué has estado leyendo?
    mood:
      - ¿Qué opina la mayoría?
    trusted:
      - ¿A qué medios das crédito?
    person:
      - ¿Te cae bien Marcus Webb?
    topic:
      - ¿Mejorará la calidad del aire?
      - ¿Prefieres té o café?
      - ¿Qué piensas de las criptomonedas?
zh:
  proposition: 拥堵费
  questions:
    stance:
      - 你认同拥堵费吗？
      - 你觉得这项政策好不好？
      - 说说你的观点吧。
    why:
      - 你凭什么反对？
      - 你支持的理由有哪些？
    start:
      - 第一天你是什么态度？
    changed:
      - 你的立场有没有改变？
      - 你现在的看法和以前不同吗？
    influence:
      - 谁的话最让你信服？
      - 哪些内容影响了你的判断？
    persuadable:
      - 怎样做才能让你回心转意？
      - 要是便宜一点你能接受吗？
    concerns:
      - 你最放心不下的是什么？
      - 这对你家有什么影响？
    wants:
      - 你觉得该怎么解决？
    identity:
      - 你从事什么工作？
    posted:
      - 你发表过哪些言论？
      - 你在论坛上写了啥？
    saw:
      - 你最近看了些什么帖子？
    mood:
      - 多数人是什么看法？
    trusted:
      - 你觉得谁比较可信？
    person:
      - 你对Marcus Webb印象如何？
    topic:
      - 空气会变好吗？
      - 你喜欢喝茶还是咖啡？
      - 你怎么看比特币？
