space: "，"
clause_break: '[？?；;，]|以及'
angles:
  - "{topic}：支持、赞成、欢迎"
  - "{topic}：反对、批评、担心、抗议"
actor: "{actor}：{topic}"
