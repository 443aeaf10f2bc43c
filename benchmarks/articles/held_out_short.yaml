# Invented articles, model-written and model-labelled before the stance reader was tuned.
# Only their totals are looked at: tuning to them would make the figure meaningless.
- question: How will the region react to the airport expansion?
  text: |
    Lowfield Airport has applied to build a second runway, which it says would bring 5,000 jobs and direct flights to Asia.

    Exporter Naomi Fields sends her machine parts on a four-hour lorry journey to the nearest hub. "A second runway would transform my business," she said. The Regional Business Forum urged ministers to approve the expansion quickly.

    Some 300 homes in the village of Thorley would be demolished. Harold Binns, 81, has lived in his since 1968. "They will have to carry me out," he said. Climate Action North said the plan made a mockery of the country's emissions targets, and head teacher Susan Obi said lessons were already interrupted by aircraft every ten minutes.

    Airline boss Declan Moore accused campaigners of wanting to keep flying for the rich. The Planning Inspectorate will open a public inquiry in October. The Lowfield Post has put the application on its website.
  for: [Lowfield Airport, Naomi Fields, Regional Business Forum, Declan Moore]
  against: [Harold Binns, Climate Action North, Susan Obi]
  neither: [Planning Inspectorate, Lowfield Post]
- question: What happens if the country raises the retirement age?
  text: |
    Prime Minister Henrik Dahl set out plans on Wednesday to raise the retirement age to 68. Without the change, he said, the pension fund will run dry within fifteen years.

    The Trade Union Congress announced a day of protest. Roofer Jens Moller, 59, said his knees would not last another nine years. "It is easy to work longer when you sit behind a desk," he said.

    The Employers Confederation called the reform brave and necessary. Economist Birgit Holm said people were living six years longer than when the system was designed and that the young could not be asked to pay for it all.

    Opposition leader Sofie Lund vowed to repeal the law if elected. The charity Age Concern fears that more people will die before they draw a pension.

    The Central Bank declined to comment. Pollster Mads Winter said a survey would be ready next week.
  for: [Henrik Dahl, Employers Confederation, Birgit Holm]
  against: [Trade Union Congress, Jens Moller, Sofie Lund, Age Concern]
  neither: [Central Bank, Mads Winter]
- question: How will passengers judge Skyreach's handling of the cancellations?
  text: |
    The airline Skyreach cancelled 900 flights over the holiday weekend after its crew scheduling system failed.

    Chief executive Monica Vale said staff had done a remarkable job in impossible conditions and that every passenger would be refunded. Skyreach said it had booked 14,000 hotel rooms.

    Passenger Greg Tanaka slept on the terminal floor for two nights with his daughters. "Nobody told us anything," he said. The Pilots Association said it had warned managers about the system for years and been ignored. The Air Travellers Council called for Vale to resign.

    Travel agent Beth Conway said the airline had rebooked her clients faster than any rival would have. Congressman Luis Prado said the company had shown contempt for its customers.

    The Aviation Authority will review the events. The figures were compiled by FlightStats.
  for: [Skyreach, Monica Vale, Beth Conway]
  against: [Greg Tanaka, Pilots Association, Air Travellers Council, Luis Prado]
  neither: [Aviation Authority, FlightStats]
- question: How will the public react to the suspension of Theo Marsh?
  text: |
    Kingsmead Academy has suspended 16-year-old Theo Marsh for selling home-made sandwiches to classmates and giving the money to a food bank.

    Principal Diane Foley said the school had a duty to protect pupils with allergies. "Rules apply to everyone, however good the cause," she said.

    His mother, Karen Marsh, said the punishment was absurd. The chef Rafael Ortiz praised the boy's initiative and invited him to spend a week in his kitchen. The Eastside Food Bank said it was dismayed by the school's decision. Councillor Amy Zhang has written to the governors asking them to lift the suspension.

    The Allergy Foundation said the school was right to act. The Education Department said discipline was a matter for schools. The story was first reported by the Kingsmead Echo.
  for: [Kingsmead Academy, Diane Foley, Allergy Foundation]
  against: [Karen Marsh, Rafael Ortiz, Eastside Food Bank, Amy Zhang]
  neither: [Education Department, Kingsmead Echo]
