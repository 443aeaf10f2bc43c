# The keys and placeholders are those of en.yaml.

marks:
  thousands: ","
  decimal: "."
  percent: "{n}%"
  space: ""
  stop: 。
  colon: ：
  comma: 、
  semicolon: ；
  and: "{first}和{last}"
  and_i: "{first}和{last}"
  others: "其他{others}方"
  quote: “{text}”
  simulated_quote: “{text}”（模拟）
  member: "{name}（{group}）"
  post_by: "{speaker}的一条帖子"
  opening: 最初的消息
  unsigned: 一条未署名的消息
  credit: "{speaker}，{kind}"
  group: "{name}"

group_names: {}
positions: {support: 支持, neutral: 未定, oppose: 反对}
measures:
  support: 支持率
  opposition: 反对率
  voice: 声量占比
  volume: 峰值发帖量
  reach: 触达率

titles:
  overview: 结论
  timeline: 事态如何演变
  groups: 各方立场
  arguments: 传播开来的论点
  platforms: Twitter 与 Reddit
  risks: 风险与关注点
  options: 方案比较
  hearings: 问卷与会场
  limits: 假设与局限

front:
  scope: 本次模拟包含{crowd}名公众和{cast}个具名角色，在 Twitter 和 Reddit 上持续{hours}个模拟小时。文中的支持与反对均针对“{proposition}”。
  scope_no_crowd: 本次模拟包含{cast}个具名角色，在 Twitter 和 Reddit 上持续{hours}个模拟小时。文中的支持与反对均针对“{proposition}”。
  rehearsal: 这是一次推演，不是预测。标有 D 的段落出自原始文档；其余内容，包括所有标有 S 的引语，均为模拟生成，并非真人所说。
  unfinished: 模拟尚未结束。本报告只涵盖计划的{planned}个模拟小时中的前{hours}小时。
  failed: 模拟在完成前失败，其数据不能作为可靠的结果。
  oasis: 本次模拟使用 OASIS 引擎，没有公众群体，也无法精确重现。其中的观点数据只统计发言的智能体，依据是其帖子的立场。
  failed_turns: 在{turns}个回合中，模型有{failed}次未给出可用的回答，相应的智能体没有行动。
  branch: 本次模拟是一个分支，在第{branch_hour}小时之前与原模拟完全相同。
  unwritten: 本报告尚未完成，还缺：{titles}。
  fallback: 模型在此处没有写出可用的内容，以下文字根据数据自动生成。

notes:
  title: 来源与核查
  documents: 出自原始文档
  simulated: 出自模拟（并非真人所说）

origins:
  document: 出自原始文档 {place}
  post: 模拟帖子，{place}
  argument: 模拟论点，根据原始文档改写
  interview: 模拟访谈，{place}
  room: “{place}”中的模拟发言

places:
  span: 第{start}–{end}字
  post: "{platform}，第{hour}小时"
  post_id: 帖子{id}
  asked: 提问：“{question}”
  turn: 第{turn}轮

tally:
  offline: 本报告根据模拟记录生成，未使用语言模型。
  model: 本报告由 {model} 撰写。
  passed: 取自模拟记录的数字共{figures}个，与出处核对一致的引语共{quotes}条。
  clean: 所有句子均通过核查。
  caught: 未通过核查的句子中，{rewritten}句已改写，{removed}句已删除（{causes}）。
  cause: "{fault}{count}处"
  fallback: 有{count}节未由模型撰写（{titles}）。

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
  opinion: 模拟公众的态度随时间的变化
  activity: 两个平台上的模拟活动量
  groups: 各群体净支持率的变化
  options: 各方案与基准方案的比较

tables:
  groups:
    title: 模拟结束时各群体的态度
    columns: [群体, 占公众比例, 支持, 未定, 反对, 净支持率变化（百分点）]
  arguments_support:
    title: 促使人们转向支持的论点
    columns: [论点, 提出者, 影响占比, 最受影响的群体]
  arguments_oppose:
    title: 促使人们转向反对的论点
    columns: [论点, 提出者, 影响占比, 最受影响的群体]
  platforms:
    title: 两个模拟平台的对比
    columns: [指标, Twitter, Reddit]
    rows:
      support: 最终支持的人
      oppose: 最终反对的人
      reach: 看到过相关帖子的人
      posts: 发帖、回复与转发数
      voice_support: 表示支持的帖子
      voice_oppose: 表示反对的帖子
  options:
    title: 模拟{measure}相对“{baseline}”的变化（百分点）及其 95% 区间
    columns: [方案, 变化, 下限, 上限, 胜出次数]
  survey:
    title: 模拟问卷：{question}
    columns: [选项, 模拟前, 模拟后, 误差（± 百分点）]
  assumptions:
    title: 各群体的初始态度及其依据
    columns: [群体, 支持, 反对, 误差（± 百分点）, 依据]

