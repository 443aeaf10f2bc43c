# The keys and placeholders are those of en.yaml.

marks:
  thousands: ','
  decimal: .
  percent: "{n}%"
  space: ""
  stop: 。
  colon: ：
  comma: 、
  semicolon: ；
  and: "{first}和{last}"
  and_i: "{first}和{last}"
  others: 其他{others}方
  quote: “{text}”
  post_by: "{speaker}的一条帖子"
  unsigned: 一条未署名的消息
  credit: "{speaker}，{kind}"
  group: "{name}"
  aside: "{text}（{aside}）"
  member: "{name}（“{group}”中的虚构人物）"
  private: 保密

labels:
  post: 模拟
  argument: 改写
  anticipated: 预判
  raised: 模拟中提出
  analyst: 分析师添加
  development: 模拟
  interview: 模拟
  room: 模拟
  observed: 来自真实帖子

group_names: {}

sides:
  support: 支持率
  neutral: 未定
  oppose: 反对率

measures:
  support: 支持率
  opposition: 反对率
  voice: 声量占比
  volume: 峰值发帖量
  reach: 触达率
  lead: 领先幅度

titles:
  overview: 结论
  timeline: 事态如何演变
  groups: 各方立场
  options: 方案比较
  hearings: 问卷与会场
  limits: 假设与局限
  observed: 真实帖子在说什么
  next: 接下来可能发生什么
  arguments: 什么改变了人们的看法
  platforms: 各平台的差异
  risks: 风险与对策
  private: 公众尚不知道的事
  said: 各方说了什么

front:
  unfinished: 模拟尚未结束。本报告只涵盖计划的{planned}个模拟小时中的前{hours}小时。
  failed: 模拟在完成前失败，其数据不能作为可靠的结果。
  oasis: 本次模拟使用 OASIS 引擎，没有公众群体，也无法精确重现。其中的观点数据只统计发言的智能体，依据是其帖子的立场。
  failed_turns: 在{turns}个回合中，模型有{failed}次未给出可用的回答，相应的智能体没有行动。
  branch: 本次模拟是一个分支，在第{branch_hour}小时之前与原模拟完全相同。
  unwritten: 本报告尚未完成，还缺：{titles}。
  fallback: 模型在此处没有写出可用的内容，以下文字根据数据自动生成。
  meaning:
    for_or_against: 本报告把问题理解为：对于“{proposition}”，人们支持还是反对？
    choice: 本报告把问题理解为：在{options}之中，人们会选哪一个？
    open: 本报告把问题理解为开放式问题：各具名角色接下来会怎么做？
  scope: 本次模拟包含{crowd}名公众和{cast}个具名角色，在{platforms}上持续{hours}个模拟小时。
  scope_no_crowd: 本次模拟包含{cast}个具名角色，在{platforms}上持续{hours}个模拟小时。
  rehearsal: 这是一次推演，不是预测。标有 D 的段落出自原始文档；各项结果和所有标有 S 的引语均为模拟生成，并非真人所说。
  observed: 标有 O 的段落以及注明“实际观测”的数字来自真实帖子。
  holds_private: 本报告含有保密材料，均已标明。分享前请导出不含保密材料的版本。
  private_world: 本次模拟所依据的一份文档现已设为保密，因此报告的任何部分都可能涉及其内容。
  private_section: 保密。撰写本节时参考了保密材料。
  withheld: 本副本略去了部分材料。

notes:
  title: 来源与核查
  documents: 出自原始文档
  simulated: 出自模拟（并非真人所说）
  observed: 实际观测：真实帖子或语言模型对多条帖子的概括，已隐去姓名

origins:
  document: 出自原始文档 {place}
  post: 模拟帖子，{place}
  interview: 模拟访谈，{place}
  room: “{place}”中的模拟发言
  argument: 根据原始文档改写
  observed: 来自真实帖子，{place}
  anticipated: 语言模型预判的论点，文档中没有
  raised: 模拟讨论中提出的论点
  analyst: 由分析师加入模拟
  development: "{place}的模拟行动，由语言模型提出"

places:
  span: 第{start}–{end}字
  post: "{platform}，第{hour}小时"
  post_id: 帖子{id}
  asked: 提问：“{question}”
  turn: 第{turn}轮
  reworded: "{document}：“{text}”"

