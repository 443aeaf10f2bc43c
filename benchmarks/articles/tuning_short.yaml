# Invented articles, model-written and model-labelled. The stance reader was tuned on these.
- question: How will residents react to the new incinerator?
  text: |
    A waste incinerator will be built on the old gasworks site in Marlow Bridge after Dunshire County Council granted permission on Tuesday.

    The operator, Veridian Energy, said the plant would heat 20,000 homes and create 90 jobs. Council leader Graham Pell said the county's last landfill would be full in three years. "We cannot keep burying our rubbish and hoping for the best," he said.

    Marlow Air Action called the decision a betrayal. Its founder, Sunita Rao, lives 400 metres from the site. "My children will be breathing whatever comes out of that chimney," she said.

    Dr Colin Ashby, a retired family doctor, said the town already had the worst asthma rates in the county and did not need 120 more lorries a day. The Dunshire Chamber of Commerce described the investment as a vote of confidence in the area.

    Local MP Fiona Drake has asked ministers to overturn the decision. The Environment Inspectorate said it would decide on an operating permit next year. Radio Dunshire will air a phone-in on Friday.
  for: [Dunshire County Council, Veridian Energy, Graham Pell, Dunshire Chamber of Commerce]
  against: [Marlow Air Action, Sunita Rao, Colin Ashby, Fiona Drake]
  neither: [Environment Inspectorate, Radio Dunshire]
- question: What happens if the state raises the minimum wage?
  text: |
    Senator Lucia Ferreira introduced a bill on Monday to raise the state minimum wage to $18 an hour. "Nobody who works full time should be sleeping in a car," she told reporters.

    Jamal Whitfield, a cashier, said he holds two jobs and still cannot cover his rent. The Service Workers Union plans to bus 2,000 members to the capitol to press lawmakers to pass the bill.

    The State Restaurant Association predicted that 30,000 jobs would disappear. Diner owner Peggy Sorensen said she would have to let two of her six staff go. "There is no pot of money under the counter," Sorensen said.

    Governor Ray Tillman has promised a veto. Economist Nadia Karim of Westbrook University said that earlier increases had lifted incomes without any measurable loss of jobs.

    The Legislative Budget Office will publish its analysis in May. House Speaker Don Avery has not said how he will vote, the Capital Tribune reported.
  for: [Lucia Ferreira, Jamal Whitfield, Service Workers Union, Nadia Karim]
  against: [State Restaurant Association, Peggy Sorensen, Ray Tillman]
  neither: [Westbrook University, Legislative Budget Office, Don Avery, Capital Tribune]
- question: How will the public react to the dismissal of Nora Quill?
  text: |
    Brightwater Hospital has dismissed nurse Nora Quill after she posted photographs of patients waiting in corridors.

    Chief executive Alan Moss said patients had a right to privacy and that the hospital had no choice. "There are proper channels for raising concerns," Moss said.

    Quill said she had reported the overcrowding eleven times and been ignored. She will appeal.

    The National Nurses Federation demanded her reinstatement. Thousands of people have posted messages of support for Quill, among them the actor Ben Halloran, who called her a hero. "We need more nurses like Nora, not fewer," he wrote. Riverside Clinic has offered Quill a job.

    Privacy lawyer Helen Strand said any employer would have done the same. The Health Ministry said it does not comment on staffing matters. The photographs were first published by the Evening Signal.
  for: [Brightwater Hospital, Alan Moss, Helen Strand]
  against: [Nora Quill, National Nurses Federation, Ben Halloran, Riverside Clinic]
  neither: [Health Ministry, Evening Signal]
- question: How will customers judge Paylane's handling of the data breach?
  text: |
    The payments company Paylane waited six weeks before telling two million customers that their card details had been stolen, TechWire reported on Thursday.

    Paylane said it had needed the time to close the hole and that no customer would be left out of pocket. Its founder, Erik Sandoval, apologised in a video. "We take this extremely seriously and we have worked day and night to put it right," he said.

    Customer Dana Pruitt said thieves emptied her account while the company stayed silent. The Digital Rights League has filed a complaint against Paylane. Senator Owen Marsh said the delay was inexcusable.

    Security consultant Ivy Chen said that going public earlier would have helped the attackers and that the company had followed good practice. Northgate Bank said it had full confidence in its partner.

    The Data Protection Office confirmed that it had received a report. Analyst Paul Dietrich said the company's results were due on 4 August.
  for: [Paylane, Erik Sandoval, Ivy Chen, Northgate Bank]
  against: [Dana Pruitt, Digital Rights League, Owen Marsh]
  neither: [TechWire, Data Protection Office, Paul Dietrich]
