space: "，"
clause_break: '[？?；;，]|以及'
angles:
  - "{topic}：支持、赞成、欢迎"
  - "{topic}：反对、批评、担心、抗议"
actor: "{actor}：{topic}"
sides: {support: 支持, neutral: 观望, oppose: 反对}
memory:
  frame: "模拟，{platform}，第{hour}小时：{what}"
  posted: "{who}发帖：“{quote}”（{likes}个赞，{replies}条回复）。"
  answered: "{who}回复{whom}：“{quote}”（{likes}个赞，{replies}条回复）。"
  reposted: "{who}转发了{whom}的帖子。"
  followed: "{who}关注了{whom}。"
  muted: "{who}屏蔽了{whom}。"
  turned: "{who}对{proposition}的立场由{before}转为{after}。"
  gained: "在{who}中，{proposition}上升了{points:.1f}个百分点。"
  lost: "在{who}中，{proposition}下降了{points:.1f}个百分点。"