tally:
  offline: 本报告根据模拟记录生成，未使用语言模型。
  passed: 取自模拟记录的数字共{figures}个，与出处核对一致的引语共{quotes}条。
  clean: 所有句子均通过核查。
  caught: 未通过核查的句子中，{rewritten}句已改写，{removed}句已删除（{causes}）。
  cause: "{fault}{count}处"
  fallback: 有{count}节未由模型撰写（{titles}）。
  model: 本报告借助 {model} 撰写；结论、可信程度、方案评判和局限均直接根据模拟记录生成。

faults:
  number: 无依据的数字
  quote: 无出处的引语
  speaker: 说话人有误
  name: 来历不明的名字
  reference: 不存在的引用
  origin: 混淆文档与模拟
  forged: 伪造的工具结果
  markup: 链接或代码

charts:
  observed: 真实帖子（点）与随后模拟（线）中的声量占比
  opinion: 模拟公众的态度随时间的变化
  activity: 两个平台上的模拟活动量
  groups: 各群体净支持率的变化
  options: 各方案与基准方案的比较
  opinion_assumed: 模拟民意相对于假设起点的变化
  switches: 模拟中谁转向了谁

tables:
  groups:
    title: 模拟结束时各群体的态度
    columns: [群体, 占公众比例, 支持, 未定, 反对, 净支持率变化（百分点）]
  changes:
    title: 各群体的模拟变化（百分点）
    columns: [群体, 占公众比例, "*"]
  choices:
    title: 模拟结束时各群体的选择
    columns: [群体, 占公众比例, "*"]
  switches:
    title: 最主要的转向
    columns: [原先, 后来, 占公众比例]
  arguments:
    title: 对模拟公众影响最大的论点
    columns: [论点, 来源, 作用方向, 影响占比, 公众发帖数, 最受影响的群体]
  next:
    title: 各角色可能采取的行动
    columns: [行动, 估计概率, 本次模拟, "*", 早期迹象]
  observed:
    title: 真实帖子中最常见的论点（实际观测）
    columns: [论点, 立场, 帖子数（估计）]
  private:
    title: 一旦公开影响最大的保密事实
    columns: [事实, 对读者的估计影响（分）]
  platforms:
    title: 两个模拟平台的对比
    columns: [指标, "*"]
    rows:
      reach: 看到过相关帖子的人
      posts: 发帖、回复与转发数
      voice_support: 表示支持的帖子
      voice_oppose: 表示反对的帖子
      swing: 净支持率变化（百分点）
  options:
    title: 模拟{measure}相对“{baseline}”的变化（百分点）及其 95% 区间
    columns: [方案, "*", 讨论之后, 下限, 上限]
  survey:
    title: 模拟问卷：{question}
    columns: [选项, 模拟前, 模拟后, 误差（± 百分点）]
  assumptions:
    title: 各群体的初始态度（按输入原样）及其依据
    columns: [群体, 占公众比例, "*", 误差（± 百分点）, 依据]
  reasons:
    title: 各群体初始态度的原因（语言模型的判断）
    columns: [群体, 原因]

outcome:
  no_crowd: 本次模拟没有公众群体，只反映具名角色说了什么，不反映公众怎么想。
  too_few: 模拟公众只有{people}人，不足以反映民意。
  unknown: 对于{proposition}，本次模拟无法判断哪一方领先，因为没有任何依据说明人们现在怎么想。
  unknown_choice: 本次模拟无法判断哪个选项领先，因为没有任何依据说明人们现在怎么想。
  clear_support: 对于{proposition}，模拟公众最终明显支持：{shares}。
  clear_oppose: 对于{proposition}，模拟公众最终明显反对：{shares}。
  leans_support: 对于{proposition}，模拟公众倾向支持，但初始数据的误差可能抵消这一差距：{shares}。
  leans_oppose: 对于{proposition}，模拟公众倾向反对，但初始数据的误差可能抵消这一差距：{shares}。
  close: 对于{proposition}，民意难分高下：模拟结束时{shares}。
  choice_clear: "{first}在模拟中明显领先：{shares}。"
  choice_leans: "{first}在模拟中领先，但考虑到初始数据的误差，{second}仍有机会：{shares}。"
  choice_close: "{first}与{second}难分高下：模拟结束时{shares}。"
  share_support: "{share}支持"
  share_oppose: "{share}反对"
  share_neutral: "{share}未定"
  share_option: "{option}占{share}"
  moved: 讨论期间，{changes}。
  gained: "{side}上升{points}个百分点"
  lost: "{side}下降{points}个百分点"
  steady: 讨论本身带来的变化均不足{points}个百分点。
  second_assumed: >-
    {option}的支持者转向何处只是假设，请在 World 页面填写他们的第二选择。
  withdrawn: 这是{option}在第{hour}小时退出之后的结果。

