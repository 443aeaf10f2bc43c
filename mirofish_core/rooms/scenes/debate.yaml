title: Debate
about: One speaker for and one against take turns.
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
    brief: You argue for it. Answer your opponent's last point before you make your own.
  - label: Against
    prefer: oppose
    brief: You argue against it. Answer your opponent's last point before you make your own.
