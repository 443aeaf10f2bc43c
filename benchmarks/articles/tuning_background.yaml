# Invented articles, model-written and model-labelled. The stance reader was tuned on these.
# As in reference works, filings and stories about one person, most of those named take no side.
- question: How will the public react to the expulsion of Mina Castell?
  text: |
    Mina Castell, 15, was expelled from Harrow Lane Academy last week for selling home-made period kits in the school corridor, and her story has since travelled round the world.

    The Northern Echo Post first described the case on Tuesday. By Friday the hashtag #LetMinaLearn had been used 400,000 times, according to the analytics firm Trendgauge.

    The singer Odessa Vane sent Castell tickets to her concert and a handwritten note. "Keep going, Mina. The world needs girls who fix things," she wrote. Software entrepreneur Rafael Duarte invited her to spend the summer at his company. Kestrel College offered her a scholarship.

    Student Noor Haddadi started the hashtag because she wanted to show her support for Castell. The author Gideon Marsh said he hoped the affair would start a wider debate about how schools punish initiative.

    Castell had previously won a prize from the Junior Enterprise Council. Her kits were packed in boxes made by Brennan Packaging, where her mother works.

    Head teacher Alistair Crewe said the rules on trading were clear and that she had been warned twice.
  for: [Alistair Crewe]
  against: [Mina Castell, Odessa Vane, Rafael Duarte, Kestrel College, Noor Haddadi, Gideon Marsh]
  neither: [Northern Echo Post, Trendgauge, Junior Enterprise Council, Brennan Packaging]
- question: What will people think of the detention of Tomasz Ilic?
  text: |
    Border officers detained the chess champion Tomasz Ilic for nineteen hours on Sunday after mistaking his notebook of openings for a cipher.

    Ilic was on his way to a tournament run by the Baltic Chess Union. He flew with Aerolinea, which said the flight had landed on time.

    Messages of goodwill poured in. World champion Anika Sorel posted a photograph of her own notebook with the words "We are all with you, Tomasz." The publisher Gambit House has offered to print the notebook and give him the proceeds. Mayor Lorne Whitaker welcomed Ilic to city hall and called him a credit to the town.

    The Frontier Service said that its officers had acted properly and that his nationality had played no part. Security minister Dara Quill said she would rather officers were too careful than not careful enough.

    The Evening Chronicle noted that sales of chess sets had doubled. Ilic learned the game from Pavel Drozd, who retired in 2015.
  for: [Frontier Service, Dara Quill]
  against: [Tomasz Ilic, Anika Sorel, Gambit House, Lorne Whitaker]
  neither: [Baltic Chess Union, Aerolinea, Evening Chronicle, Pavel Drozd]
- question: How will people react to the attacks on Halden Bank?
  text: |
    The website of Halden Bank was knocked offline for a third day on Monday by attackers angry at its funding of coal mines.

    A collective calling itself Ember Front claimed responsibility and promised more. "We will keep it down until they stop," its spokesman, Jonas Wilk, wrote.

    Halden Bank called the attacks criminal. The Climate Network, which has campaigned against the bank for years, said that locking pensioners out of their accounts would only harm the cause.

    Traffic figures from Netpulse show that visits to the site had already tripled. The bank moved its servers to Cirrus Hosting in 2021, after a fire damaged its own data centre. Writing in the Daily Courier, columnist Petra Lund listed eleven earlier outages at other banks.

    Viewtube removed a video about the mines last month after a copyright complaint. Former chairman Olav Berg, who died in 2019, appears in the video.
  for: [Ember Front, Jonas Wilk]
  against: [Halden Bank, Climate Network]
  neither: [Netpulse, Cirrus Hosting, Daily Courier, Petra Lund, Viewtube, Olav Berg]
- question: How will the public react to the grain export ban?
  text: |
    The grain crisis of 1988 began in August, when President Ilan Morvay banned all exports of wheat. "Our own children will eat first," Morvay said in a broadcast.

    The price of flour quadrupled within five months. The Millers Federation pleaded for the ban to be lifted, and foreign minister Greta Sand called it an act of economic war.

    In October, Hugo Lamm was appointed to head the new Food Supply Office, which issued ration books. The National Bakers Institute recorded that one shop in five had no bread in the last week of November.

    Shoppers complained about the taste of the first rye loaves, and both Kornhaus and Bellamy Foods replaced them with softer recipes. A decade later Kornhaus, hit by falling sales and new labelling rules, opened factories abroad. Its rival Pannier Group lost a patent dispute and withdrew from the biscuit market.

    In the same year General Anton Reuss led a surprise attack on the island of Sarn. The novelist Clara Nyberg set her second book in the winter of the shortage.
  for: [Ilan Morvay]
  against: [Millers Federation, Greta Sand]
  neither: [Hugo Lamm, Food Supply Office, National Bakers Institute, Kornhaus, Bellamy Foods, Pannier Group, Anton Reuss, Clara Nyberg]