overview:
  leads:
    outcome: "**结果：**"
    timing: "**时间：**"
    who: "**人群：**"
    why: "**原因：**"
    trust: "**把握：**"
    options: "**对策：**"
  standing:
    support_majority: 对于{proposition}，多数模拟公众最终表示支持。
    oppose_majority: 对于{proposition}，多数模拟公众最终表示反对。
    support_ahead: 对于{proposition}，最终支持者多于反对者，但未形成多数。
    oppose_ahead: 对于{proposition}，最终反对者多于支持者，但未形成多数。
    level: 对于{proposition}，模拟公众最终支持与反对势均力敌。
  movement:
    support: 讨论对支持方有利：{support}，{oppose}。
    oppose: 讨论对反对方有利：{oppose}，{support}。
    support_behind: 不过差距有所缩小：{support}，{oppose}。
    oppose_behind: 不过优势有所缩小：{oppose}，{support}。
    hardened: 双方都争取到了观望者：{support}，{oppose}。
    steady: 讨论带来的变化不大：{support}，{oppose}。
  support_rose: 支持率从{at_start}升至{at_end}
  support_fell: 支持率从{at_start}降至{at_end}
  support_held: 支持率保持在{at_end}
  oppose_rose: 反对率从{at_start}升至{at_end}
  oppose_fell: 反对率从{at_start}降至{at_end}
  oppose_held: 反对率保持在{at_end}
  no_crowd: 本次模拟没有公众群体，只反映具名角色说了什么，不反映公众怎么想。
  speakers: 在这些发言者中，{support}，{oppose}。
  timing: 最明显的转变发生在第{from_hour}至{to_hour}小时；到第{settled_by_hour}小时，转变已大部分完成。
  timing_at_once: 态度在最初{to_hour}小时变化最快；到第{settled_by_hour}小时，转变已大部分完成。
  timing_gradual: 态度是逐渐变化的，没有急转；到第{settled_by_hour}小时，转变已大部分完成。
  timing_peak: 讨论在第{busiest_hour}小时最热烈。
  timing_steady: 讨论在第{busiest_hour}小时最热烈，最终的力量对比与起初相差不大。
  silent: 模拟期间无人发帖。
  who: "{warmest}最为支持（{support_in_warmest}支持），{coldest}最为反对（{opposition_in_coldest}反对）。"
  asked: "{group}中最终有{support_at_end}支持，{opposition_at_end}反对。"
  who_oppose: 没有哪个群体总体上支持。{coldest}的反对最强烈（{opposition_in_coldest}反对），{warmest}最温和（{opposition_in_warmest}）。
  who_support: 没有哪个群体总体上反对。{warmest}的支持最坚定（{support_in_warmest}支持），{coldest}最弱（{support_in_coldest}）。
  no_divide: 各群体的反应相差不大，最终反对率都在{least_opposition}至{most_opposition}之间。
  why_support: 最能争取支持的论点是：{argument}
  why_oppose: 最能激起反对的论点是：{argument}
  voice_support: 讨论中最能争取支持的是{post}：{words}
  voice_oppose: 讨论中最能激起反对的是{post}：{words}
  stalemate: 双方的论点大体相互抵消。支持方最有力的是{best_for}反对方最有力的是{best_against}
  engaging: "讨论主要围绕{post}展开：{words}"
  no_cause: 没有哪条帖子或论点明显改变了人们的态度。
  estimated_fragile: 不大。这只是单次模拟，且初始态度为估计值，误差可达{margin}个百分点，足以改变哪一方领先。
  estimated_firm: 初始态度为估计值（误差约{margin}个百分点），最终差距超出了这一误差所能解释的范围，但这只是单次模拟。
  polled_fragile: 初始态度来自民调，但其{margin}个百分点的误差足以改变哪一方领先，而且这只是单次模拟。
  polled_firm: 初始态度来自民调，最终差距超出了其{margin}个百分点的误差所能解释的范围，但这只是单次模拟。
  tilted_support: 此外，原始材料中的论点多为支持，这本身就会使结果偏向支持。
  tilted_oppose: 此外，原始材料中的论点多为反对，这本身就会使结果偏向反对。
  one_run: 这只是单次模拟，再做一次结果可能不同。

