baseline: 保持沉默
leak: 遭到泄露
disclosure: 主动披露
at_hour: "{name}，第 {hour} 小时"
and: 和
concerns: 此事
drafts:
  道歉: 我们深表歉意。我们听到了大家对{concerns}的担忧，并将作出改变，妥善解决。
  反驳: 这些批评并不属实。有关{concerns}的说法没有事实依据，我们坚持原有立场。