- question: What happens if Orvex closes its hardware division?
  text: |
    Orvex is a technology company founded in 1984 by Martin Hale and Sofia Brandt. Hale left in 1991 after being diagnosed with a heart condition. Brandt stepped down as chief executive in 2004 and was replaced by Colin Drury.

    In 1997 the Competition Tribunal fined the company $200 million for shutting rivals out of the market. Lumen Systems sued Orvex over a patent in 2009 and lost. Orvex bought the phone maker Telka in 2013, and wrote off most of the price two years later.

    The present chief executive, Priya Raman, said in March that hardware had lost money for nine years and that she intended to close the division. The investor Stonegate Capital has pressed for the closure since 2022. The Electronics Workers Union said it would fight for every one of the 6,000 jobs.

    The company has been criticised for its tax arrangements. The Revenue Authority says that it owes $3 billion. In 2020 Orvex signed a cloud contract with the Ministry of Defence, and the security firm Ironleaf found a flaw in its mail server.
  for: [Priya Raman, Stonegate Capital]
  against: [Electronics Workers Union]
  neither: [Martin Hale, Sofia Brandt, Colin Drury, Competition Tribunal, Lumen Systems, Telka, Revenue Authority, Ministry of Defence, Ironleaf]
- question: How will operators react to the new ferry door rule?
  text: |
    The Maritime Safety Agency proposes to require a second lock on the bow doors of all passenger ferries. The agency has determined that the rule is needed to prevent flooding at sea.

    On 3 May 2024 a ferry operated by Skerry Lines took on water and capsized, with the loss of 41 lives. A second vessel, operated by Island Express, lost power and ran aground in November. The Transport Accident Board investigated both accidents and published its findings.

    Norden Shipyards built the vessels between 2008 and 2015, and issued service bulletin 14-220 in June. The Standards Institute publishes the test method to which this rule refers. The Budget Office has assigned a control number to the collection of information.

    In early comments the Ferry Operators Association argued that the rule would cost far more than estimated and should be withdrawn. The Seafarers Union urged the agency to adopt it without delay.

    For further information, write to engineer Ines Kowal at the address above.
  for: [Maritime Safety Agency, Seafarers Union]
  against: [Ferry Operators Association]
  neither: [Skerry Lines, Island Express, Transport Accident Board, Norden Shipyards, Standards Institute, Budget Office]
- question: What happens if the government opens the border to the flood victims?
  text: |
    More than 2,000 people who fled floods in the delta spent a fourth night at the closed border on Tuesday, after the Coast Guard pulled 300 others from the river.

    Army spokesman Colonel Davit Oru said villagers had first seen the boats at dawn and that two helicopters had been sent. Survivor Lem Akai said his boat had drifted for six days.

    Interior minister Sela Brandt said the crossing would stay shut. "We cannot take in a whole province," she said. The Relief Council called on the government to let the families in at once, and envoy Marcus Thorne said that turning them back would cost lives.

    The Weather Bureau expects more rain. Global Newswire reported that three bridges had been swept away. The Delta Water Company has shut two pumping stations, and the police recently broke up a smuggling ring led by Karl Vesna.
  for: [Relief Council, Marcus Thorne]
  against: [Sela Brandt]
  neither: [Coast Guard, Davit Oru, Lem Akai, Weather Bureau, Global Newswire, Delta Water Company, Karl Vesna]
- question: Will listeners accept the sacking of presenter Joan Ferris?
  text: |
    Coast Radio has sacked its breakfast presenter, Joan Ferris, after she read out the salaries of its directors on air. Station manager Neil Abbot said she had broken her contract.

    Ferris joined the station in 1998 from Harbour FM, and twice won an award from the Broadcasting Academy. Her programme has 210,000 listeners, according to Audience Research.

    The comedian Sid Okafor said he loved her and would happily make her tea for nothing. Rival station Bay Sound has already offered her its morning show. Listener Edith Marlowe left flowers at the studio door with a card that read "Thank you, Joan."

    The station's owner, Meridian Media, lost £4 million last year and sold its magazines to Larch Publishing. Sports reporter Tim Vale will present the programme on Monday.
  for: [Coast Radio, Neil Abbot]
  against: [Joan Ferris, Sid Okafor, Bay Sound, Edith Marlowe]
  neither: [Harbour FM, Broadcasting Academy, Audience Research, Larch Publishing, Tim Vale]