timeline:
  start: 在模拟中，消息传出时有{support_at_start}的公众支持，{opposition_at_start}反对，{undecided_at_start}尚未表态。
  reach: 到结束时，{reach_at_end}的人看到过相关帖子。
  reach_early: 到第{hour}小时，相关帖子已触达{reach_by_then}的人，结束时为{reach_at_end}。
  turns: "净支持率（支持减反对）变化最大的时段："
  no_turns: 没有出现转折点：净支持率（支持减反对）始终没有急剧变化。
  shift_support: "**第{from_hour}至{to_hour}小时：**向支持方移动{shift}个百分点。"
  shift_oppose: "**第{from_hour}至{to_hour}小时：**向反对方移动{shift}个百分点。"
  cause: 最大的推动力来自{post}：{words}
  scripted_cause: 最大的推动力来自情景中预设的{post}：{words}
  opening_cause: 最大的推动力来自{post}本身{link}。
  same_cause: 最大的推动力来自{post}，它重复了上文引用过的说法{link}。
  lead_support: "**第{hour}小时：**支持者超过了反对者。"
  lead_oppose: "**第{hour}小时：**反对者超过了支持者。"
  statement: "第{hour}小时，情景中加入了{post}："
  statement_support: "第{hour}小时，情景中加入了{post}，它使读者转向支持："
  statement_oppose: "第{hour}小时，情景中加入了{post}，它使读者转向反对："
  statement_unfelt: "第{hour}小时，情景中加入了{post}，但几乎没有改变人们的态度："
  volume: 全程共产生{posts}条帖子（含回复和转发）。最活跃的一轮有{posts_at_peak}条，结束于第{busiest_hour}小时（当地时间{local_time}）。
  faded: 关注度逐渐消退：首日的帖子占总量的{first_day}，最后一天只占{last_day}。
  held: 关注度得以维持：首日的帖子占总量的{first_day}，最后一天占{last_day}。
  grew: 关注度仍在上升：首日的帖子占总量的{first_day}，最后一天占{last_day}。

groups:
  camp_support: 在{groups}中，支持者最终占上风。
  camp_oppose: 在{groups}中，反对者居多。
  camp_split: 在{groups}中，双方都没有明显优势。
  all_support: 在所有群体中，支持者最终都占上风。
  all_oppose: 在所有群体中，反对者最终都占上风。
  all_split: 没有哪个群体明显倒向某一方。
  still: 各群体的态度与起初相差不大。
  swing_support: 变化最大的是{group}，净支持率上升了{swing}个百分点。
  swing_oppose: 变化最大的是{group}，净支持率下降了{swing}个百分点。
  contrary: "{groups}的变化方向则相反。"
  crossed: 在{groups}中，领先的一方发生了逆转。
  one: "{group}占模拟公众的{size}，其支持率从{support_at_start}变为{support_at_end}，反对率从{opposition_at_start}变为{opposition_at_end}。"
  moved_support: 最能促使{group}转向支持的是：
  moved_oppose: 最能促使{group}转向反对的是：
  cast: "**具名角色：**"
  cast_support: "{names}起初表示支持。"
  cast_oppose: "{names}起初表示反对。"
  nobody_support: 起初没有具名角色表示支持。
  nobody_oppose: 起初没有具名角色表示反对。
  cast_to_support: 在模拟中，{names}转为支持。
  cast_to_oppose: 随着模拟推进，{names}转为反对。
  cast_to_neutral: 模拟结束时，{names}变得态度不明。
  cast_held: 模拟期间没有角色改变立场。
  cast_undecided: 起初没有哪个具名角色明确支持或反对。
  actor: "{name}在模拟开始时的态度为{before}，结束时为{after}。"
  actor_held: "{name}在模拟中的态度始终是{before}。"
  actor_posts: 其影响最大的帖子如下：
  actor_silent: 其间没有发帖。
  actor_source: 其初始立场的依据是这句话：

