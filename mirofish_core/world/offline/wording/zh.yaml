# See en.yaml.
space: ""
and: 和
issue_public: "关注{issue}的人"

aims:
  support: "希望更多人支持{proposition}。"
  oppose: "希望更多人反对{proposition}。"
  neutral: "对{proposition}尚未表态。"
  reporting: "希望及时、公正地报道{proposition}。"
stakes: "最关心{stakes}。"
manners:
  institution: [正式、克制。, 简短，口径一致。, 客气而谨慎。, 坚定，官方口吻。]
  media: [简短，只讲事实。, 明快，总是注明来源。, 兼顾各方说法。]
  expert: [耐心，爱解释。, 严谨，会纠正错误。, 直奔主题。]
  person: [直率、口语化。, 有话直说。, 像聊天一样。, 诚恳。]
traits:
  "我(?!们)": 常讲亲身经历。
  "我们|咱们": 常替大家说话。
  '\d|百分之': 喜欢用数字说话。
  "应该|应当|必须": 爱讲道理。
  "[？！]": 爱用反问和感叹。
sample: "原话：“{quote}”"

making:
  support:
    - "{point}就凭这一点，我赞成。"
    - "我支持{proposition}。{point}"
    - "{point}这没什么好争的。"
    - "反对{proposition}的人总是不提这一点：{point}"
    - "{point}我觉得挺合理。"
    - "我最看重{concern}。{point}所以我赞成。"
  oppose:
    - "{point}这说得过去吗？"
    - "我没法支持{proposition}。{point}"
    - "{point}反正我不同意。"
    - "{point}到底有没有人认真想过？"
    - "越了解{proposition}，越觉得不妥。{point}"
    - "就没人在乎{concern}吗？{point}"
  neutral:
    - "{point}还不知道该怎么看。"
    - "刚看到：{point}"
    - "对{proposition}我还在观望。{point}"
    - "{point}有人了解更多吗？"
    - "{point}不知道对{concern}有什么影响。"
agreeing:
  support: ["{name}说得有道理。{point}"]
  oppose: ["{point}{name}提得对。"]
  neutral: ["{point}至少{name}是这么说的。"]
quoting:
  support:
    - "“{point}”{name}说得好。"
    - "这件事我站{name}：“{point}”"
    - "我支持{proposition}，理由{name}已经说了：“{point}”"
    - "“{point}”{name}这话在理。"
  oppose:
    - "“{point}”{name}说到点子上了。"
    - "谁来回应一下{name}：“{point}”"
    - "我对{proposition}的意见，{name}都说了：“{point}”"
    - "“{point}”总算{name}把话挑明了。"
  neutral:
    - "{name}说：“{point}”大家自己判断。"
    - "{name}这话值得留意：“{point}”"
    - "“{point}”这是{name}说的，大家怎么看？"
