# The types that can be proposed without a language model, and the words that point to each.
# A cue with a capital matches only so; `*` stands for any ending. `claim` is put to the
# entailment model, which reads English claims about text in any of its languages.
entity_types:
  - name: Official
    description: A politician or someone who holds public office.
    is_person: true
    claim: a politician or government official
    head_start: 1.5
    cues:
      en: >
        mayor, deputy mayor, president, prime minister, premier, minister, secretary of state,
        secretary, governor, senator, congressman, congresswoman, representative, councillor,
        councilor, councilman, councilwoman, council member, councilmember, council leader,
        alderman, MP, MEP, lawmaker, legislator, politician, ambassador, envoy, commissioner,
        administrator, attorney general, sheriff, police chief, chief constable, inspector,
        sergeant, major general, general, colonel, captain, lieutenant, admiral, commander,
        official, regulator, king, queen, prince, princess, emperor, shah, candidate
      es: >
        alcalde, alcaldesa, presidente, presidenta, primer ministro, primera ministra, ministro,
        ministra, secretario, secretaria, gobernador, gobernadora, senador, senadora, diputado,
        diputada, concejal, concejala, edil, consejero, consejera, embajador, embajadora, comisario,
        comisaria, administrador, administradora, delegado, delegada, general, coronel, capitán,
        rey, reina, príncipe, princesa, emperador, sha, candidato, candidata, funcionario
      zh: >
        市长, 副市长, 省长, 县长, 区长, 镇长, 总统, 总理, 首相, 部长, 局长, 副局长, 厅长, 处长, 书记,
        议员, 大使, 官员, 委员, 将军, 国王, 皇帝, 知府, 御史
  - name: Executive
    description: Someone who founded, owns or runs a business.
    is_person: true
    claim: a business leader
    cues:
      en: >
        chief executive, chief executive officer, chief financial officer, chief operating officer,
        CEO, CFO, COO, CTO, executive, managing director, vice president, vice-president, chairman,
        chairwoman, founder, co-founder, cofounder, creator, owner, entrepreneur, businessman,
        businesswoman, investor, manager
      es: >
        consejero delegado, consejera delegada, director ejecutivo, directora ejecutiva,
        director general, directora general, gerente, fundador, fundadora, cofundador, cofundadora,
        dueño, dueña, propietario, propietaria, empresario, empresaria
      zh: 董事长, 总经理, 总裁, 副总裁, 首席执行官, 创始人, 经理, 老板, 企业家, 店主, 董事
  - name: Expert
    description: A scientist, academic or other specialist.
    is_person: true
    claim: a scientist or expert
    cues:
      en: >
        professor, academic, researcher, scientist, economist, analyst, expert, lecturer, historian,
        sociologist, psychologist, epidemiologist, biologist, toxicologist, engineer, doctor,
        physician, paediatrician, pediatrician, surgeon, specialist, consultant, scholar, planner
      es: >
        profesor, profesora, catedrático, catedrática, investigador, investigadora, científico,
        científica, economista, analista, experto, experta, ingeniero, ingeniera, médico, médica,
        doctor, doctora, historiador, historiadora, urbanista
      zh: 教授, 副教授, 研究员, 专家, 学者, 科学家, 经济学家, 分析师, 工程师, 医生, 院士, 博士
  - name: Journalist
    description: Someone who reports or comments on the news.
    is_person: true
    claim: a journalist
    cues:
      en: journalist, reporter, correspondent, editor, columnist, blogger, presenter, commentator
      es: periodista, reportero, reportera, corresponsal, editor, editora, columnista
      zh: 记者, 编辑, 主编, 评论员, 主持人, 博主
  - name: Campaigner
    description: An activist, organiser or union leader.
    is_person: true
    claim: an activist or union leader
    cues:
      en: >
        activist, campaigner, organiser, organizer, advocate, protester, union leader,
        general secretary, shop steward, volunteer, whistleblower
      es: activista, sindicalista, ecologista, secretario general, secretaria general, manifestante
      zh: 活动人士, 志愿者, 发起人, 组织者, 维权人士
  - name: Spokesperson
    description: Someone who speaks for an organisation.
    is_person: true
    claim: a spokesperson
    cues:
      en: spokesperson, spokesman, spokeswoman, press secretary, press officer
      es: portavoz, vocero, vocera
      zh: 发言人, 新闻发言人
  - name: Educator
    description: Someone who teaches in or runs a school or university.
    is_person: true
    claim: a teacher or the head of a school
    cues:
      en: >
        teacher, headteacher, head teacher, principal, dean, provost, chancellor, vice-chancellor,
        vice chancellor, superintendent, rector, librarian
      es: maestro, maestra, rector, rectora, decano, decana, docente
      zh: 校长, 副校长, 院长, 老师, 教师, 辅导员
  - name: Student
    description: A pupil or student.
    is_person: true
    claim: a student
    cues:
      en: student, pupil, undergraduate, freshman, sophomore, schoolboy, schoolgirl, boy, girl
      es: estudiante, alumno, alumna
      zh: 学生, 研究生, 大学生, 同学
  - name: Lawyer
    description: A lawyer, prosecutor or judge.
    is_person: true
    claim: a lawyer or judge
    cues:
      en: lawyer, attorney, solicitor, barrister, counsel, prosecutor, judge
      es: abogado, abogada, fiscal, juez, jueza, magistrado, magistrada
      zh: 律师, 法官, 检察官
  - name: Resident
    description: A private person whom the matter touches.
    is_person: true
    claim: a local resident, worker or customer
    cues:
      en: >
        resident, commuter, driver, worker, employee, nurse, farmer, shopkeeper, baker, trader,
        customer, tenant, patient, parent, pensioner, retiree, cyclist, passenger, fisherman
      es: >
        vecino, vecina, residente, conductor, conductora, taxista, comerciante, trabajador,
        trabajadora, enfermero, enfermera, agricultor, agricultora, cliente, jubilado, jubilada
      zh: 居民, 市民, 村民, 司机, 工人, 员工, 护士, 农民, 顾客, 家长, 乘客, 业主
  - name: PublicFigure
    description: Someone well known from the arts or sport.
    is_person: true
    claim: a celebrity, artist or athlete
    cues:
      en: actor, actress, singer, musician, author, writer, artist, athlete, player, coach, influencer
      es: actor, actriz, cantante, escritor, escritora, artista, jugador, jugadora, entrenador
      zh: 演员, 歌手, 作家, 导演, 艺术家, 运动员, 球员, 教练, 诗人
  - name: Group
    description: People who are spoken of together and not by name.
    is_person: true
    claim: a group of people
    head_start: 1000
  - name: GovernmentAgency
    description: A government, council, regulator, court or public service.
    is_person: false
    claim: a government agency
    led_by: Official
    head_start: 1.5
    cues:
      en: >
        government, city council, town council, county council, borough council, council, ministry,
        department, agency, administration, authority, commission, bureau, regulator, parliament,
        congress, senate, assembly, court, tribunal, police, constabulary, navy, army, Air Force,
        Coast Guard, City Hall, White House, inspectorate, treasury, Office, Service, Board
      es: >
        gobierno, ayuntamiento, ministerio, consejería, concejalía, secretaría, departamento,
        agencia, autoridad, comisión, parlamento, congreso, senado, asamblea, tribunal, juzgado,
        policía, ejército, armada, diputación, municipalidad, alcaldía, fiscalía, Oficina, Junta,
        Consejo, Cámara de Diputados, Guardia
      zh: >
        政府, 委员会, 管理局, 法院, 检察院, 国务院, 议会, 国会, 参议院, 众议院, 警方, 海军, 陆军, 空军,
        办公室, 派出所, 局, 部, 厅, 署, 委, 监会
  - name: Company
    description: A business.
    is_person: false
    claim: a company
    led_by: Executive
    head_start: 1.5
    cues:
      en: >
        company, corporation, firm, manufacturer, maker, retailer, airline, bank, supplier, operator,
        developer, startup, start-up, chain, insurer, contractor, Inc, Corp, Ltd, Limited, LLC, PLC,
        plc, Co, GmbH, Holdings, Industries, Airlines, Airways, Motors, Foods, Technologies, Labs,
        Pharmaceuticals, Partners, Records, Studios, Logistics, Brands
      es: >
        empresa, compañía, corporación, fabricante, aerolínea, banco, cadena, constructora,
        multinacional, S.A., S.L.
      zh: 公司, 集团, 银行, 企业, 航空, 工厂, 厂, 交易所, 事务所
  - name: MediaOutlet
    description: A newspaper, broadcaster or news site.
    is_person: false
    claim: a news outlet
    led_by: Journalist
    head_start: 1.5
    cues:
      en: >
        newspaper, broadcaster, magazine, news agency, news site, News, Times, Post, Herald, Gazette,
        Tribune, Journal, Chronicle, Courier, Observer, Telegraph, Guardian, Press, Daily, Radio, TV,
        Television, Broadcasting, Echo, Sentinel, Dispatch, Ledger, Reuters, AFP, Xinhua
      es: periódico, diario, revista, emisora, Radio, Televisión, Gaceta, Noticias, Reuters, AFP, EFE
      zh: 日报, 晚报, 时报, 周刊, 电视台, 电台, 通讯社, 新华社, 报社, 杂志社, 出版社
  - name: School
    description: A school, university or research institute.
    is_person: false
    claim: a school, university or research institute
    led_by: Educator
    cues:
      en: university, college, school, school district, academy, institute, faculty, polytechnic
      es: universidad, colegio, escuela, instituto, facultad, academia
      zh: 大学, 学院, 中学, 小学, 学校, 研究院, 研究所, 科学院
  - name: AdvocacyGroup
    description: A campaign, charity, trade body or other association.
    is_person: false
    claim: a campaign group or association
    led_by: Campaigner
    cues:
      en: >
        association, campaign group, advocacy group, pressure group, charity, coalition, alliance,
        federation, foundation, society, nonprofit, non-profit, NGO, think tank, watchdog,
        Chamber, Campaign, Trust, Forum, Network, Council on, Coalition, Collective
      es: >
        asociación, plataforma, federación, fundación, confederación, coalición, alianza, colectivo,
        ONG, patronal, Cámara, Sociedad
      zh: 协会, 基金会, 联合会, 联盟, 学会, 商会, 促进会, 学生会
  - name: Union
    description: A trade union or students' union.
    is_person: false
    claim: a trade union
    led_by: Campaigner
    cues:
      en: union, trade union, guild
      es: sindicato, gremio
      zh: 工会
  - name: PoliticalParty
    description: A political party.
    is_person: false
    claim: a political party
    led_by: Official
    cues:
      en: Party, political party, opposition party
      es: Partido
      zh: 党
  - name: InternationalBody
    description: An organisation of several countries.
    is_person: false
    claim: an international organization of countries
    led_by: Official
    cues:
      en: United Nations, UN, U.N., European Union, EU, NATO, OPEC, WHO, IMF, World Bank, UNHCR
      es: Naciones Unidas, ONU, Unión Europea, UE, OTAN, OPEP, OMS, FMI, Banco Mundial
      zh: 联合国, 欧盟, 北约, 世界卫生组织, 世卫组织, 世界银行
  - name: HealthProvider
    description: A hospital or clinic.
    is_person: false
    claim: a hospital
    cues:
      en: hospital, clinic, infirmary
      es: hospital, clínica
      zh: 医院, 诊所
  - name: ReligiousBody
    description: A church or other religious organisation.
    is_person: false
    claim: a religious organization
    cues:
      en: church, mosque, synagogue, diocese
      es: iglesia, diócesis
      zh: 教会

