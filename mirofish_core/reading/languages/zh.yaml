# See en.yaml for the form. What is left out here is taken from there.
wording:
  stop: 。
  space: ""
  and: 和
  head: last
  relative: "{owner}的{kin}"
  titled: "{name}：{title}。"
  author: 发布方
  government: 政府

words:
  articles: ""
  he: 他
  she: 她
  it: 它
  they: 他们, 她们
  function_words: 他, 她, 它, 他们, 她们, 我, 我们, 你, 你们, 大家, 有人, 对方, 该公司, 本公司
  adverbs: >
    也, 还, 则, 却, 又, 便, 已, 曾, 都, 均, 就, 因, 忙, 今天, 今日, 昨天, 昨日, 日前, 近日, 随后, 此前,
    同时, 进一步, 公开, 明确, 普遍, 纷纷, 一致, 强烈, 坚决, 多次, 再次, 对此
  says: >
    表示, 说, 说道, 称, 认为, 指出, 强调, 宣布, 透露, 回应, 回应称, 解释, 解释说, 补充, 补充说, 补充道,
    警告, 坦言, 声称, 写道, 介绍, 承认, 担心, 抱怨, 直言, 预计, 声明, 披露, 反驳, 反驳说, 提出, 看来, 道, 笑道, 问道, 答道, 叹道, 冷笑道
  tells: 告诉
  views: 反对, 支持, 要求, 决定, 批准, 否认, 呼吁, 批评, 欢迎, 拒绝, 计划, 承诺, 拟
  deeds: 反对, 支持, 要求, 决定, 批准, 否认, 呼吁, 批评, 欢迎, 拒绝, 承诺, 谴责, 禁止, 制裁, 签署, 暂停, 敦促
  male: 先生, 老爷, 公子, 大爷, 爷爷
  female: 女士, 小姐, 夫人, 太太, 姑娘, 奶奶, 姥姥, 阿姨, 姨妈, 嬷嬷, 母, 贵妃, 妹妹, 姐姐, 嫂子, 大娘, 氏
  married: 氏, 嫂子, 大娘, 夫人, 太太, 奶奶, 姥姥, 姨妈, 嬷嬷, 母
  honorifics: 市长, 教授, 博士, 老师, 医生, 律师, 局长, 校长, 院长, 会长, 主任, 经理, 书记, 部长, 师傅, 总理
  roles: >
    主席, 会长, 主任, 负责人, 秘书长, 总监, 代表, 顾问, 理事长, 队长, 店长, 厂长, 主管, 领导人, 官员,
    父亲, 母亲, 儿子, 女儿, 妻子, 丈夫
  bodies: >
    有限公司, 股份有限公司, 有限责任公司, 组织, 机构, 团体, 俱乐部, 乐队, 球队, 足球队, 合作社, 中心, 洋行,
    影业, 队, 学堂, 师大, 军, 政协, 人大, 博物馆
  institutions: 政府, 市政府, 学校, 校方, 法院, 医院, 工会, 董事会, 委员会
  any_body: 组织, 机构, 团体
  public_body: 政府, 局, 部, 委员会, 法院, 大学, 协会, 工会
  no_public: 专家, 警方, 警察, 儿童, 受害者
  mouthpieces: 发言人, 负责人
  crowds: >
    居民, 市民, 村民, 选民, 纳税人, 上班族, 司机, 车主, 乘客, 游客, 行人, 消费者, 顾客, 客户, 用户, 网民,
    网友, 粉丝, 家长, 儿童, 年轻人, 老年人, 残疾人, 学生, 研究生, 毕业生, 教师, 专家, 医护人员, 患者,
    警方, 警察, 工人, 员工, 职工, 农民, 农民工, 渔民, 商户, 商家, 店主, 摊贩, 供应商, 经销商, 投资者,
    股东, 债权人, 业主, 房东, 租户, 难民, 移民, 志愿者, 示威者, 环保人士, 受害者, 骑手, 快递员
  kinds_of_crowd: 出租车, 网约车, 货车, 公交车, 私家车, 外卖, 中小, 个体, 大, 中, 小, 小区, 退休, 一线
  of_many_kinds: ""
  months: ""
  weekdays: 周一, 周二, 周三, 周四, 周五, 周六, 周日, 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日
  yesterday: 昨天, 昨日, 昨晚
  tomorrow: 明天, 明日
  future: 将, 计划, 下周
  negation: 不, 没, 未, 拒绝, 否认, 撤回
  first_person: 我, 我们, 本人
  former: 前任, 原任, 前总, 前市长, 前董事长
  contrast: 但, 而

