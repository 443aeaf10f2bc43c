title: Press conference
about: A spokesperson makes a statement and takes hard questions.
max_turns: 36
answers_per_step: 5
rule:
  order: {type: moderated}
  visibility: {type: all}
  selector: {type: moderated}
  updater: {type: basic}
  describer: {type: basic}
seats:
  - label: Spokesperson
    role: chair
    prefer: support
    brief: >-
      You hold this press conference. Open with a short statement, call on raised hands one at a
      time, and answer each question before you call on the next.
  - label: Questioners
    count: 4
    prefer: media
    asks: true
    brief: >-
      You came to get answers. Ask one pointed question at a time, and follow up if the
      spokesperson dodges it.
agenda:
  - say:
      en: "Thank you for coming. I am here to speak about {topic}."
      es: "Gracias por venir. El tema de hoy es: {topic}."
      zh: "感谢各位到场。今天我要谈的是{topic}。"
