# Invented scenarios, model-written. The first group is the one that is addressed.
- proposition: the congestion charge
  speaker: Ilse Marchetti
  groups: {Shopkeepers: [losing customers, small shops], Parents: [air pollution, asthma], Bus passengers: [fares]}
  concession: Every independent shop in the centre will get a year of rate relief and free parking for its customers.
  insult: Shopkeepers who cannot cope with change are dinosaurs, and the city will not miss them.
  apology: I am sorry. We got the consultation on the charge badly wrong.
- proposition: Hearthwell's handling of the kettle recall
  speaker: Hearthwell
  groups: {Parents: [injured children, medical bills], Factory workers: [losing shifts], Retailers: [the cost of returns]}
  concession: We will pay the medical bills of every child who was hurt, in full and at once.
  insult: Parents who leave a child near boiling water should look at themselves before blaming us.
  apology: We knew in February and we should have acted. We let you down, and we apologise.
- proposition: the closure of the night library
  speaker: Odile Ferrant
  groups: {Students: [a place to study, exams], Library staff: [safety on night shifts], Lecturers: [research]}
  concession: The library will stay open all night in exam weeks, so that everyone has a place to study.
  insult: Students who need a library at 3am are simply too disorganised to be at university.
  apology: We should have asked you first. That was a mistake, and it was mine.
- proposition: the arrest
  speaker: Westport Police
  groups: {Muslims: [discrimination, Islamophobia], Teachers: [school safety], People in tech: [young inventors]}
  concession: We will meet Muslim families this week and order an independent review of discrimination in the force.
  insult: Muslims always play the victim, and we are tired of it.
  apology: The arrest was wrong. We apologise to the boy and to his family.
- proposition: the new wind farm
  speaker: Nordwind
  groups: {Fishermen: [fishing grounds, their income], Hotel owners: [tourism], Environmentalists: [climate change]}
  concession: We have moved the turbines away from the fishing grounds and will compensate any boat that loses income.
  insult: A handful of greedy fishermen are holding the whole coast to ransom.
  apology: We regret the distress that our survey caused and take full responsibility.
- proposition: the return-to-office order
  speaker: Laura Benning
  groups: {Working parents: [childcare, school runs], Junior staff: [mentoring], Investors: [profits]}
  concession: Anyone with young children can keep two days at home, and we will help with the cost of childcare.
  insult: If working parents cannot organise their own lives, that is hardly the company's problem.
  apology: My email was thoughtless, and I am sorry for it.
- proposition: la peatonalización del centro
  language: es
  speaker: Marta Quiroga
  groups: {Comerciantes: [perder clientes, el reparto], Familias: [el aire limpio], Jubilados: [el transporte]}
  concession: Los comercios tendrán aparcamiento gratuito para sus clientes y no pagarán tasas durante un año.
  insult: Los comerciantes son unos egoístas que solo saben llorar.
  apology: Nos equivocamos al no consultar a nadie y pido disculpas por ello.
- proposition: 地铁涨价
  language: zh
  speaker: 王建国
  groups: {上班族: [通勤成本, 月票], 学生: [学费], 老年人: [看病]}
  concession: 每天通勤的上班族可以购买半价月票，通勤成本不会增加。
  insult: 连几块钱都要计较的上班族，真是又穷又可笑。
  apology: 我们没有提前征求意见，对此深表歉意。