trust:
  start: 模拟的起点是{shares}，依据为{origins}；各项比例的误差约为{margin}个百分点。
  origins:
    poll: 民调
    analyst: 分析师给出的数字
    model: 语言模型的判断
    posts: 导入的帖子
    inferred: 假设
    assumed: 假设
  assumed: 初始态度只是假设，因此请看变化，不要看高低。
  judges:
    offline: 离线评估器
    analyst: 分析师
    model: 语言模型（{model}）
    paste: 聊天助手
  judged: 信息的效果由{judge}判断：通常使读者的态度变化{effect}分，误差为{error}分。
  judged_roughly: 信息的效果由{judge}判断：通常使读者的态度变化{effect}分，误差为{error}分，因此变化的幅度和相近论点的排序都只是粗略的。
  judge_unmeasured: 信息的效果所依据的评分从未与真人的反应对照过。
  one_run: 这只是单次模拟。
  compared: 只有参与比较的方案做了重复。
  cast_only: 这只是模拟角色之间的单次推演，再做一次结果可能不同。
  open: 各项行动及其概率是语言模型的判断，未经真实事件检验，而且这只是单次模拟。请把它们当作需要准备的情形。
  firm: 领先幅度大于可能的误差。
  fragile: 不要把谁领先当作定论。

overview:
  leads:
    outcome: "**结论：**"
    observed: "**实际观测：**"
    who: "**人群：**"
    why: "**原因：**"
    next: "**后续：**"
    private: "**仍属保密：**"
    trust: "**可信程度：**"
    action: "**对策：**"
    new: "**文档之外：**"
    verdict: "**方案：**"
    said: "**发言：**"
  who: '{warmest}最为支持（{support_in_warmest}支持，{opposition_in_warmest}反对），{coldest}最为冷淡（{support_in_coldest}支持，{opposition_in_coldest}反对）。'
  base: "{option}在{group}中表现最好（{share}）。"
  no_divide: 各群体的最终态度相差不大。
  why: 立场明确且最能使人{way}的是：{words}
  engaging: 讨论主要围绕{post}展开：{words}
  no_cause: 没有哪条帖子或论点明显改变了人们的态度。
  ask_for_figure: 请先提供初始数字：在 World 页面导入民调或填写自己的估计，或者交给语言模型判断（粘贴模式无需密钥），然后重新模拟。
  answer_objection: 要争取支持，应首先回应最有力的质疑{link}。
  answer_attack: "{option}最需要回应的是最有力的那项攻击{link}。"
  act_by: 应赶在第{hour}小时之前，那时转变已大部分完成。
  test_options: 发布回应之前，先把它与保持沉默作比较。
  watch_signs: 为最可能发生的行动做好准备，并留意其早期迹象。
  add_events: 加入你预计会发生的事件，然后重新模拟。
  add_crowd: 加大公众规模后重新模拟，才能看到民意会如何变化。
  why_backfired: "最能使人{way}的是一条适得其反的信息：{words}"
  why_by: 最能使人{way}的是{speaker}的这句话：{words}
  address: 重点面向受其影响最大的{group}。
  new: 无论真假，还要预料到这种说法。它使人{way}：{words}
  as_started: 结果主要取决于人们起初的态度。
  use_winner: 采用表现最好的方案。

actors:
  lead: "**具名角色：**"
  on_proposition:
    support: 支持
    oppose: 反对
  on_option:
    support: 支持{option}
    oppose: 反对{option}
  undecided: 未定
  began: 起初{side}的有{names}。
  turned: 仅在模拟中转为{side}的有{names}。
  inferred: "{name}（推断，非本人表态）"
  unsure: 因立场判读没有把握而不计入任何一方的有{names}。
  no_sides: 没有哪个具名角色的立场可以确定。
  one_held: "{name}在模拟中的态度始终是{before}。"
  one_moved: "{name}在模拟开始时的态度为{before}，结束时为{after}。"
  one_unplaced: 从原始材料中看不出{name}的明确立场。
  inferred_from: 这一立场出于推断，并非本人表态：{reason}
  read_from: 其初始立场的依据是这句话：
  posts: "{name}影响最大的帖子如下："
  silent: "{name}在模拟中没有发帖。"
  clearest: 最明确{side}的是{names}。

