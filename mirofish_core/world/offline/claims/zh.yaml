# See en.yaml.
control:
  - 林文
  - 林文表示，具体情况将于周二公布。
  - 林文表示，{victim}周二上了新闻。

framed: "关于{proposition}：{text}"
for: "{who}表示赞成。"
against: "{who}表示反对。"
harm: 这是有害的。
unrelated: -5
blames: "作者在指责{group}。"
pities: "作者同情{group}。"
sympathy: "{who}支持当事人。"
justified: "{who}认为{proposition}是对的。"
someone: 作者

owner: ^(?:{who})

tones:
  scorn: [作者在侮辱别人。, 1]
  coldness: [作者很粗鲁。, -1]
  apology: [作者在道歉。, 5]
  offer: [作者提供了帮助。, 1]
  denial: [作者说这是假的。, 3]

cues:
  for: (?<!不)支持, (?<!不)赞成, 欢迎, 称赞, 肯定, 有利于, 有助于, 必要, 承诺, 否认, 感谢
  against: 反对, 不同意, 不赞成, 不支持, 批评, 担心, 担忧, 警告, 质疑, 抗议, 谴责, 指责, 投诉, 起诉, 撤回, 不满, 不公平, 抵制, 暂缓
  rebuttal: (?:驳斥|反驳|否认).{0,6}(?:批评|质疑|指控|说法|担忧)
  procedure: 不予置评, 拒绝评论, 尚未, 报道, 采访, 将.{0,8}(?:公布|刊登|审议|调查|研究|直播|举行)
  scorn: 活该, 愚蠢, 白痴, 矫情, 无理取闹, 刁民, 怪谁, 又懒
  coldness: 不在乎, 与我们无关, 爱.{1,2}不.{1,2}
  apology: (?<!不会)(?<!不)道歉, 歉意, 对不起, 致歉
  offer: 免收, 免费, 退款, 赔偿, 补贴, 补偿, 豁免, 减免
  denial: 不实, 谣言, 纯属, 否认
  evasion: 无可奉告, 不予置评
  heated: 孩子, 家人, 受伤, 死, 害怕, 愤怒, 欺骗, 不公平, 负担不起, 冤
  contrast: 但是?, 然而, 不过, 却, 则
  editorial: 社论, 评论, 呼吁
  conduct: 处理, 做法
  the_plan: 方案, 措施, 决定, 规定, 政策, 项目
  outcome: 将, 会(?=[^，。]), 可能, 可以, 能够
  authoring: 宣布, 发布, 提出, 决定, 批准, 通过, 推出, 计划, 下令, 逮捕, 开除, 实行
  blow: 逮捕, 拘留, 开除, 解雇, 处分, 被捕, 停职, 攻击, 袭击
  attack: 攻击, 袭击
  head: 副?(?:市长|局长|校长|院长|总经理|董事长|总裁|发言人)
  anothers: 该(?:协会|工会|组织)