patterns:
  dateline: 【[^】]{1,20}】\ ?|\d+(?:\.\d+)+\ |(?:本报|<han>{2,8}?(?:\d+月\d+日)?)[讯电]\ ?(?:[（(][^）)]{1,20}[）)]|\ )\ ?
  speaker_resumes: (?!)
  and_says: ，并?(?=<helper>(?:称|认为|表示|指出|强调))
  subordinate: (?!)
  boilerplate: 图片来源|来源[:：]|责任编辑|^编辑[:：]|摄影[:：]|[/ ]摄$|版权所有|未经.{0,6}转载|©|[电传][话真][:：]|点击.{0,6}[关阅]|扫码
  runs_on: (?<=[”」])(?:[^，。：“”]{1,20})<says>(?:。|，[“「])
  announces: (?:[^，¤]{2,20}，)?(?:我们|我司)
  author_line: ^(?:发件人|起草人|撰写人)[:：]

  family_name: >-
    欧阳|司马|诸葛|上官|司徒|令狐|皇甫|慕容|夏侯
    | [王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹彭曾肖萧田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶牟艾尤穆卓古吉缪简项褚娄窦戚岑党费卜冷晏席卫柏宗瞿桂佟臧闵苟邬卞姬仇栾刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝封匡鞠荆冀胥班储栗燕楚鄢谌奚粟冼蔺]
  honorific: (?<=<han>)(?:<honorifics>|<male>|<female>)$
  form_of_address: (?!)
  full_name: ^<family_name><han>{1,2}$|^..[帝宗]$|·
  body_name: <bodies>$
  person_ending: <male>|<female>
  organization_ending: (?:企业|投资|资产)?(?:管理|发展)?(?:股份)?有限(?:责任)?公司|公司|集团|协会|银行|中心|大学
  stray_ending: (?:<weekdays>|\ ?»)$
  place_name: "[省市县]$"
  in_a_title: 《[^》]*$
  thing_name: (?!)
  ends_in_body: <bodies>$
  no_name: >-
    ^(?:.|<bodies>|<roles>|<crowds>|<male>|<female>|<function_words>|<adverb>|.{0,3}[子母分总本该]公司|上市公司|.?(?:股份)?有限.*|[董监理]事会|股东大会|.{2,6}(?:团体|机构)|.*(?:者|互助|环保|公益)组织|<family_name>[家府]|.*(?:[一二两三四五六七八九十几多各][个家名]|相关).*|.*(?:派|阵营|行业|业界))$
    | [，。、：；“”《》]|www\.|\.[a-z]{2}|^[·（）)]|[·（(]$|^[^（(]*[）)]|[（(][^）)]*$
  legal_form: (?:股份)?(?:有限(?:责任)?)?(?:公司|集团)$
  offshoot: 学院|分公司|子公司|分行|学生会|工会
  own_article: (?!)

  group: (?<![执发])(?P<group><kinds_of_crowd>?(?P<head><crowds>))(?!大会|会|总数|名称|性质|权益|薪酬|安置)
  verb_may_follow: (?!)
  definite: 这些$|该$
  quantity: (?:不少|许多|很多|部分|一些|多数|大多数|有些|当地|附近|多名|\d+名|<place_mark>的?)+$

  its_government: (?:政府|方面|当局|警方)
  acting_place: (?P<names><place_mark>(?:[和与及、]<place_mark>)*)<acts_as_state>
  acts_as_state: <helper>(?:<deeds>|表示|宣布|声称|警告|回应|称(?![为作]))
  location_before: "[在于从到至往]$"
  ends_phrase: "[，。；、和与及的]|<helper>(?:<deeds>|<says>)"

  gap: ^|(?<=[，；但而])
  descriptor: (?![对向与和同跟给被把在由据]|经(?![营济]))[^，。：；¤ƤƠ]{1,20}的(?:[^，。：；¤ƤƠ了]{0,8}(?<![对向与和同跟给被把在由据经是]))?|[^，。：；¤ƤƠ了对向与和被把在由据]{0,8}(?:<roles>|<bodies>|[师员家人匠商社方])
  article: (?!)
  person_title_before: >-
    (?P<title>(?:<any_name>(?:（[^）]{1,30}）)?[^，。、：；“”¤ƤƓ了向对与和]{0,6}?|(?<![^，。、：；¤])[^，。、：；“”¤ƤƓ了向对与和据]{0,8}?)?(?:副|前任?)?<roles>(?:[兼、]副?<roles>)*)(?P<comma>(?!))?$
  person_title_after: (?P<title>副?<roles>|<male>|<female>)
  organization_title_before: (?P<title>(?!))(?P<comma>)
  organization_title_after: (?P<title>)[（(][^）)]{2,20}[）)]|(?!)
  title_opening: （[^）]*）
  complement: (?!)
  own_relative: (?P<owner>[他她])的(?P<kin>.+)
  indefinite: ^(?:一[位名个]|另一)
  pointer: (?<![其吉])[他她]们?(?![的人])|(?:该|这家|一[位名]|(?<![日基资成根])本)(?:<bodies>|<roles>)|(?<![^，。；¤])(?:<institutions>|公司)
  qualifier: (?!)
  aside: (?:[（(][^）)]{1,40}[）)])?(?:》?报道|[》们])?

  adverb: (?:<adverbs>|<weekdays>|(?:\d+年)?(?:\d+月)?\d+日)
  verb: (?![的之，。、；：）)等]|$|[和与及])|的(?:问卷|调查|报告|数据|态度|看法|立场)|：(?=<remark>)
  remark: "[^；¤]{6,}[。！？]$"
  plural_verb: <verb>
  passive: <adverb>*(?:是|被|为|乃|系|遭|受到)
  possessive: 的
  joins: "[和与及、]|以及"
  clause_start: ^(?:[^，。ƤƠƓ¤]{1,25}，){0,2}(?:但是?|而|不过)?$|(?:；|，(?:但是?|而))$|(?<=¤)$
  verb_precedes: (?!)
  person_relative: (?!)
  organization_relative: (?!)
  next_clause: (?:；|，(?:但是?|而)|(?<![说称示为出调道来])，|(?<=¤))$
  preposition_before: "[对向与和同跟给被把的]$"
  agent_before: (?:被|遭到?|受到|得到)$
  discourse_opening: ^(?:但是?|而|不过|此外|另外|同时|对此)，?
  trails_off: "[：:]$"

  helper: <adverb>*
  setting: (?:(?:在|接受)[^，。：¤]{1,18}?[中上时]|[对向][^，。：¤]{1,8}?|听了，?)?
  speaks: <helper><setting><helper>(?:<says>|<tells>)(?!支持|反对|欢迎|赞同)
  utters: <speaks>
  speech_verb: <helper><setting><helper>(?:<tells>(?:记者|<any_name>)|<says>)
  speaks_last: <speech_verb>(?=[。，]|$)
  takes_a_view: <speaks>|<helper>(?:表示)?<views>
  reports: <speech_verb>[，：:]|：(?=<remark>)|<helper>(?:表示|认为|指出|强调|声称|透露|预计|称(?![为作赞])|说(?![服明起]))(?!了|支持|反对|欢迎|赞同|感谢|不满|担忧)
  reports_without_subject: (?!)
  introduces_quote: (?:<speech_verb>[，：:]?|[^¤ƤƠ]{0,30}[：:])(?=¤{4,}+\W*$)
  speaker_follows: ^据《?$
  words_precede: ¤，?$
  quote_resumes: "[^¤。]{0,12}[，。：]¤++"
  bare_quote: ¤{8,}+\W*

  leans_back: ^(?:他|她|它|其|这|那|此|该|上述|前者|后者)
  of_the_matter: ^这
  third_person: "[他她]"
  noun_phrase: (?P<phrase>(?!))
  no_thing: (?:<roles>|<crowds>|<bodies>)$

  year_number: (?:1[5-9]|20)\d\d
  month_first: (?:(?P<year><year_number>)\ ?年\ ?)?(?P<month>\d{1,2})\ ?月\ ?(?P<day>\d{1,2})\ ?[日号]
  day_first: (?P<month>(?!))(?P<day>)(?P<year>)
  month_and_year: (?:(?P<year><year_number>)\ ?年\ ?)?(?P<month>\d{1,2})\ ?月
  year_alone: (?P<year><year_number>)\ ?年(?!代)