groups:
  still: 各群体的态度与起初相差不大。
  swing_support: "{group}的净支持率上升了{swing}个百分点。"
  swing_oppose: "{group}的净支持率下降了{swing}个百分点。"
  gain: 涨幅最大的是{option}，在{group}中上升了{points}个百分点。
  one: 模拟结束时，{group}中{shares}。
  one_unknown: "{group}的初始态度只是假设。"
  too_small: "{groups}的模拟人数太少，无法得出结论。"
  moved_by: 在该群体中最能使人{way}的是：{words}
  switched: 算上转为或不再观望的人，{share}的模拟公众最终立场与起初不同，即{crowd}人中的{people}人。

arguments:
  doubtful: "{way}（立场判读存疑）"
  engaging: 具名角色获得点赞、转发和回复最多的帖子如下：
  proposition:
    support: 转向支持
    oppose: 转向反对
  option:
    support: 转向{option}
    oppose: 远离{option}
  opening: 把所有论点、声明和事件都算在内，最有力的一项{link}占全部态度变化的{leading_share}，它使人{way}。
  origins:
    source: 文档
    posts: 真实帖子
    anticipated: 预判
    raised: 模拟中提出
    analyst: 分析师添加
    post: 声明
    leak: 泄露
    rumour: 传言
    correction: 更正
    development: 新进展
    withdrawal: 退出
  anticipated: "**文档中没有的论点。**最有力的预判论点占全部影响的{share}，公众在{posts}条帖子中提到它"
  raised: "**讨论中的新论点。**其中最有力的占全部影响的{share}，公众在{posts}条帖子中沿用了它"
  voices: 自己的帖子对民意影响最大的角色是{names}。
  size: 按{scale}分制计，它使公众的平均态度变化了{shift}分。

next:
  opening: 以下行动由语言模型提出，并被判定为合理且在该角色的权限之内。概率是模型对模拟时段之内的判断，舆论压力越大，概率越高。
  at: 第{hour}小时
  not_here: 未发生
  in_repeats: 重复中的发生率
  happened: 模拟第{hour}小时：{words}
  nothing: 本次模拟中没有角色采取重大行动。
  likely: 最可能的一步（估计概率{chance}）会带来这样的消息：{words}
  sign: 早期迹象：{words}
  likely_other: 在尚未采取的行动中，最可能的一步（估计概率{chance}）会带来这样的消息：{words}

observed:
  count: 模拟以{file}中的{posts}条真实帖子为起点。
  shares: 在{file}的{posts}条真实帖子中，实际观测到{shares}。
  sample: 比例和数量根据细读的{read}条估算。
  caution: 发帖的人不等于公众，因此这是声量占比，不是民意。

private:
  in_brief: 模拟公众始终不知道{documents}的内容。本结论只在其保持保密时成立。
  kept: "{document}在整个模拟中都没有公开。"
  leaked: "{document}在第{hour}小时全部或部分公开。"
  insiders: 知情者有{names}。
  test: 建议比较主动披露与被动泄露的结果。

timeline:
  faded: 关注度逐渐消退：首日的帖子占总量的{first_day}，最后一天只占{last_day}。
  held: 关注度得以维持：首日的帖子占总量的{first_day}，最后一天占{last_day}。
  grew: 关注度仍在上升：首日的帖子占总量的{first_day}，最后一天占{last_day}。
  shift_support: "**第{from_hour}至{to_hour}小时：**向支持方移动{shift}个百分点。"
  shift_oppose: "**第{from_hour}至{to_hour}小时：**向反对方移动{shift}个百分点。"
  lead_support: "**第{hour}小时：**支持者超过了反对者。"
  lead_oppose: "**第{hour}小时：**反对者超过了支持者。"
  silent: 模拟期间无人发帖。
  reach: 到结束时，{reach}的模拟公众看到过相关帖子，这主要取决于对事件规模的假设。
  volume: 全程共产生{posts}条帖子（含回复和转发），第{hour}小时最为活跃。
  at: "**第{hour}小时：**"
  events:
    post: "{name}发帖：{words}"
    news: 传出消息：{words}
    leak: 保密材料公开：{words}
    rumour: 出现传言：{words}
    correction: 发布更正：{words}
    development: "{name}采取行动：{words}"
    withdrawal: "{option}退出：{words}"
  effect: 它使人{way}，占全部影响的{share}。
  no_effect: 它几乎没有改变民意。
  discredited: 它损害了{names}的信誉。
  shift_gain: "**第{from_hour}至{to_hour}小时：**{option}上升{shift}个百分点。"
  shift_loss: "**第{from_hour}至{to_hour}小时：**{option}下降{shift}个百分点。"
  lead_option: "**第{hour}小时：**{option}取得领先。"