- question: Should the council close the swimming pool?
  text: |
    Ashby Town Council intends to close the Victoria Street swimming pool in September. Finance chief Roger Platt said the roof needed £3 million of repairs and that the money would be better spent on social care.

    Coach Linda Marr has taught children to swim there for thirty years. She said the nearest other pool was two bus rides away. The Ashby Swimming Club has gathered 6,000 signatures to save it, and Olympic medallist Chris Doyle described the closure as vandalism.

    Dr Farah Aziz said many of her older patients would lose their only exercise. The Taxpayers League said the council was finally facing reality.

    Developer Stonegate Homes said the site would be ideal for badly needed flats. The Sports Council said it had not been approached for a grant. Town clerk Peter Noon said the consultation ends on 30 June.
  for: [Ashby Town Council, Roger Platt, Taxpayers League, Stonegate Homes]
  against: [Linda Marr, Ashby Swimming Club, Chris Doyle, Farah Aziz]
  neither: [Sports Council, Peter Noon]
- question: Will voters back the rent cap?
  text: |
    Voters will decide in November on a rent cap that would limit increases to 3 percent a year. The measure was put on the ballot by Homes For All.

    Organiser Tasha Green said families were being priced out of neighbourhoods where they had lived for generations. Retired bus driver Walter Kim has seen his rent rise by $700 in two years. "I am one more increase away from the street," he said.

    The Apartment Owners Association has spent $4 million to defeat the measure. Builder Frank Russo said he would take his projects to another state. Professor Elaine Porter said that caps shrink the supply of housing and end up hurting the people they are meant to help.

    Mayor Denise Howard endorsed the cap on Sunday. The Elections Office expects a high turnout. The Metro Herald will host a forum, moderated by columnist Sam Ito.
  for: [Homes For All, Tasha Green, Walter Kim, Denise Howard]
  against: [Apartment Owners Association, Frank Russo, Elaine Porter]
  neither: [Elections Office, Metro Herald, Sam Ito]
- question: How will shoppers react to the supermarket merger?
  text: |
    Freshway has agreed to buy its rival Goodmart for $12 billion. Freshway chief Alan Brody said the merger would let the chains cut prices and compete with online giants.

    The Grocery Workers Union expects 200 stores to shut. Dairy farmer Ellen Voss said a single buyer would be able to dictate what she is paid. Attorney General Maria Santos is suing to stop the deal.

    Fund manager Keith Lowe said shareholders should be thrilled. The Consumer Federation said that every previous merger in the industry had pushed prices up.

    Retail analyst Priya Menon said the two chains were too small to survive alone and that the deal made good sense. The Trade Commission has until March to rule. Market Watchers first reported the talks in June.
  for: [Freshway, Alan Brody, Keith Lowe, Priya Menon]
  against: [Grocery Workers Union, Ellen Voss, Maria Santos, Consumer Federation]
  neither: [Trade Commission, Market Watchers]
- question: What do people think of the vaccine requirement?
  text: |
    Children will need a measles vaccination to attend nursery under a requirement announced by the Public Health Agency. Chief medical officer Ruth Engel said 400 children had caught the disease this year and two had died.

    Oliver Stein's daughter has leukaemia and cannot be vaccinated. "This rule means she can finally go to nursery safely," he said. The College of Paediatricians strongly supports the change.

    Parents For Choice said the state had no business making medical decisions for families. Nursery owner Gail Summers worries that she will be turned into a border guard. Senator Bruce Hale called the rule coercive and has tabled a motion to strike it down.

    Virologist Mina Park said the senator was spreading dangerous nonsense. The Supreme Court heard a similar case in 2015. The Nursery Association said it was still consulting its members.
  for: [Public Health Agency, Ruth Engel, Oliver Stein, College of Paediatricians, Mina Park]
  against: [Parents For Choice, Gail Summers, Bruce Hale]
  neither: [Supreme Court, Nursery Association]
- question: How will the city respond to the removal of the statue?
  text: |
    Workers took down the statue of a colonial governor in Exchange Square before dawn on Tuesday, on the orders of Mayor Joanna Reid. She said the city should not honour a man who traded in human beings.

    Campaigner Isaac Mensah, who began a petition six years ago, said he had never been prouder of his city. The Black History Network said the removal was long overdue.

    The Civic Heritage Trust said residents had been denied a say. Councillor Neil Harding accused the mayor of erasing history, and veteran Arthur Cole laid flowers at the empty plinth in protest. "It was done like a burglary," Cole said.

    Historian Clara Voigt said that taking down a statue erases nothing and that the decision was the right one. The City Museum will store the bronze. Westport Police said there had been no arrests.
  for: [Joanna Reid, Isaac Mensah, Black History Network, Clara Voigt]
  against: [Civic Heritage Trust, Neil Harding, Arthur Cole]
  neither: [City Museum, Westport Police]