- question: Should the city ban short-term rentals?
  text: |
    Short-term rentals would be banned in the old town under a proposal from Deputy Mayor Carla Benedetti. She said that 3,000 flats had been lost to tourists and that rents had risen by 60 percent in five years.

    The Tenants Alliance said the ban could not come soon enough. Teacher Marco Silva was evicted last spring so that his landlord could let the flat by the night. "My street has no neighbours left, only suitcases," he said.

    The booking site StayNest threatened legal action. Pensioner Rosa Klein, who lets a spare flat, said the income pays for her husband's care. "They are punishing people like me for the failures of housing policy," she said.

    The Hotel Owners Guild applauded the move. Councillor Viktor Hahn said it would drive visitors away and do nothing for rents.

    The Statistics Institute counted 4.1 million overnight stays last year. Mayor Anton Reiss said he would listen to both sides before deciding.
  for: [Carla Benedetti, Tenants Alliance, Marco Silva, Hotel Owners Guild]
  against: [StayNest, Rosa Klein, Viktor Hahn]
  neither: [Statistics Institute, Anton Reiss]
- question: How will fans react to the stadium move?
  text: |
    Redcliffe United will leave Albion Road, its home for 112 years, for a new stadium beside the motorway, the club announced on Friday.

    Chairman Victor Lang said the old ground was crumbling and lost money every season. Manager Paolo Greco is delighted. "Top players want top facilities," Greco said.

    The Redcliffe Supporters Trust said fans had been treated with contempt and is organising a boycott. Former captain Terry Boyle said the club was selling its soul. Maggie Dunn, who runs the pub opposite the ground, takes half her income on match days. "This will finish us," she said.

    Building firm Harcourt Construction said it was proud to be part of an exciting project. The Heritage Society wants the main stand protected and has objected to the plans.

    The Football League said the matter was one for the club. Sports writer Ian Petrie, who broke the story, said a planning hearing was expected in June.
  for: [Redcliffe United, Victor Lang, Paolo Greco, Harcourt Construction]
  against: [Redcliffe Supporters Trust, Terry Boyle, Maggie Dunn, Heritage Society]
  neither: [Football League, Ian Petrie]
- question: What will people think of the police use of facial recognition?
  text: |
    Easton Police will start scanning crowds with facial recognition cameras next month. Chief Constable Mark Ridley said a trial had led to 41 arrests, including two men wanted for rape.

    Shopkeeper Anil Desai has been robbed four times this year. "Anything that catches these people is fine by me," he said. Home Secretary Judith Crane brushed aside objections as hysteria.

    Liberty Watch said the cameras turned every passer-by into a suspect. Student Leon Baptiste was wrongly stopped during the trial and held for an hour. "It was humiliating," he said. Professor Ada Nwosu found that the software misidentified black faces ten times as often as white ones.

    The supplier, Visiontec, insists that its latest system is accurate and fair. The Information Commission is drawing up guidance, and the Easton Gazette has published a map of the camera sites.
  for: [Easton Police, Mark Ridley, Anil Desai, Judith Crane, Visiontec]
  against: [Liberty Watch, Leon Baptiste, Ada Nwosu]
  neither: [Information Commission, Easton Gazette]