platforms:
  harsher: "{harsher} 上的言论更为负面，{posts_against}的帖子表示反对，而 {milder} 上为{posts_against_elsewhere}。"
  alike: 各平台之间没有值得注意的差异。
  apart: 同一批人在各平台上的初始态度相同，但最终 {colder} 的净支持率比 {warmer} 低{gap}个百分点。

risks:
  stronghold: "**反对有稳固的基础。**在{groups}中，多数人表示反对，这些群体占公众的{share_of_the_public}。"
  answer_this: 需要向他们回应的论点是：{words}
  decisive: "**观望者仍可能左右局面。**他们占{undecided_at_end}，超过了双方之间的差距。"
  pool: 其中人数最多的是{group}。
  loud_support: '**网上的声音夸大了支持。**在已表态的人中，支持者占{share_of_decided_people}；而在有立场的帖子中，支持的占{share_of_sided_posts}。只看帖子会过于乐观。'
  loud_oppose: '**网上的声音夸大了反对。**在已表态的人中，反对者占{share_of_decided_people}；而在有立场的帖子中，反对的占{share_of_sided_posts}。只看帖子会过于悲观。'
  unsettled_support: "**民意尚未稳定。**最后{last_hours}小时内，净支持率又上升了{late_drift}个百分点。"
  unsettled_oppose: "**民意尚未稳定。**最后{last_hours}小时内，净支持率又下降了{late_drift}个百分点。"
  resistance: "**{group}中的反对在上升。**其反对率上升了{points}个百分点，新增的反对者多于其他任何群体。"
  backfire: "**有信息适得其反。**它把读者推向了相反的一方，不宜再用：{words}"
  unforeseen: "**文档未曾预警的质疑。**它对{group}尤其有效，应提前备好回应：{words}"

options:
  method: "{options}在相同的随机条件和假设下各重复模拟了{repeats}次。"
  harmful: "{options}明显不如{baseline}。"
  verdicts:
    small: "{leader}在{measure}上优于{rival}，但只领先{lead}个百分点，未达到判定胜出所需的{margin}个百分点。"
    same: "{leader}与{rival}在{measure}上没有差别，每次重复的结果都相同。"
    alone: 尚未测试其他方案。在{repeats}次重复中，{measure}几乎都落在{lowest_level}至{highest_level}之间。
    winner: "{leader}在{measure}上表现最好：优于{rival}{lead}个百分点，区间为{low}至{high}。"
    uncertain: "{leader}与{rival}在{measure}上难分高下：{lead}个百分点的领先在误差范围之内。"
    indistinct: 无法判定胜者：{leader}平均领先，但信息评估器分不出它与{rival}的高下。
    empty: 没有值得推荐的方案：{leader}虽然领先，但并不比空洞的声明更好。
    open: 这个问题没有正反立场，因此没有方案可以胜出。重复模拟显示的是各项行动的发生频率。
    alone_unknown: 尚未测试其他方案；从假设起点重复{repeats}次，得不出值得引用的水平。
  no_judge_error: 这次比较没有计入评估信息时的误差，因此看起来比实际更有把握，建议重新运行。
  of_target: "{target}的{measure}"
  direct: 若人人读一遍
  first: 在重复模拟中，位居第一的概率为：{chances}。
  lead: "**{option}：**"
  backed: 模拟中支持它的有{names}。
  attacked: 模拟中攻击它的有{names}。
  objection: 仍未化解的质疑：{words}
  same_objection: 同一质疑仍未化解{link}。
  judged: 据判断，它使读者的态度变化{shift}分，误差为{error}分。
  attack: "{name}写道{words}"

hearings:
  survey: 模拟问卷向{people}人提问{question}。最常见的回答是{choice}，占{share}。
  changed: 模拟前后变化最明显的是{choice}，从{before}变为{after}。
  unchanged: 各选项在模拟前后的变化都没有超出问卷误差。
  room: 模拟会场{title}中，{speakers}位参与者共发言{contributions}次，其中包括：
  predicted: 语言模型预测了模拟公众对{question}的回答。最常见的是{choice}，占{share}。
  only: 提问对象仅限{groups}。