- question: What happens if the university introduces AI grading?
  text: |
    Essays by first-year students at Halden University will be marked by software from next autumn. Vice-chancellor Martin Shaw said AI grading would return work in a day instead of a month.

    The Lecturers Union has passed a motion of no confidence in Shaw. Philosophy lecturer Anna Roth said a machine could not recognise an original thought. Student Deepak Nair, whose essay was failed in a pilot and later given a first by a tutor, said he no longer trusted his marks.

    The developer, Gradewell, said its system was more consistent than human markers. Teaching assistant Chloe Barnes marks 300 essays a term and said she would be glad of the help. Computer scientist Wei Lin warned that students would quickly learn to game it.

    The Quality Assurance Agency said it was monitoring developments. Campus Radio will interview the vice-chancellor on Monday.
  for: [Halden University, Martin Shaw, Gradewell, Chloe Barnes]
  against: [Lecturers Union, Anna Roth, Deepak Nair, Wei Lin]
  neither: [Quality Assurance Agency, Campus Radio]
- question: ¿Cómo reaccionará la ciudad ante la tasa turística?
  text: |
    El alcalde de Puerto Claro, Sergio Lara, anunció una tasa turística de tres euros por noche. Dijo que el dinero servirá para limpiar las playas y mejorar el transporte.

    La Federación de Hoteles rechazó la medida. La guía Carmen Ortiz teme perder clientes. «Los turistas se irán a otra parte», dijo. El diputado Luis Barrera acusó al alcalde de asfixiar al sector.

    La Asociación de Vecinos aplaudió el anuncio. La economista Nuria Gil afirmó que la tasa ha funcionado bien en otras ciudades.

    El Instituto de Estadística dará a conocer las cifras de visitantes en junio. Radio Litoral entrevistará al alcalde el viernes.
  for: [Sergio Lara, Asociación de Vecinos, Nuria Gil]
  against: [Federación de Hoteles, Carmen Ortiz, Luis Barrera]
  neither: [Instituto de Estadística, Radio Litoral]
- question: ¿Apoyarán los trabajadores la semana de cuatro días?
  text: |
    La ministra de Trabajo, Ana Robles, presentó el martes su proyecto de semana de cuatro días. Aseguró que las plantillas estarán más sanas y rendirán más.

    La Confederación de Empresarios considera que los costes serán inasumibles. El panadero Mario Cano dijo que tendría que despedir a un empleado. La senadora Pilar Vega votará en contra.

    La Unión de Trabajadores pidió que se apruebe cuanto antes. «Por fin podré ver crecer a mis hijos», dijo la enfermera Sara Núñez.

    El Banco Central no quiso hacer comentarios. El periodista Hugo Prieto adelantó el borrador.
  for: [Ana Robles, Unión de Trabajadores, Sara Núñez]
  against: [Confederación de Empresarios, Mario Cano, Pilar Vega]
  neither: [Banco Central, Hugo Prieto]
- question: 居民会如何看待垃圾焚烧厂？
  text: |
    临江市政府决定在城东建设垃圾焚烧厂。市长黄立新表示，新厂技术先进，能够彻底解决垃圾围城的问题。工程师马俊说，排放完全达标，居民可以放心。

    居民何桂兰说：“厂址离学校只有五百米，我们坚决不同意。”临江环保协会指出，环评报告存在严重漏洞。教授林文涛担心地下水会受到污染。

    临江市商会对项目表示支持。临江电视台将直播下周的说明会。
  for: [临江市政府, 黄立新, 马俊, 临江市商会]
  against: [何桂兰, 临江环保协会, 林文涛]
  neither: [临江电视台]
- question: 公众对电动车限行有何看法？
  text: |
    南平市交通局宣布，下月起在市中心实行电动车限行。局长高志强说，限行将大大减少交通事故。医生许静表示，她赞成这一措施，受伤的行人会更少。

    外卖员罗勇说：“不让骑车，我一家人靠什么生活？”南平快递协会呼吁暂缓执行。律师唐敏批评这项规定损害了普通人的利益。

    记者宋佳周二采访了多位市民。南平市法院尚未收到相关诉讼。
  for: [南平市交通局, 高志强, 许静]
  against: [罗勇, 南平快递协会, 唐敏]
  neither: [宋佳, 南平市法院]