# `titles` are cues in a person's title. `ends` lists the relations that this one overturns.
relation_types:
  - name: SUPPORTS
    description: Backs, praises, funds or helps.
    claim: supports
    head_start: 100
    ends: [OPPOSES]
    cues:
      en: >
        support*, backs, backed, backing, endors*, prais*, welcom*, defend*, thank*, help*, fund,
        funds, funded, sponsor*, rescu*, saved, applaud*, agree* with, sided with, admire*, love*
      es: apoy*, respald*, elogi*, defend*, defiend*, ayud*, financi*, agradec*, aplaud*, celebr*
      zh: 支持, 赞同, 赞扬, 称赞, 欢迎, 资助, 帮助, 感谢, 声援
  - name: OPPOSES
    description: Criticises, accuses or resists.
    claim: criticizes or opposes
    head_start: 100
    ends: [SUPPORTS, WORKS_WITH]
    cues:
      en: >
        oppos*, criticis*, criticiz*, critical of, accus*, condemn*, blam*, attack*, reject*,
        protest*, denounc*, boycott*, against, complain*, withdr*, slam*, disput*, dislike*, hate*
      es: opon*, opus*, critic*, acus*, conden*, culp*, rechaz*, protest*, denunci*, contra, retir*
      zh: 反对, 批评, 指责, 谴责, 抗议, 抵制, 质疑, 拒绝, 投诉, 撤回
  - name: WORKS_FOR
    description: Is employed by, speaks for or belongs to.
    claim: works for or belongs to
    head_start: 100
    ends: [LEFT]
    cues:
      en: work* for, work* at, joined, joins, employed by, member of, represent*, studie* at, speaks for
      es: trabaj* en, trabaj* para, miembro de, represent*, fich* por
      zh: 任职, 就职, 加入, 供职, 效力, 就读
  - name: LEADS
    description: Heads or runs.
    claim: leads
    ends: [LEFT]
    cues:
      en: leads, led, heads, headed, chairs, chaired, runs, took over, takes over, became, appointed
      es: dirig*, presid*, lider*, encabez*
      zh: 领导, 担任, 出任, 执掌, 接任
    titles:
      en: president, chief executive, CEO, chair*, head, leader, director, mayor, secretary, owner, chancellor
      es: president*, director*, líder, jef*, alcalde*, secretari*, rector*, administrador*
      zh: 董事长, 总经理, 总裁, 主席, 会长, 局长, 校长, 院长, 主任, 负责人, 首席执行官
  - name: LEFT
    description: Has resigned from or been dismissed by.
    claim: has left
    head_start: 2
    ends: [WORKS_FOR, LEADS]
    cues:
      en: resign*, quit, quits, stepped down, steps down, retired from, dismissed from, fired from
      es: dimit*, renunci*, abandon*
      zh: 辞去, 辞职, 退出, 卸任, 离职
  - name: FOUNDED
    description: Set up.
    claim: founded
    cues:
      en: founded, co-founded, established, set up
      es: fundó, fundad*, fundaron
      zh: 创立, 创办, 创建
    titles:
      en: founder, co-founder, cofounder, creator
      es: fundador*, cofundador*
      zh: 创始人
  - name: ACTS_AGAINST
    description: Arrests, sues, fines or investigates.
    claim: takes legal action against
    cues:
      en: arrest*, sue, sues, sued, suing, fined, investigat*, prosecut*, detain*, sanction*, banned
      es: detuv*, deten*, demand*, mult*, sancion*, investig*
      zh: 起诉, 逮捕, 处罚, 罚款, 调查, 拘留, 判令, 查处
  - name: REGULATES
    description: Sets rules for, licenses or gives orders to.
    claim: sets requirements for
    cues:
      en: regulat*, oversee*, require*, ordered, licens*, certif*, inspect*, approv*
      es: regul*, supervis*, orden*, autoriz*
      zh: 监管, 责令, 批准, 审核, 核准
  - name: CALLS_ON
    description: Asks or urges to act.
    claim: asks something of
    cues:
      en: urg*, call* on, call* for, ask*, demand*, petition*, appeal* to, wants, want
      es: pid*, ped*, inst*, exig*, reclam*, solicit*
      zh: 呼吁, 要求, 敦促, 请求, 建议
  - name: MEETS
    description: Meets, invites or gets in touch with.
    claim: meets or contacts
    cues:
      en: meet*, met, visit*, invit*, contact*, wrote to, spoke to, spoke with, talk*, told, tweeted to
      es: reun*, visit*, invit*, contact*, habl* con
      zh: 会见, 会面, 拜访, 邀请, 联系, 访问, 拜见
  - name: WORKS_WITH
    description: Is a partner, supplier or ally of.
    claim: works with
    ends: [OPPOSES]
    cues:
      en: partner*, work* with, collaborat*, cooperat*, suppli*, deal with, contract*, teamed up
      es: colabor*, cooper*, acuerdo con, aliad*, suministr*
      zh: 合作, 联合, 携手, 签署, 供应
  - name: OWNS
    description: Owns or has bought.
    claim: owns or buys
    cues:
      en: owns, owned, acquir*, acquisition, bought, buy, buys, purchas*, subsidiar*, invest* in
      es: adquiri*, compró, filial*, posee
      zh: 收购, 持有, 控股, 子公司, 旗下
  - name: COMPETES_WITH
    description: Is a rival of.
    claim: competes with
    cues:
      en: compet*, rival*
      es: compit*, compet*, rival*
      zh: 竞争, 对手
  - name: FAMILY_OF
    description: Is related or married to.
    claim: is a relative of
    cues:
      en: married, marries, sister, brother, daughter, son, father, mother, wife, husband, cousin
      es: cas* con, herman*, hijo, hija, padre, madre, espos*
      zh: 之女, 之子, 之妻, 父亲, 母亲, 儿子, 女儿, 妻子, 丈夫, 娶, 嫁
    titles:
      en: father, mother, son, daughter, wife, husband, sister, brother, cousin, aunt, uncle, niece, nephew
      es: padre, madre, hijo, hija, espos*, herman*, marido
      zh: 父亲, 母亲, 儿子, 女儿, 妻子, 丈夫
  - name: RELATED_TO
    description: Speaks of, or is named together with.
    claim: is connected with
    head_start: 1000
