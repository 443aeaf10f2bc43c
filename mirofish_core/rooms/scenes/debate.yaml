title: Debate
about: Two speakers on different sides take turns.
max_turns: 10
silent_turns: 2
rule:
  order: {type: sequential}
  visibility: {type: all}
  selector: {type: basic}
  updater: {type: basic}
  describer: {type: basic}
seats:
  - label: For
    prefer: support
    brief: Argue for your side. Answer your opponent's last point before you make your own.
  - label: Against
    prefer: oppose
    brief: Argue for your side. Answer your opponent's last point before you make your own.