- question: How will staff respond to the return-to-office order?
  text: |
    Corvid Software has ordered its 4,000 employees back to the office five days a week. In an email, chief executive Laura Benning wrote that junior staff were not learning and that projects were slipping.

    Engineer Tomas Weil moved 200 miles away when the company promised permanent remote work. He has resigned. The Tech Workers Coalition said the order was a layoff in disguise, and 1,100 employees have signed a letter drafted by designer Aiko Mori asking Benning to think again.

    Investor Harold Finch said it was about time. Café owner Lina Haddad, whose takings halved when the offices emptied, said she could not wait to see the staff back.

    Researcher Simon Oakes said there was no evidence that such mandates raise productivity. The Labor Department said it had received no complaints. Business Daily obtained the email on Monday.
  for: [Corvid Software, Laura Benning, Harold Finch, Lina Haddad]
  against: [Tomas Weil, Tech Workers Coalition, Aiko Mori, Simon Oakes]
  neither: [Labor Department, Business Daily]
- question: Will the public support the rail strike?
  text: |
    Trains will stop for three days next week after the Rail Workers Union called a national strike. General secretary Mick Farrow said his members had not had a pay rise in four years. "We have been left with no other option," he said.

    Transport Minister Clare Whitby condemned the walkout as reckless. The operator, National Trains, said the strike would cost £90 million and urged the union to call it off.

    Nurse Abby Cole does not know how she will get to work. "They are holding the rest of us to ransom," she said. The Hospitality Council said restaurants would lose their busiest weekend of the year.

    The Teachers Federation sent a message of solidarity, and opposition MP Derek Shaw said he would join the picket line. Signaller Joan Pike said she now relies on a food bank.

    The Conciliation Service has invited both sides to talks. The Weather Office forecasts rain on all three days.
  for: [Rail Workers Union, Mick Farrow, Teachers Federation, Derek Shaw, Joan Pike]
  against: [Clare Whitby, National Trains, Abby Cole, Hospitality Council]
  neither: [Conciliation Service, Weather Office]
- question: What happens if the government brings in a sugar tax?
  text: |
    Health Minister Paula Ndlovu wants a sugar tax of 20 percent on soft drinks. One child in three is overweight, she said, and diabetes is overwhelming clinics.

    Dentist Kevin Marais said he pulls rotten teeth from five-year-olds every day. The Heart Foundation has campaigned for the levy for a decade.

    The Cane Growers Association says 9,000 farm jobs are at risk. Drinks maker Fizzco has frozen a planned expansion and called the tax discriminatory. "The poor will pay and nobody will get thinner," said Ruth Adler of the Free Market Institute.

    Professor Sipho Dube said sales of sugary drinks fell by a third in countries with such a tax. He said the industry's job figures were invented.

    The Revenue Service would collect the tax from April. Parliament's finance committee, chaired by Greg Olivier, will take evidence next week.
  for: [Paula Ndlovu, Kevin Marais, Heart Foundation, Sipho Dube]
  against: [Cane Growers Association, Fizzco, Ruth Adler]
  neither: [Revenue Service, Greg Olivier]
- question: How will the town react to the book ban?
  text: |
    The Fairview School Board voted on Monday to remove 37 books from school libraries. Board member Carol Hutchins, who proposed the ban, said the books were not fit for children.

    Families First thanked the board for listening to parents. Pastor Dale Rigby called it a victory for common sense.

    Librarian Joy Okafor wept after the vote. "These books have saved children's lives," she said. The novelist Peter Lindgren, two of whose books are on the list, offered to send a free copy to any pupil who asks. The Civil Liberties Union is preparing a lawsuit, and student Maya Torres is organising a walkout.

    Superintendent Bill Keane said the schools would post the list online. The State Education Department said such decisions are made locally. Channel 9 streamed the meeting.
  for: [Fairview School Board, Carol Hutchins, Families First, Dale Rigby]
  against: [Joy Okafor, Peter Lindgren, Civil Liberties Union, Maya Torres]
  neither: [Bill Keane, State Education Department, Channel 9]
