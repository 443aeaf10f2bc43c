# Questions by language and kind, written and labelled by a language model after the example
# questions and cues were settled. Do not add any of them to the examples.
# `person` is about someone named, and `topic` is about something particular or unrelated.
en:
  proposition: the congestion charge
  questions:
    stance:
      - Would you say you're a fan of the congestion charge?
      - In a sentence, what's your position here?
      - is the charge good or bad
      - Do you welcome the council's decision?
      - How do you feel about this proposal?
    why:
      - Can you explain why you're so against the charge?
      - What leads you to that opinion?
      - What's the main thing that puts you off it?
      - why do u oppose it
    start:
      - How did you feel on hearing the news for the first time?
      - Did you already have a view when this started?
    changed:
      - Is that what you've always thought?
      - Has the discussion moved you at all?
      - At what point did you switch?
      - How has your stance changed over the last three days?
    influence:
      - Who had the biggest hand in shaping your view?
      - Was anyone particularly convincing?
      - Which argument did you find hardest to ignore?
      - What influenced you the most?
    persuadable:
      - What would have to happen for you to back it?
      - Suppose residents were exempt, would that help?
      - What could the council say to win your support?
      - Is there any chance you'll come around?
    confidence:
      - Are you absolutely certain about that?
      - How deeply held is this view?
    other_side:
      - What's the strongest point your opponents make?
      - Can you understand why others disagree with you?
    concerns:
      - What's the biggest downside for you?
      - Is there anything that makes you uneasy?
      - How would your daily life be affected?
    wants:
      - What would you ask the council to do?
      - What would a fair solution look like?
      - What are you campaigning for?
    future:
      - What do you think happens now?
      - Will you keep fighting?
    identity:
      - Sorry, who is this?
      - Give me a short bio.
    happened:
      - Can you recap the events for me?
    posted:
      - What did you write on Reddit?
      - Have you commented on this at all?
      - List the things you posted.
    last_posted:
      - What's your latest post?
    why_posted:
      - Why did you feel the need to post?
    reception:
      - Did people agree with your posts?
      - Which of your tweets got the most likes?
    saw:
      - What have you been reading lately about this?
      - Which posts stuck in your mind?
    mood:
      - How are people taking it?
      - Is the town behind the charge?
      - What's the prevailing opinion on Twitter?
    liked:
      - Whose posts did you retweet?
    allies:
      - Who else feels the way you do?
    opponents:
      - Who do you clash with most?
    trusted:
      - Who do you turn to for reliable information?
    more:
      - Can you be more specific?
      - Carry on.
    bare_why:
      - Oh, why's that?
      - Explain.
    person:
      - What's your opinion of Priya Nair?
      - Is Ruiz doing a good job?
      - Did Marcus Webb influence you?
      - How do you feel about the mayor?
    topic:
      - What have you heard about the outer villages?
      - Will it really cut traffic?
      - Do disabled drivers have to pay?
      - Where will the money raised go?
      - What's your view on nuclear power?
      - Can you recommend a good restaurant?
      - How tall is Mount Everest?
      - Do you play any instruments?
es:
  proposition: la tasa de congestión
  questions:
    stance:
      - ¿Ves con buenos ojos la tasa?
      - ¿Qué te parece todo esto?
      - ¿Respaldas la tasa de congestión?
    why:
      - ¿Por qué no te gusta la medida?
      - ¿Qué argumentos tienes?
    start:
      - ¿Cómo reaccionaste al conocer la noticia?
    changed:
      - ¿Tu postura es distinta ahora?
      - ¿En qué momento cambiaste de bando?
    influence:
      - ¿Quién te ha influido más?
      - ¿Hubo algún mensaje que te convenciera?
    persuadable:
      - ¿Qué tendrían que ofrecerte para aceptarla?
      - ¿Cambiarías de opinión si bajaran el precio?
    concerns:
      - ¿Cuál es tu mayor temor?
      - ¿Qué consecuencias tiene para ti?
    wants:
      - ¿Qué le pedirías al ayuntamiento?
    identity:
      - ¿Con quién hablo?
    posted:
      - ¿Qué has puesto en Twitter?
      - ¿Escribiste algún comentario?
    saw:
      - ¿Qué publicaciones has visto?
    mood:
      - ¿Cómo se lo está tomando la gente?
    trusted:
      - ¿De quién te fías?
    person:
      - ¿Qué piensas de Elena Ruiz?
    topic:
      - ¿Habrá más autobuses?
      - ¿Cuál es tu película preferida?
      - ¿Qué opinas de la energía nuclear?
zh:
  proposition: 拥堵费
  questions:
    stance:
      - 你对这件事持什么态度？
      - 拥堵费是好事还是坏事？
      - 你赞不赞成？
    why:
      - 你为何不赞成？
      - 你这样认为有什么根据？
    start:
      - 消息刚出来的时候你怎么想？
    changed:
      - 这几天你的想法变过吗？
      - 你后来改主意了没有？
    influence:
      - 谁的观点最能影响你？
      - 是哪篇帖子让你下定决心的？
    persuadable:
      - 怎么样你才肯支持？
      - 如果降价你会改变看法吗？
    concerns:
      - 你最怕的是什么？
      - 这会给你带来什么麻烦？
    wants:
      - 你希望政府做些什么？
    identity:
      - 请问您是哪位？
    posted:
      - 你在推特上发表过什么？
      - 你留过言吗？
    saw:
      - 你都刷到了哪些帖子？
    mood:
      - 网友们是什么反应？
    trusted:
      - 你最相信谁的话？
    person:
      - 你觉得Elena Ruiz怎么样？
    topic:
      - 公交车会增加吗？
      - 你最爱看哪部电影？
      - 你怎么看核电？
