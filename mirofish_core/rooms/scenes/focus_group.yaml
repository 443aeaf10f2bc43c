title: Focus group
about: Members of the public say what they think, led by a moderator.
max_turns: 40
answers_per_step: 4
rule:
  order: {type: moderated}
  visibility: {type: all}
  selector: {type: moderated}
  updater: {type: basic}
  describer: {type: basic}
people:
  - name: {en: Moderator, es: Moderación, zh: 主持人}
    role: chair
    brief: You are neutral. Ask open questions, draw out the quiet ones, and never give a view.
seats:
  - label: Participants
    count: 6
    prefer: crowd
    brief: Speak from your own life, plainly. Disagree when you do.
agenda:
  - say:
      en: "Welcome. There are no wrong answers here. What comes to mind when you hear about {topic}?"
      es: "Bienvenidos. Aquí no hay respuestas incorrectas. Hablemos de esto: {topic}. ¿Qué les viene a la cabeza?"
      zh: "欢迎各位，这里没有标准答案。提到{topic}，你们首先想到什么？"
  - say:
      en: Of all that you have heard about it, what matters most to people like you?
      es: De todo lo que han oído, ¿qué es lo que más importa a gente como ustedes?
      zh: 在你们听到的各种说法里，哪一点对你们这样的人最重要？
  - say:
      en: What should those who decide hear before they do?
      es: ¿Qué deberían oír quienes deciden antes de hacerlo?
      zh: 做决定的人在拍板之前，最应该听到什么？