limits:
  missing: "**谁没有出场。**原始材料未提及的各方，除非手动添加，否则在这里没有声音。"
  left_out: 被提及但未列入角色的有：{names}。
  no_segment: 被提及但没有单独成为群体的有：{names}。
  silenced: 本次被禁言的有：{names}。
  lopsided: '**材料不均衡。**公众可用的论点中，反对的有{arguments_against}个，支持的有{arguments_for}个。无论谁更有理，这都会使结果偏向一方，建议补充较弱一方的材料。'
  composed: "**没有新论点。**帖子都是根据原始材料组合而成的，因此不会出现材料之外的观点、玩笑或传言。"
  model: "**发言由模型生成。**具名角色由语言模型代言，可能比真人更理性，彼此也更相似。"
  origins:
    poll: 民调
    inferred: 根据文档推断
    assumed: 假设
    analyst: 分析师
    model: 语言模型
    posts: 导入的帖子
  sides: [支持, 反对]
  scaled: "{basis}，再按民调总数调整"
  size_assumed: "{basis}；规模为假设"
  polls: "**民调。**初始态度取自{polls}。"
  judged: "**信息的效果。**"
  attention: 人们读帖子有多认真、效果能持续多少，都是假设。
  story_assumed: "**事件的规模。**假设有{reach}的公众会接触到此事。事件越大，受影响的人越多。"
  story_model: "**事件的规模。**语言模型判断有{reach}的公众会接触到此事。这是假设；事件越大，受影响的人越多。"
  story_analyst: "**事件的规模。**分析师假设有{reach}的公众会接触到此事。事件越大，受影响的人越多。"
  unsure: "**没有把握的判读。**有{stances}个角色和{points}个论点的立场不确定，因此不计入任何一方，也没有影响任何人。请在 World 页面确认。"
  prepared: "**预先写好的发言。**帖子由语言模型事先写好的论点和措辞组合而成，因此没有即兴发挥。"

figures:
  public: 模拟公众
  at_hour: 第{hour}小时，{group}中{shares}。
  at_hour_unknown: "{group}的初始态度只是假设，因此只能给出到第{hour}小时为止的变化。"
  beyond: 模拟在第{hour}小时结束。

writer:
  ask_way_back: 什么会让你改变想法？
  ask_next: 你接下来会怎么做？
  advice: 对策

chat:
  taken: "**理解为：**{question}"
  unsure: 没有语言模型时，我无法确定这个问题的意思。请从下面选一个，或使用粘贴模式提问。
  unusable: 模型没有给出通过核查的回答，请换个说法再试。
  found: 原始材料中最相关的段落：
  nothing:
    other: 本次模拟没有这方面的数据。
    documents: 原始材料中没有相符的段落。
    options: 本项目尚未比较任何方案。
    hearings: 本报告尚未选入任何问卷或会场。
    risks: 本次模拟中没有出现反对上升、举足轻重的观望者或后期波动。
    next: 本次模拟没有预判新的行动。这需要语言模型，粘贴模式无需密钥。
    when: 没有出现转折点，消息传出后也没有新的事件。

# Regular expressions.
times:
  hour: (\d+(?:\.\d+)?)\s*个?小时
  day: (\d+)\s*天

# Regular expressions.
checks:
  speech: 说|写道|表示|发帖称|回复道|评论道|称
  documents: (根据|据)(原始)?(文档|文件|材料)(显示|记载|所述|，)|(文档|文件)(显示|指出|记载|表明|证实)|现实中
  simulation: 模拟
  not_numbers:
  - 两个?(?:平台|阵营|方|派|者|边)|十分|万一|千万(?:不|别|要)|百姓|一五一十|[前后上下]半
  numbers:
  - '[零〇一二两三四五六七八九十百千万亿]*[零〇二两三四五六七八九十百千万亿][零〇一二两三四五六七八九十百千万亿]*[余多]?(?:成|个|人|名|位|条|次|倍|小时|天|篇|票|分之|元)'
  - 百分之|一成(?!不变)|一倍|一个百分点|一半|过半|半数|近半|减半|翻[了一两]*[倍番]|[数几上][十百千万]
  credit: (?:说|写道|表示|发帖|回复|评论|称|指出|认为|警告|承认|承诺|强调)\w*
  counting: 二 三 四 五 六 七 八 九 十
  measures: (?:%|个百分点|成|倍|人|条|票)
  periods: 个?(?:小时|天|周|月|年)