arguments:
  none: 流传的论点都没有改变公众的态度。
  engaging: "获得点赞、转发和回复最多的帖子如下："
  unanswered: 没有帖子获得点赞、转发或回复。
  none_support: 没有论点促使公众转向支持。
  none_oppose: 没有论点促使公众转向反对。
  only_support: 支持方只有一个论点起了作用。
  only_oppose: 反对方只有一个论点起了作用。
  dominant_support: 支持方主要依靠一个论点，它贡献了该方{leading_share}的影响，对{group}最有效。
  dominant_oppose: 反对方主要依靠一个论点，它贡献了该方{leading_share}的影响，对{group}最有效。
  spread_support: 支持方的理由较为多样，其中最有力的论点贡献了该方{leading_share}的影响。
  spread_oppose: 反对方并不依靠某一个论点。最有力的只贡献了{leading_share}的影响，因此只回应这一点，大部分反对理由仍然存在。
  voices_support: 为支持方出力最多的是{names}。
  voices_oppose: 为反对方出力最多的是{names}。
  post_support: 讨论中最有说服力的信息是{post}，它被浏览{views}次，使读者转向支持
  post_oppose: 讨论中最有说服力的信息是{post}，它被浏览{views}次，使读者转向反对
  same_thread: 最大的讨论串也由这条信息引发，在 {platform} 上共有{responses}条回应。
  thread: 最大的讨论串在 {platform} 上，共有{responses}条回应，起因是{post}

platforms:
  alike: 同一批人在两个平台上的初始态度相同，最终结果也相差无几。
  apart: 同一批人在两个平台上的初始态度相同，但最终 {colder} 的净支持率比 {warmer} 低{gap}个百分点。
  even: 两边的活跃程度大致相当。
  busier: "{busier} 的帖子数量与 {quieter} 之比为{ratio}。"
  harsher: "{harsher} 上的言论更为负面，{posts_against}的帖子表示反对，而 {milder} 上为{posts_against_elsewhere}。"

risks:
  none: 本次模拟中没有出现反对上升、大量观望或后期波动等需要关注的情况。
  no_crowd: 本次模拟没有公众群体，无法显示民意会如何变化。加入公众后重新模拟，才能看到风险。
  resistance: "**{group}中的反对在上升。**其反对率从{opposition_at_start}升至{opposition_at_end}，新增的反对者多于其他任何群体。"
  objection: "**最需要回应的质疑。**它激起的反对多于其他任何论点，对{group}尤其有效：{argument}"
  backfire: "**有信息适得其反。**{post}把读者推向了相反的一方：{words}"
  stronghold: "**反对有稳固的基础。**在{groups}中，多数人表示反对，这些群体占公众的{share_of_the_public}。"
  answer_this: 需要向他们回应的论点是：{argument}
  decisive: "**观望者仍可能左右局面。**他们占{undecided_at_end}，超过了双方之间的差距。"
  undecided: "**许多人尚未表态。**结束时仍有{undecided_at_end}的人态度未定。"
  pool: 其中人数最多的是{group}。
  loud_support: "**网上的声音夸大了支持。**在已表态的人中，支持者占{share_of_decided_people}；而在有立场的帖子中，支持的占{share_of_sided_posts}。只看帖子会过于乐观。"
  loud_oppose: "**网上的声音夸大了反对。**在已表态的人中，反对者占{share_of_decided_people}；而在有立场的帖子中，反对的占{share_of_sided_posts}。只看帖子会过于悲观。"
  window: "**回应的窗口很短。**若在第{settled_by_hour}小时之后才回应，公众态度的转变已大部分完成。"
  unsettled_support: "**民意尚未稳定。**最后{last_hours}小时内，净支持率又上升了{late_drift}个百分点。"
  unsettled_oppose: "**民意尚未稳定。**最后{last_hours}小时内，净支持率又下降了{late_drift}个百分点。"
  unreached: "**许多人还不知情。**有{never_reached}的公众从未看到相关帖子，报道范围扩大后局面可能改变。"

options:
  none: 本项目尚未比较任何方案。
  method: "{options}在相同的随机条件和假设下各重复模拟了{repeats}次。"
  verdicts:
    winner: "{leader}在{measure}上表现最好：平均优于{rival}{lead}个百分点，在{repeats}次重复中胜出{wins}次。"
    uncertain: "{leader}与{rival}在{measure}上难分高下：{lead}个百分点的领先可能出于偶然。"
    small: "{leader}在{measure}上优于{rival}，但只领先{lead}个百分点，未达到判定胜出所需的{margin}个百分点。"
    same: "{leader}与{rival}在{measure}上没有差别，每次重复的结果都相同。"
    alone: 尚未测试其他方案。在{repeats}次重复中，{measure}几乎都落在{lowest_level}至{highest_level}之间。
  segment: 它对{group}的影响最大，{measure}变化{effect}个百分点。
  harmful: "{options}明显不如{baseline}。"
  recorded: 每个方案中具名角色的帖子只生成了一次，因此区间没有包含他们换种说法可能带来的差异。

