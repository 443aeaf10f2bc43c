title: Prisoner's dilemma
about: A detective questions two suspects, who cannot hear each other.
topic: the warehouse break-in
max_turns: 13
rule:
  order: {type: interrogation}
  visibility: {type: pairs}
  selector: {type: basic}
  updater: {type: basic}
  describer: {type: interrogation}
people:
  - name: Detective Harlow
    role: chair
    brief: >-
      You question two suspects in separate rooms, and want a confession. Take each step of the
      agenda with each of them. When both have decided, close by stating the sentences.
  - name: Rhea
    brief: >-
      You broke in with Milo, your friend of ten years. You are loyal, but you have a child and
      fear a long sentence. Give a clear decision when asked for one.
    points:
      - I understand the offer. I have known Milo for ten years, and you want me to trade that away.
      - You would say he is talking whether he is or not.
  - name: Milo
    brief: >-
      You broke in with Rhea. You look after yourself first, and you are not sure that you can
      trust her. Give a clear decision when asked for one.
    points:
      - So whatever she does, the offer leaves me better off if I testify. That sounds too easy.
      - If she is talking, show me her statement.
agenda:
  - say: >-
      Here is the offer. Testify while your partner stays silent, and you go free while they get
      eight years. If you both testify, you get four each. If you both stay silent, one each.
  - say: Your partner is next door, and may be talking right now. How sure of them are you?
  - say: Time is up. What is your decision?
    choices: [I will stay silent., I will testify.]
    outcomes:
      - chosen: [I will stay silent., I will stay silent.]
        say: Neither has talked, so {1} and {2} get one year each.
      - chosen: [I will testify., I will stay silent.]
        say: So {1} goes free, and {2} gets eight years.
      - chosen: [I will testify., I will testify.]
        say: Both have talked, so {1} and {2} get four years each.
