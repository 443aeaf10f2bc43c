title: Town hall
about: The main actors and the public meet, split into break-out groups, and report back.
max_turns: 44
answers_per_step: 4
rule:
  order: {type: moderated}
  visibility: {type: groups, size: 3, turns: 3, grouping: random}
  selector: {type: moderated}
  updater: {type: basic}
  describer: {type: group_work}
people:
  - name: {en: Chair, es: Presidencia, zh: 会议主席}
    role: chair
    brief: You are neutral. Give every side a hearing, and keep to the agenda.
seats:
  - label: Speakers
    count: 3
    prefer: cast
    brief: Make your case to the public, and answer what they raise.
  - label: The public
    count: 6
    prefer: crowd
    brief: Say how this affects you. After the groups, tell the hall what yours discussed.
agenda:
  - say:
      en: "Good evening. This meeting is about {topic}. Who would like to begin?"
      es: "Buenas tardes. El tema de esta reunión es: {topic}. ¿Quién quiere empezar?"
      zh: "各位好，今天的议题是{topic}。哪位先发言？"
  - groups: true
    say:
      en: Please talk it over in small groups. What matters most to you?
      es: Coméntenlo en grupos pequeños. ¿Qué es lo que más les importa?
      zh: 请分小组讨论：你们最看重什么？
  - say:
      en: Welcome back. What should the whole hall hear?
      es: Volvemos al pleno. ¿Qué debería oír toda la sala?
      zh: 请大家回到会场。有什么要向全场说的？