hearings:
  none: 本次模拟尚未进行问卷或会场讨论。
  survey: 模拟问卷向{people}人提问{question}。最常见的回答是{choice}，占{share}。
  changed: 模拟前后变化最明显的是{choice}，从{before}变为{after}。
  unchanged: 各选项在模拟前后的变化都没有超出问卷误差。
  room: 模拟会场{title}中，{speakers}位参与者共发言{contributions}次，其中包括：

limits:
  origins: {poll: 民调, inferred: 根据文档推断, assumed: 假设}
  one_run: "**只是单次模拟。**换一组随机条件或初始假设，数字就会不同。在方案比较中重复模拟，可以看出差别有多大。"
  repeated: "**只是单次模拟。**只有参与比较的方案做了重复，其余数字都会随随机条件和初始假设而变化。"
  no_poll: "**初始态度没有民调依据。**各群体的规模和初始态度均为估计值，本报告中的各项比例都带有这一误差。"
  part_poll: "**只有部分群体有民调依据。**{groups}的初始态度为估计值。"
  missing: "**谁没有出场。**原始材料未提及的各方，除非手动添加，否则在这里没有声音。"
  left_out: 被提及但未列入角色的有：{names}。
  no_segment: 被提及但没有单独成为群体的有：{names}。
  silenced: 本次被禁言的有：{names}。
  no_stance: 无法从材料中读出{names}的立场，因此其初始态度为未定。
  lopsided: "**材料不均衡。**公众可用的论点中，反对的有{arguments_against}个，支持的有{arguments_for}个。无论谁更有理，这都会使结果偏向一方，建议补充较弱一方的材料。"
  composed: "**没有新论点。**帖子都是根据原始材料组合而成的，因此不会出现材料之外的观点、玩笑或传言。"
  model: "**发言由模型生成。**具名角色由语言模型代言，可能比真人更理性，彼此也更相似。"
  closed: "**封闭的世界。**这里没有电视和私信，除情景中设定的事件外也没有新的消息。"

writer:
  background: 事情的起点，见原始材料中的这些话：
  ask_changed: 你改变想法了吗？
  changed: 模拟结束后，{group}中一位改变了想法的人接受访谈时表示：
  ask_way_back: 什么会让你改变想法？
  way_back: "{group}中的一位反对者谈到什么会让自己改变想法："
  found: 原始材料中最相关的段落：
  nothing: 模拟和原始材料中都没有相关内容。可以询问结果、转折点、某个群体或角色（请写出名称）、论点、平台、风险或局限。

cues:
  documents: 文档|原文|材料|来源|\b(documents?|sources?)\b
  options: 方案|选项|比较|应该|怎么办|\boptions?\b
  hearings: 问卷|调查|会场|发布会|座谈|\bsurveys?\b
  limits: 局限|假设|缺少|遗漏|可靠|可信|把握|\blimit
  platforms: twitter|reddit|平台|推特
  risks: 风险|注意|担心|隐患|观望|\brisks?\b
  timeline: 什么时候|何时|转折|演变|过程|高峰|\bwhen\b
  arguments: 为什么|为何|原因|论点|说服|影响|传播|帖子|\bwhy\b
  groups: 谁|群体|人群|角色|立场|\bwho\b
  overview: 总结|结论|结果|支持|反对|态度|反应|舆论|\b(summar|outcome)

checks:
  speech: 说|写道|表示|发帖称|回复道|评论道|称
  documents: (根据|据)(原始)?(文档|文件|材料)(显示|记载|所述|，)|(文档|文件)(显示|指出|记载|表明|证实)|现实中
  simulation: 模拟
  not_numbers:
    - 两个?(?:平台|阵营|方|派|者|边)|十分|万一|千万(?:不|别|要)|百姓|一五一十|[前后上下]半
  numbers:
    - "[零〇一二两三四五六七八九十百千万亿]*[零〇二两三四五六七八九十百千万亿][零〇一二两三四五六七八九十百千万亿]*[余多]?(?:成|个|人|名|位|条|次|倍|小时|天|篇|票|分之|元)"
    - 百分之|一成(?!不变)|一倍|一个百分点|一半|过半|半数|近半|减半|翻[了一两]*[倍番]|[数几上][十百千万]
