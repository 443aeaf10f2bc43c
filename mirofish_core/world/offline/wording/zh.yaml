# See en.yaml.
space: ""
and: 和

aims:
  support: "希望更多人支持{proposition}。"
  oppose: "希望更多人反对{proposition}。"
  neutral: "对{proposition}尚未表态。"
  unsure: "从文件中看不出其对{proposition}的立场。"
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
remark: "{name}：“{words}”"
sample: "原话：“{quote}”"

passing_on:
  - "{point}"
  - "值得留意：{point}"
  - "刚看到：{point}"
  - "转一条消息：{point}"
  - "关于{concern}：{point}"
quoting:
  agreeing:
    - "“{point}”{name}说得好。"
    - "这件事我站{name}：“{point}”"
    - "“{point}”{name}这话在理。"
    - "“{point}”{name}说到点子上了。"
  neutral:
    - "{name}说：“{point}”大家自己判断。"
    - "{name}这话值得留意：“{point}”"
    - "“{point}”这是{name}说的，大家怎么看？"
reporting:
  agreeing: ["{name}说得有道理。{point}", "{point}{name}提得对。"]
  neutral: ["{point}至少{name}是这么说的。", "{name}的说法：{point}"]