- question: How will shareholders react to the merger?
  text: |
    Calder Rail and Westline agreed on Monday to merge, creating the country's largest freight carrier. Calder Rail said that the deal would save $300 million a year.

    The companies have a troubled history. A Westline train derailed in 2016, and the Rail Inspectorate blamed poor maintenance. Its then chairman, Bruce Tolland, resigned. The locomotive maker Ferrum Works went bankrupt in 2019, owing money to both. Last winter a strike at Port Ellery Terminals stranded hundreds of wagons.

    The fund manager Alder Partners said the price was an insult and that it would vote against. Grain Shippers United fears higher rates on lines with no other carrier.

    Morland Bank is advising on the deal, and Hatch & Lowe is the auditor. The Stock Exchange suspended both shares for an hour.
  for: [Calder Rail, Westline]
  against: [Alder Partners, Grain Shippers United]
  neither: [Rail Inspectorate, Bruce Tolland, Ferrum Works, Port Ellery Terminals, Morland Bank, Stock Exchange]
- question: ¿Cómo reaccionará la población al racionamiento de agua?
  text: |
    La sequía de 1995 fue la peor del siglo. En julio, el gobernador Efraín Solano impuso el racionamiento de agua y afirmó que no había otra forma de salvar los embalses.

    La Cámara de Hoteles calificó la medida de ruinosa y exigió su retirada. Solano nombró a Teresa Bilbao directora de la Agencia de Cuencas, que repartió camiones cisterna.

    Muchos clientes se quejaron del ruido de las primeras lavadoras de bajo consumo, y tanto Electra Sur como Industrias Marel lanzaron modelos más silenciosos. Años después, Industrias Marel, afectada por los aranceles, trasladó su fábrica al extranjero.

    Ese mismo verano el coronel Ramiro Ferrán encabezó un motín en la frontera. El Instituto Meteorológico registró 212 días sin lluvia, y la cineasta Olga Prats rodó un documental sobre los pueblos abandonados.
  for: [Efraín Solano]
  against: [Cámara de Hoteles]
  neither: [Teresa Bilbao, Agencia de Cuencas, Electra Sur, Industrias Marel, Ramiro Ferrán, Instituto Meteorológico, Olga Prats]
- question: ¿Qué opina la gente del despido de Irene Salas?
  text: |
    El Museo Provincial despidió el lunes a la restauradora Irene Salas, que había denunciado goteras en el almacén. El director, Fermín Lago, dijo que había faltado a su deber de reserva.

    El pintor Joaquín Mena le envió un dibujo dedicado. «Estamos contigo, Irene», escribió. La Fundación Arce le ha ofrecido un puesto en su taller, y la estudiante Paula Roig organizó una colecta para ayudarla.

    Salas se formó en la Escuela de Bellas Artes y trabajó nueve años con Ernesto Vidal. El tejado lo construyó Obras Leiva en 1998. El Correo del Norte publicó las fotografías el domingo.
  for: [Museo Provincial, Fermín Lago]
  against: [Irene Salas, Joaquín Mena, Fundación Arce, Paula Roig]
  neither: [Escuela de Bellas Artes, Ernesto Vidal, Obras Leiva, Correo del Norte]
- question: 股东会如何看待出售电缆业务？
  text: |
    华岳电气股份有限公司周一公告，拟出售电缆业务。董事长韩志成表示，该业务连年亏损，出售有利于公司轻装上阵。

    报告期内，公司与北岭钢铁集团的货款纠纷仍在审理中。江州市中级人民法院已于三月开庭。子公司华岳变压器有限公司因原材料涨价出现亏损。财务总监罗敏因个人原因辞职。

    小股东周立群认为售价过低，将投反对票。

    本报告已经天衡会计师事务所审阅。公司向江州商业银行借款两亿元，尚未到期。
  for: [华岳电气股份有限公司, 韩志成]
  against: [周立群]
  neither: [北岭钢铁集团, 江州市中级人民法院, 华岳变压器有限公司, 罗敏, 天衡会计师事务所, 江州商业银行]