- question: How will farmers react to the reintroduction of wolves?
  text: |
    Twelve wolves will be released in the Karst Hills next spring, the National Parks Agency has confirmed. Its director, Irena Novak, said deer had stripped the forest bare and that wolves would restore the balance.

    Wild Europe hailed a historic day for nature. Guesthouse owner Luka Zupan expects bookings to double.

    Shepherd Anton Kralj lost thirty ewes to a single stray wolf in 2019. "The people who decided this will never have to pick up the carcasses," he said. The Farmers Union is not satisfied with the compensation on offer and will block roads on Saturday. Mayor Petra Golob said parents were afraid to let children walk to school.

    Biologist Jan Vidmar dismissed those fears, saying that no one had been attacked in a century. The Hunting Federation has yet to take a position. The Karst Observer is polling its readers.
  for: [National Parks Agency, Irena Novak, Wild Europe, Luka Zupan, Jan Vidmar]
  against: [Anton Kralj, Farmers Union, Petra Golob]
  neither: [Hunting Federation, Karst Observer]
- question: ¿Cómo reaccionarán los vecinos ante la peatonalización del centro?
  text: |
    El Ayuntamiento de Valdemora aprobó el lunes la peatonalización del centro. La alcaldesa, Marta Quiroga, afirmó que la medida reducirá el ruido y devolverá las calles a los vecinos.

    La Asociación de Comerciantes advirtió de que muchas tiendas tendrán que cerrar. «Mis clientes no van a cargar con la compra un kilómetro», dijo el frutero Andrés Molina. El concejal Javier Soto calificó el plan de chapuza y pidió su retirada.

    La plataforma Aire Limpio celebró la decisión. La pediatra Lucía Ferrer aseguró que los niños respirarán mucho mejor.

    La Delegación de Tráfico publicará los desvíos en mayo. El Diario de Valdemora emitirá el pleno en directo.
  for: [Ayuntamiento de Valdemora, Marta Quiroga, Aire Limpio, Lucía Ferrer]
  against: [Asociación de Comerciantes, Andrés Molina, Javier Soto]
  neither: [Delegación de Tráfico, Diario de Valdemora]
- question: ¿Qué opina la gente de la mina de litio?
  text: |
    La empresa Minera Altiplano quiere abrir una mina de litio en el valle y promete 600 empleos. El gobernador, Raúl Ibarra, dijo que el proyecto es una oportunidad histórica para la región.

    La agricultora Elena Paz teme que los pozos se sequen. «Sin agua no tenemos nada», dijo. La Federación de Regantes ha presentado una demanda para frenar la mina. El geólogo Tomás Vidal señaló que el estudio ambiental está lleno de errores.

    El Sindicato Minero respaldó el proyecto. El hostelero Pablo Ríos espera que el pueblo recupere población.

    El Ministerio de Energía estudiará la solicitud en otoño. La periodista Inés Calvo moderará un debate el jueves.
  for: [Minera Altiplano, Raúl Ibarra, Sindicato Minero, Pablo Ríos]
  against: [Elena Paz, Federación de Regantes, Tomás Vidal]
  neither: [Ministerio de Energía, Inés Calvo]
- question: 市民会如何看待地铁涨价？
  text: |
    江城地铁集团周一宣布，地铁票价将从明年起上调两成。总经理王建国表示，涨价后可以增加班次，服务会更好。

    市民李秀英说：“我每天坐地铁上班，工资不涨，票价却涨，实在负担不起。”江城消费者协会批评涨价方案缺乏依据，要求撤回。律师张伟认为，听证程序不合法。

    经济学家陈志远教授表示，合理的票价有利于地铁长期发展，这次调整是必要的。

    江城市统计局将于下月公布客流数据。记者刘芳将全程报道听证会。
  for: [江城地铁集团, 王建国, 陈志远]
  against: [李秀英, 江城消费者协会, 张伟]
  neither: [江城市统计局, 刘芳]
- question: 家长对校园手机禁令有何反应？
  text: |
    海州市教育局发布校园手机禁令，下学期起学生不得带手机进校。校长赵明华说，试点以来课堂安静多了，学生成绩明显提高。医生孙丽表示，禁令有助于保护孩子的视力。

    家长周强担心放学后联系不上孩子。学生吴小雨说：“没有人问过我们的意见，这不公平。”研究员郑海涛认为，一刀切的做法解决不了问题。

    海州教师协会对禁令表示欢迎。海州日报将于周五刊登细则全文。
  for: [海州市教育局, 赵明华, 孙丽, 海州教师协会]
  against: [周强, 吴小雨, 郑海涛]
  neither: [海州日报]
