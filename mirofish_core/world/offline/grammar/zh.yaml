# See en.yaml.
names_a_stake: 0.8
article: '^(?!)'
vague: "情况|问题|事情|方面|时候|东西|方案|措施|决定|消息|记者|教授|经理|局长|市长"
before_a_name: "$^"
the_company: 该公司|这家公司
full_stop: "。"
shortest: 8
connectives: "^(?:但是|但|而且|而|并且|此外|另外|同时|不过|因此|所以|然而|于是|对此|只是)[，,]?"
dangling: "^(?:他|她|它|其|这|那|此|该|上述|前者|后者)"
first_person: "[我你您咱]"
reporting: "表示|说道|笑道|指出|称，|说，|道："
person: {subject: 我}
organization: {subject: 我们}

roles:
  media: "记者|编辑|媒体|日报|晚报|电视台|通讯社"
  expert: "教授|专家|研究员|学者|医生|律师|工程师|分析师"
  institution: "市长|局长|部长|发言人|董事长|总经理|校长|官员"
