# Invented articles, model-written and model-labelled. The stance reader was tuned on these.
- question: How will customers react to Harrowgill Bank's branch closures?
  text: |
    Harrowgill Bank is to shut 46 branches by next autumn, leaving eleven market towns without a counter of any kind and putting 310 jobs at risk.

    The lender said visits had fallen by almost two thirds since 2018. "Some of these branches see nine regular customers a week," its chief executive, Oriane Thistlewood, told reporters. "I would rather spend that money on the services everyone else is using."

    The Counting House Staff Union said it would ballot members unless the list was withdrawn. Its general secretary, Babatunde Kershaw, noted that the bank had made £780m last year. "Nobody is forcing their hand," he said.

    In Nether Cawdle, where the nearest alternative will be a 50-minute bus ride away, butcher Idwal Prosser has collected 1,400 signatures to keep the branch. "Half my takings are cash. Am I meant to put it under the mattress?" The charity Later Years Alliance accused the company of abandoning people who had banked with it all their lives.

    Investors were happier, and the shares rose 3%. Fund manager Quillon Asset Partners, which holds a 6% stake, described the cuts as overdue. Its head of equities, Meike Vandersloot, said management had "finally grasped the nettle".

    The Cash Access Office will assess each town to establish whether it qualifies for a shared banking hub. It expects to report in March.
  for: [Harrowgill Bank, Oriane Thistlewood, Quillon Asset Partners, Meike Vandersloot]
  against: [Counting House Staff Union, Babatunde Kershaw, Idwal Prosser, Later Years Alliance]
  neither: [Cash Access Office]

- question: Will parents accept a four-day school week?
  text: |
    TULLOCK SPRINGS, Mo. — Students here could have Mondays off starting in August under a calendar that drew more than 200 people to the high school gym Tuesday night.

    Superintendent Delphine Okerlund, who drew up the plan, said the district began the year with 14 teaching vacancies and cannot match salaries in the suburbs. The remaining four days would each run 40 minutes longer.

    "I can't give them another $9,000," she said. "I can give them time."

    The Tullock Springs Education Association endorsed the change last week. Chemistry teacher Anselm Nakagawa told the board he had an offer from another district and would happily turn it down if the calendar passed.

    Many parents were unmoved. Yesenia Brandvold, a nursing aide with three children, figured Monday child care would cost her $340 a month. "You're fixing your budget with mine," she said, to applause.

    Cotter Valley Food Pantry urged the board to keep five days, saying about 300 children depend on school for breakfast and lunch. Board member Thaddeus Rourke said he would vote no.

    Ingrid Abubakar, a researcher invited to summarize the evidence, said results elsewhere vary with total instructional hours. She made no recommendation.

    Board president Lyle Tuiasosopo said he wants to see a family survey before making up his mind. A vote is set for Feb. 18.
  for: [Delphine Okerlund, Tullock Springs Education Association, Anselm Nakagawa]
  against: [Yesenia Brandvold, Cotter Valley Food Pantry, Thaddeus Rourke]
  neither: [Ingrid Abubakar, Lyle Tuiasosopo]

- question: What happens if the Sable Ridge pipeline goes ahead?
  text: |
    FORT ANSTEY, June 9 (Meridian Wire) - Hearings on the C$4.2 billion Sable Ridge gas pipeline opened on Monday, with several hundred demonstrators outside and the two Indigenous communities on its route divided.

    Norvane Midstream wants to start laying the 610-km line next spring. The company says it would employ 3,000 people at peak and allow Asian buyers to burn less coal.

    The Teslawa First Nation, whose territory includes 19 of the planned river crossings, has refused consent and is preparing a court challenge. "We have been asked what it would take, and there is no number," Chief Marguerite Sandpiper told the panel.

    Further east, the Kinosew Lake Band has signed up for a 12% equity stake. Councillor Aurele Desjarlais said the income would pay for housing and a water plant. He had little patience for the protesters, many of whom had travelled from the coast.

    "They go home to clean tap water," he said. "Let us build this."

    Pipefitters Local 884 bused in members carrying signs reading "Ready to work". Conservation group Headwaters Defence filed a 200-page submission arguing that the permit should be denied because of the risk to salmon. Its lawyer, Parisa Lindqvist, called the developer's spill modelling "a work of fiction".

    The Northern Energy Review Board has until December to issue its decision.
  for: [Norvane Midstream, Kinosew Lake Band, Aurele Desjarlais, Pipefitters Local 884]
  against: [Teslawa First Nation, Marguerite Sandpiper, Headwaters Defence, Parisa Lindqvist]
  neither: [Northern Energy Review Board]

- question: How will the industry react to Lanternfish Animation's use of AI voices?
  text: |
    Lanternfish Animation has confirmed that some 60 supporting characters in the third season of "Moth Harbor" will be voiced by AI, a day after Reel Ledger reported that casting calls for the roles had been pulled.

    Studio co-founder Caspian Odunsi defended the move in a note to staff, writing that the season would not have been financed otherwise. The leads remain human, he stressed, and everyone whose recordings trained the system was paid.

    That did not satisfy Wren Takahara, who has played the show's lighthouse keeper since the pilot. "Guard Number Two is how I made rent for six years," she posted. "I won't be back in the booth until this is reversed."

    The Screen Voice Guild issued a do-not-work notice on Thursday. Veteran dialogue director Fyodor Achterberg has asked for his name to be taken off the episodes, saying the test footage sounded "like a waiting room."

    Streamer Plumeo, which carries the series, said it stood fully behind the studio's approach and hoped other suppliers would follow. Independent producer Solveig Marchetti also spoke up for it. "I know this makes me unpopular, but these tools are how small shops survive," she said.

    Research firm Tallyhouse Insights estimates that voice work accounts for about 4% of a typical animated series budget. The season premieres in October.
  for: [Lanternfish Animation, Caspian Odunsi, Plumeo, Solveig Marchetti]
  against: [Wren Takahara, Screen Voice Guild, Fyodor Achterberg]
  neither: [Reel Ledger, Tallyhouse Insights]

- question: How will fans react to the suspension of coach Dragan Mulvaney?
  text: |
    The Warrabin Stingrays will head into the finals without their coach after Dragan Mulvaney was rubbed out for eight matches for confronting a teenage referee in the tunnel.

    The Coastal Rugby League handed down the ban on Tuesday. Chief executive Philippa Tamihana said the competition had lost a quarter of its officials in three seasons and she made no apology for the penalty.

    "A 19-year-old was bailed up against a wall at work," she said. "Eight weeks is right."

    Mulvaney admits he swore but denies making contact, and says he will fight the sanction. The club lodged an appeal within hours, describing it as manifestly excessive.

    Skipper Sione Halloran said the playing group was filthy. "Blokes have got two weeks for worse. He's been made an example of, and we're the ones who cop it."

    The Match Officials Association, which had threatened to boycott this weekend's round, welcomed the outcome. Former international Keiran Voss, who played under Mulvaney for five years, said on radio that he loved the man but head office had got this one spot on.

    Supporters' group Ray Army is planning to turn its back on the field in the eighth minute on Saturday to protest against the ban.

    Retired judge Annika Castellanos will hear the appeal on Monday night.
  for: [Coastal Rugby League, Philippa Tamihana, Match Officials Association, Keiran Voss]
  against: [Dragan Mulvaney, Warrabin Stingrays, Sione Halloran, Ray Army]
  neither: [Annika Castellanos]

- question: Will passengers accept Vayuvega Air's handling of the mass cancellations?
  text: |
    NEW DELHI: With over 900 flights scrapped in five days following a crew rostering software failure, Vayuvega Air on Sunday insisted it had done everything possible for stranded flyers, even as queues persisted at several airports.

    Managing director Hormazd Chinoy said refunds worth Rs 212 crore had been processed and 8,000 hotel rooms arranged. "I am proud of the way our teams have responded," he said.

    However, the Air Yatri Forum termed the response a "total sham", alleging that travellers were being pushed to take vouchers in place of cash. Its convenor Lalrinpuii Sailo said the helpline had been unreachable since Thursday.

    Software engineer Tejaswini Kalbag, who missed her brother's wedding, said she received the cancellation SMS after clearing security. "Fourteen hours, one packet of biscuits. Nobody even came to speak to us," she said.

    The Commercial Cockpit Guild also hit out at the management, saying it had hidden from the public and left junior staff to face the crowds.

    The carrier found support from the Federation of Tour Desks, which said that waiving change fees on day one was exactly the right step. Federation president Gurbaksh Menezes said he had seldom seen money returned so quickly, and that the airline deserved credit.

    Data from AeroTally showed 71% of flights operated on Sunday. The Civil Flight Directorate has sought a factual report within 15 days.
  for: [Vayuvega Air, Hormazd Chinoy, Federation of Tour Desks, Gurbaksh Menezes]
  against: [Air Yatri Forum, Tejaswini Kalbag, Commercial Cockpit Guild]
  neither: [AeroTally, Civil Flight Directorate]

- question: Should Port Calloway adopt rent control?
  text: |
    Three weeks before Port Calloway votes on capping annual rent increases at 3%, the fight over Measure K has become the most expensive in city history.

    The Bayside Apartment Owners Council has spent $2.1 million to defeat it, according to filings with the City Ethics Commission. That is about nine times the amount raised by Tenants Rising, which gathered the signatures to put it on the ballot.

    "They have mailers. We have everybody who opened a renewal letter this year," said organizer Xiomara Deschamps.

    One of those people is Tobiah Wrzesniewski, 71, a retired bus mechanic whose rent went up $410 in January. He has been knocking on doors for the measure most Saturdays.

    Mayor Corliss Adeyemi broke with many of her allies on Monday, saying that while renters' anger is justified, a cap would choke off construction just as it is picking up. "You cannot regulate your way out of a shortage," she said. Councilman Ruben Sarkissian shot back that families being priced out today cannot wait for buildings that open in 2031, and urged a yes vote.

    Hyun-woo Pellegrino, who owns a fourplex on Alder Street, said his insurance premium has doubled. "Nobody's capping that. If this passes, I sell."

    A survey by Greywater Polling found 47% of likely voters in favor and 42% opposed.
  for: [Tenants Rising, Xiomara Deschamps, Tobiah Wrzesniewski, Ruben Sarkissian]
  against: [Bayside Apartment Owners Council, Corliss Adeyemi, Hyun-woo Pellegrino]
  neither: [City Ethics Commission, Greywater Polling]

- question: What happens if the museum returns the Ikhara bronzes?
  text: |
    For 120 years the Ikhara bronzes have stood at the top of the main staircase of the Aldersey Museum. By Christmas, if its trustees get their way, all 31 will be back in west Africa.

    The museum's director, Temperance Oyelaran, said that once she had read the diary of the officer who carried them off, keeping them became impossible. "He lists them between the village he burned and what he had for dinner."

    The Ikhara Royal Council, which first asked for the sculptures in 1961, said it was overjoyed. The sculptor Osaze Ehigiator, whose family has cast bronze for nine generations, said his apprentices had been learning from postcards for long enough.

    Not everyone is celebrating. Sir Peregrine Maunsell resigned as a trustee rather than put his name to the transfer. "We are custodians," he wrote. "They are not ours to give away because the fashion has changed." The pressure group Collections in Trust is seeking an injunction, while the historian Ludmila Farquhar argues that a long-term loan would serve scholarship far better and that handing over title is a mistake.

    The deal needs clearance from the Charitable Assets Commission, which said it would consider the application in the usual way. The auction house Brandreth Coyle valued the group at £24m for insurance purposes last year.
  for: [Aldersey Museum, Temperance Oyelaran, Ikhara Royal Council, Osaze Ehigiator]
  against: [Peregrine Maunsell, Collections in Trust, Ludmila Farquhar]
  neither: [Charitable Assets Commission, Brandreth Coyle]

- question: How will traders respond to the plastic bag ban?
  text: |
    Chandravati: A week before the ban on plastic carry bags comes into force, vendors in the old city say they have neither alternatives nor the money to pay fines of up to Rs 5,000.

    The Chandravati Municipal Corporation notified the ban after last monsoon's floods. Commissioner Nandita Borgohain ruled out any extension. "We pulled 340 tonnes of polythene out of the drains. The city cannot go through that again," she said.

    The Sadar Bazaar Vyapar Mandal has called a half-day bandh on Friday demanding a rollback. Fish seller Yusuf Thekkedath said he would join in. "Let the officers show me how to pack wet prawns in paper. It is always the small man who is caught," he said.

    Meanwhile, the Polymer Converters Association has moved court to quash the notification, claiming 6,000 workers will be rendered jobless. Justice Ardeshir Kulkarni posted the matter for hearing on the 14th.

    Citizens' group Nirmal Dhara, which campaigned for the curbs for six years, is distributing cloth bags free of cost. Veterinarian Dr Phurba Lepcha, who recently removed 38 kg of plastic from a cow's stomach, said the step should have been taken a decade ago.

    According to the Regional Statistics Bureau, the city uses around 11 lakh carry bags daily.
  for: [Chandravati Municipal Corporation, Nandita Borgohain, Nirmal Dhara, Phurba Lepcha]
  against: [Sadar Bazaar Vyapar Mandal, Yusuf Thekkedath, Polymer Converters Association]
  neither: [Ardeshir Kulkarni, Regional Statistics Bureau]

- question: Should the university close its Department of Slavonic Languages?
  text: |
    University of Wexcombe: minutes of Senate, 12 November

    Item 4. Proposed closure of the Department of Slavonic Languages

    4.1 The Provost, Alaric Nwachukwu, introduced his paper. Eleven undergraduates had enrolled this year, against 48 a decade ago, and the department was losing £900,000 annually. He took no pleasure in the recommendation but asked Senate to approve it.

    4.2 Bozena Featherstone, head of department, disputed the figures, which omitted 260 students taking optional modules. She said that ending the region's only degree in Ukrainian and Polish would be an act of vandalism.

    4.3 The Dean of Engineering, Farrokh Lindgren, said that his faculty had covered the shortfall for seven years while its own laboratories leaked. In his view the Provost had reached the only responsible conclusion.

    4.4 Speaking for the Wexcombe Students' Guild, Amaru Quispe presented a petition with 3,100 signatures and said students would resist the plan at every stage. A letter from the Society of Court Interpreters asking the University to think again was circulated.

    4.5 It was noted that the Finance Committee had unanimously endorsed closure on 30 October.

    4.6 The Registrar, Morwenna Ilunga, advised in response to a question that current students would be entitled to complete their degrees in either event.

    4.7 The Chair, Eamon Szeto, expressed no view and deferred the vote to January.
  for: [Alaric Nwachukwu, Farrokh Lindgren, Finance Committee]
  against: [Bozena Featherstone, Wexcombe Students' Guild, Amaru Quispe, Society of Court Interpreters]
  neither: [Morwenna Ilunga, Eamon Szeto]

- question: Will farmers accept the takeover of Yarrowee Dairy?
  text: |
    Suppliers to Yarrowee Dairy will vote next month on whether to end 104 years of farmer ownership, after European processor Groupe Valcourt lifted its offer to $615 million.

    The bidder has promised to match the district's top farmgate price for five years and spend $80 million on the ageing Bunyarra powder plant.

    Chairman Lachlan Zammit told a packed supplier meeting the board was unanimously recommending the deal. "We've got $190 million of debt and a dryer older than I am," he said. "There's no white knight coming behind this one."

    Third-generation farmer Bronwyn Terpstra, who milks 420 cows, wasn't buying it. "And in year six? You only get to sell the co-op once." She has formed Keep Yarrowee Ours, which claims to hold enough proxies to block the sale.

    Her neighbour Harjit Dhaliwal stands to collect about $700,000 and has already posted his yes vote. Sentiment did not pay the feed bill, he said.

    The Food Process Workers Union wants the bid rejected, pointing to two factories the group shut within three years of buying them. Independent MP Fergus Kalogeropoulos has written to the Treasurer asking him to stop it.

    The Market Competition Authority is taking submissions until May 2. Milk production in the region has fallen 18 per cent since 2015, figures from Rural Metrics show.
  for: [Groupe Valcourt, Lachlan Zammit, Harjit Dhaliwal]
  against: [Bronwyn Terpstra, Keep Yarrowee Ours, Food Process Workers Union, Fergus Kalogeropoulos]
  neither: [Market Competition Authority, Rural Metrics]

- question: What happens if Velmoria raises the pension age to 67?
  text: |
    KESTRAVA (Continental Press) — Tens of thousands marched through Velmoria's capital on Saturday against a bill raising the pension age from 64 to 67, in the biggest test yet for Prime Minister Ilinca Draskovic.

    Draskovic, who has staked her government on the measure, said she would not retreat. "I can be popular this year, or there can be pensions in twenty years," she said in a televised interview.

    The General Labour Confederation, which organised the march, threatened to halt trains and ports from March 3. "Ministers who have never lifted anything heavier than a pen want three more years from roofers," its leader, Matthias Okonjo, told the crowd.

    Opposition chief Zsofia Halloumis promised to repeal the law if elected.

    The Union of Velmorian Employers urged lawmakers to hold their nerve, saying the alternative was higher payroll taxes. Former central bank governor Teodor Vainikko, usually a sharp critic of the prime minister, wrote on Friday that on this question she was simply right.

    The National Actuarial Office projects that there will be 1.6 workers for each retiree by 2045, down from 2.4 today.

    The outcome may rest with the Agrarian League, whose 14 deputies hold the balance in parliament. The party said it had not settled on a position and would meet on Wednesday.
  for: [Ilinca Draskovic, Union of Velmorian Employers, Teodor Vainikko]
  against: [General Labour Confederation, Matthias Okonjo, Zsofia Halloumis]
  neither: [Continental Press, National Actuarial Office, Agrarian League]

- question: How will the community react to a curfew for teenagers?
  text: |
    Anyone under 17 would have to be off Belmar Heights streets by 10 p.m. under an ordinance that cleared its first reading Monday, a month after two boys were shot outside a downtown arcade.

    "Nothing good is happening to a 14-year-old at midnight," said Councilwoman Odalys Fairweather, the sponsor. Parents would face fines of $100 after a warning.

    Police Chief Vernon Achebe said his officers currently have no way to send children home until a crime has occurred, and he asked the council to give them one. The Canal Street Merchants Association has lobbied for the restriction since spring.

    But Jalen Vongphachanh, a high school junior who closes at a burger restaurant three nights a week, said an exemption for work would not stop him from being pulled aside. "I already know who's getting stopped, and it's not kids from the lake side," he said. "Please don't do this."

    The Tri-County Liberties Project called the ordinance unconstitutional and said it is prepared to sue. The Rev. Philomena Strand, who runs a late-night basketball league, told members they should throw it out and reopen the two recreation centers they closed last year.

    City Attorney Casimir Blume explained that the rule would expire after 12 months unless renewed. Juvenile arrests are roughly flat from last year, according to the State Justice Data Center.
  for: [Odalys Fairweather, Vernon Achebe, Canal Street Merchants Association]
  against: [Jalen Vongphachanh, Tri-County Liberties Project, Philomena Strand]
  neither: [Casimir Blume, State Justice Data Center]

- question: Will players accept the new Ashenreach subscription?
  text: |
    Ashenreach is getting a $9.99 monthly subscription, and it's going about as well as you'd expect.

    Developer Hollow Anvil announced the Wayfarer Pass on Tuesday. It bundles future dungeons with extra storage, and replaces the paid loot chests the game has relied on since launch. By Thursday, more than 12,000 negative reviews had landed, according to tracking site ChartGoblin.

    Game director Saoirse Tanimoto isn't budging. "Servers cost money every month," she said on a livestream. "I think asking for it openly is far healthier than running a casino."

    Streamer Dmitri Olawale, whose guides are more or less required reading, uninstalled on air. "I paid sixty bucks for this, and now I'm renting my own backpack," he said. The Pale Lantern Company, the game's largest guild, has suspended raids until the pass is scrapped, and longtime modder Ximena Rautio pulled her popular map add-on in solidarity with the boycott.

    There are defenders. Fair Play Parents, which has spent years attacking the studio over its chests, called a flat fee a real improvement. And tournament champion Bao Lindstrom signed up for a year straight away, telling followers it's a bargain next to what he used to spend.

    Analyst Priyamvada Koss said it would take two quarters of data to know how revenue is affected. The pass goes live on May 6.
  for: [Hollow Anvil, Saoirse Tanimoto, Fair Play Parents, Bao Lindstrom]
  against: [Dmitri Olawale, Pale Lantern Company, Ximena Rautio]
  neither: [ChartGoblin, Priyamvada Koss]

- question: Should Mirrigan Shire fluoridate its water?
  text: |
    BRIEFING NOTE
    To: Regional Director
    Subject: Fluoridation of the Mirrigan Shire water supply

    Councillors vote on 27 August on whether to begin dosing the town supply. The result is expected to be close.

    Mayor Concetta Warburton put the motion on the agenda and is lobbying colleagues hard to pass it. She frequently cites the 94 local children who had teeth removed under general anaesthetic last year. The Tablelands Dental Society has offered to fund an information campaign in support. Gundara Aboriginal Health Service has written to every councillor, saying its clients wait 14 months for a dentist and that no other measure would do as much for them.

    Resistance is led by Pure Water Mirrigan, which regards the scheme as medication without consent. Its founder, Torsten Mabbott, drew about 250 people to a meeting last week. Cr Evangeline Pham accepts the science but will vote against, as she does not believe ratepayers should carry running costs of $140,000 a year. Stony Creek Brewing has also lodged an objection; the company markets its beer as made from untreated spring-fed water.

    Cr Ngaire Bellotti, who may have the deciding vote, has met both camps and given no indication either way.

    Testing by Hydrolab Services puts natural fluoride levels at 0.1 milligrams per litre. No action is required from this office before the vote.
  for: [Concetta Warburton, Tablelands Dental Society, Gundara Aboriginal Health Service]
  against: [Pure Water Mirrigan, Torsten Mabbott, Evangeline Pham, Stony Creek Brewing]
  neither: [Ngaire Bellotti, Hydrolab Services]

- question: How will the public react to the arrest of journalist Nargiza Belmonte?
  text: |
    TASHMIR, Oct 4 (Orbis News) - Police in Karvestan have arrested an investigative reporter who exposed irregularities in army fuel contracts, prompting a rare street protest in the capital.

    Nargiza Belmonte, 38, was taken from her apartment before dawn on Thursday on suspicion of disclosing state secrets. She faces up to 12 years in prison.

    Interior Minister Ruslan Adigozal said the detention was lawful and necessary. "A press card is not a licence to publish the location of military depots," he told parliament. The ruling Homeland Unity Party praised the security services and said those who supplied the documents should be next.

    Her editor, Kwabena Iskander, said every location in the story was visible on public maps. "They have locked up the person who found the theft, and the thieves are at their desks," he said.

    The watchdog Pens Without Fear demanded her immediate release. The Karvestan Bar Association said holding her for 30 hours without a lawyer made the arrest illegal.

    Television host Gulshan Petrakis told viewers that the reporter had got what she deserved. But Oleg Tursunbay, a governing party lawmaker, broke ranks, calling the episode a disgrace to the country.

    The Tashmir District Court said a bail hearing would be held on Monday.
  for: [Ruslan Adigozal, Homeland Unity Party, Gulshan Petrakis]
  against: [Kwabena Iskander, Pens Without Fear, Karvestan Bar Association, Oleg Tursunbay]
  neither: [Orbis News, Tashmir District Court]

- question: Will residents get behind Strathmorran's bid to host the Meridian Games?
  text: |
    Strathmorran has formally entered the race for the 2034 Meridian Games, promising a £640m event staged almost entirely in existing venues.

    Launching the bid at the old Kelvie docks, where the athletes' village would be built, council leader Ishbel Okoro said it would bring forward twenty years of regeneration. She was joined by the former 800m champion Tavish Rahimi. "I started running because I saw a race in this city when I was eight," he said. "I want that for another lot of kids."

    The Strathmorran Hoteliers Forum has put £500,000 towards the campaign.

    Outside, about 80 people from Homes Before Games banged pots and pans. Spokeswoman Oonagh Przybylski said a council that had just shut six libraries had no business throwing a party.

    Their unlikely ally is the Ratepayers' League, which wants the bid withdrawn before any more is spent on consultants. Economist Leopold Anand agrees. He has studied eleven previous hosts, all of which went over budget. "The best result for Strathmorran would be to lose," he said.

    Public spending body Audit North confirmed it would examine the costings, as it does for all projects above £100m.

    The Meridian Games Federation said it had received three candidatures and would visit each city before choosing a host next November.
  for: [Ishbel Okoro, Tavish Rahimi, Strathmorran Hoteliers Forum]
  against: [Homes Before Games, Oonagh Przybylski, Ratepayers' League, Leopold Anand]
  neither: [Audit North, Meridian Games Federation]

- question: How will the fleet respond to the cut in the herring quota?
  text: |
    Pelagic skippers are threatening to blockade Skarvoy harbour after next season's herring quota was slashed by 42%, to 31,000 tonnes.

    Fisheries minister Torunn Abernethy said she had signed the order because three poor year classes left no room for gambling. "I would sooner be shouted at now than close the fishery altogether in 2029," she said.

    The Skarvoy Fishermen's Association says the survey vessel looked in the wrong place. Magnus Oyelowo, skipper of the 62m Bright Venture, reported the thickest marks he had seen in thirty years. "We're steaming through herring to be told there's none," he said. "It's madness."

    Processor Nordhavn Seafoods has asked the minister to reconsider, warning that it will otherwise drop its night shift, with the loss of 120 jobs. The firm opened a new filleting line only last year.

    Inshore boats see it differently. The Small Boat Alliance said the big trawlers had had it their own way for too long and the reduction was needed. Creel and net fisherman Eilif Macaskill, who remembers the 1970s collapse, said he would take the hit gladly if it left something for his grandson. Campaign group Living Sound applauded the minister for her courage.

    Prices at the Vestfjord Fish Auction were up 9% on the week. The Marine Survey Laboratory will publish its next stock estimate in June.
  for: [Torunn Abernethy, Small Boat Alliance, Eilif Macaskill, Living Sound]
  against: [Skarvoy Fishermen's Association, Magnus Oyelowo, Nordhavn Seafoods]
  neither: [Vestfjord Fish Auction, Marine Survey Laboratory]

- question: What happens if the maternity unit is moved to Castlebrook?
  text: |
    BABIES will no longer be born at Penhallow General from next April under plans to move its maternity unit 27 miles to Castlebrook.

    Tamar Vale Hospitals Trust says it cannot safely staff two labour wards, and had to close Penhallow's at short notice 41 times last year.

    Medical director Dr Chidinma Rosewarne said: "I know how much this unit is loved. But on one site we can have a consultant there day and night, and that is what I would want for my own daughter."

    Mum-of-two Kerensa Malik, whose son arrived 20 minutes after she reached the hospital, said: "He'd have been born in a lay-by. Have they ever tried that road in August?"

    She is organising a march on Saturday with Born in Penhallow, whose petition to halt the move has passed 18,000 names. Penhallow Town Council voted unanimously to object, and MP Jolyon Baptiste has vowed to take the fight to ministers.

    However, the charity Safer Arrivals, set up by bereaved parents, said concentrating staff was the right decision. Retired obstetrician Wojciech Trevail said he had reluctantly come round to the same view after years of arguing the opposite.

    Westmoor Ambulance Service said the journey takes 38 minutes on average under blue lights. A consultation, run independently by Fathom Research, closes on December 12.
  for: [Tamar Vale Hospitals Trust, Chidinma Rosewarne, Safer Arrivals, Wojciech Trevail]
  against: [Kerensa Malik, Born in Penhallow, Jolyon Baptiste]
  neither: [Westmoor Ambulance Service, Fathom Research]

- question: Should the voting age be lowered to 16?
  text: |
    Sixteen-year-olds would be able to vote at the next state election under a bill introduced on Wednesday, although its path through the upper house is far from clear.

    Crossbencher Marisol Quartermaine, who wrote the bill, said teenagers paid $60 million a year in tax and had no say in how it was spent. "We let them drive a ute and work a deep fryer. They can manage a pencil," she said.

    Year 11 student Tevita Aronsen, who has spent two years campaigning for the change, watched from the gallery. The Youth Affairs Network said the reform could not come soon enough.

    Shadow attorney-general Alasdair Nguyen dismissed it as a grab for votes. He said the same MPs had argued last year that 16-year-olds were too immature to be tried as adults. "They can't have it both ways."

    The Country Alliance will also vote against the bill. More surprisingly, the Secondary Principals Council came out against it, saying it did not want schoolyards turned into campaign grounds.

    Constitutional lawyer Yevgenia Stoddart said those fears had not been borne out overseas and parliament should get on and pass it.

    Electoral commissioner Desmond Achterberg told a hearing that about 130,000 people would be added to the roll, and that the merits were a matter for MPs. The Legal Affairs Committee is due to report in September.
  for: [Marisol Quartermaine, Tevita Aronsen, Youth Affairs Network, Yevgenia Stoddart]
  against: [Alasdair Nguyen, Country Alliance, Secondary Principals Council]
  neither: [Desmond Achterberg, Legal Affairs Committee]

- question: Will families support the teachers' strike?
  text: |
    GRANITE FALLS, Ore. (Cascade News Service) — Classes were canceled for a fourth day Thursday for 22,000 students as teachers picketed in the rain and contract talks stalled.

    The Granite Falls Federation of Teachers walked out Monday, seeking a 14% raise over three years and limits on class size. The district has offered 8%.

    "I have 37 fourth graders and 32 desks," said Imogen Tsosie, picketing outside her school. "We'll stay out as long as it takes."

    Superintendent Barnaby Oyelaran-Fisk called the walkout reckless and said the money does not exist. Gov. Lucinda Haverkamp said she agrees teachers are underpaid but that shutting schools is the wrong way to make the point. She told them to go back to work while bargaining continues.

    Parents are split. Mehmet Calloway has brought coffee to the line each morning with his two daughters. "They're doing this for my kids, so we're with them," he said. But Svetlana Obregon, whose autistic son has gone without therapy all week, said the union was using children like hers as leverage. She has joined Open Our Classrooms, a group asking a judge to order an end to the stoppage.

    Drivers Local 219 said its members would not cross picket lines and donated $25,000 to the strike fund.

    State mediator Anton Kealoha has called both sides back for Saturday.
  for: [Granite Falls Federation of Teachers, Imogen Tsosie, Mehmet Calloway, Drivers Local 219]
  against: [Barnaby Oyelaran-Fisk, Lucinda Haverkamp, Svetlana Obregon, Open Our Classrooms]
  neither: [Anton Kealoha]

- question: How will owners react to Torvald Motors' response to the brake fault?
  text: |
    Torvald Motors will address a braking defect in 184,000 Elara crossovers with an over-the-air update and a longer warranty, stopping short of replacing any hardware.

    The automaker says the software fully resolves a condition in which the pedal can go soft in freezing weather. "We found it, we told people and we fixed it in 19 days," said quality chief Annelise Mbeki. "I'd put that record up against anyone's."

    The Center for Roadway Accountability called the remedy a bandage on a faulty valve. Director Ignatius Feld said warranty claims show the company had warning signs two winters ago.

    Owner Rosalind Etxeberria, who rolled through a red light in January, said she was refused a loaner and kept on hold for three hours. "And now I get a download? I'm not putting my kids in it." Attorney Kofi Brannigan has filed a proposed class action alleging that the manufacturer chose the cheapest option over the safe one.

    Retailers have largely closed ranks. The National Torvald Dealer Council praised the factory for moving quickly and communicating clearly. Duc Halvorsen, who owns four stores, said it was the best-run campaign he had seen in 30 years.

    The Federal Vehicle Safety Bureau has logged 212 complaints and said it has reached no conclusion on the remedy. Used Elara values are down 4% since February, according to Lotwise Analytics.
  for: [Torvald Motors, Annelise Mbeki, National Torvald Dealer Council, Duc Halvorsen]
  against: [Center for Roadway Accountability, Rosalind Etxeberria, Kofi Brannigan]
  neither: [Federal Vehicle Safety Bureau, Lotwise Analytics]

- question: What happens if Saint Orrin legalises cannabis?
  text: |
    MEMO: Saint Orrin cannabis bill, state of play

    The bill would allow adults to buy up to 28 grams from licensed shops and would erase past possession convictions. Second reading is on 9 July.

    Justice Minister Celestine Abara is driving it. She told the House that prohibition had given criminal records to one in eight young men "and stopped nobody from smoking". The Hillside Growers Cooperative, initially wary of foreign licence holders, came on board once half the permits were reserved for local farmers. Former police commissioner Winston Ramkhelawan has recorded radio advertisements saying he wasted thirty years chasing the plant and that it is time to regulate it.

    The most effective opponent is the Council of Island Churches, which had a letter condemning the bill read from 140 pulpits. Psychiatrist Dr Anjali Fontenelle favours ending arrests but says commercial sale would be a grave error in a country with 22 mental health beds; she has asked members to vote it down. The Saint Orrin Bankers Association wants it shelved, fearing the loss of overseas correspondent accounts.

    The Tourism Board is staying out of the debate. Speaker Horatio Lum has allotted three days for speeches.

    Our count is 11 members in favour, nine against and three unknown. We will update after the weekend.
  for: [Celestine Abara, Hillside Growers Cooperative, Winston Ramkhelawan]
  against: [Council of Island Churches, Anjali Fontenelle, Saint Orrin Bankers Association]
  neither: [Tourism Board, Horatio Lum]

- question: How will neighbors react to the homeless shelter on Quarry Road?
  text: |
    A shuttered furniture store on Quarry Road would become a 90-bed homeless shelter under a proposal that kept a public hearing going until nearly midnight Wednesday.

    The nonprofit Threshold House has a contract to buy the building and hopes to open by November. Director Amadou Kirkpatrick said staff turned away 30 people a night last winter. Two later died outdoors.

    "There's no perfect address," he said. "This one has a roof and a bus stop."

    The Eastgate Neighborhood League has hired a lawyer to block the permit. Marisela Thorvaldsen, who runs a day care 400 feet away, said four families have told her they will leave. "I'm not heartless. I volunteer at the soup kitchen. But not there," she said.

    Gideon Papadakis, owner of the tire shop next door, said the east side already hosts the jail and the detox center, and it was somebody else's turn.

    Others wore green stickers reading "Yes, Neighbor." Among them was Leilani Grosz, who lived in her car for a year and said a bed like these saved her life. Mercy Ridge Hospital has pledged $400,000 and a nurse to help get the shelter open.

    City planner Oswin Chaudhry said the site's zoning permits shelters with a conditional use permit. The Zoning Appeals Board took no action and will resume on April 9.
  for: [Threshold House, Amadou Kirkpatrick, Leilani Grosz, Mercy Ridge Hospital]
  against: [Eastgate Neighborhood League, Marisela Thorvaldsen, Gideon Papadakis]
  neither: [Oswin Chaudhry, Zoning Appeals Board]

- question: ¿Cómo reaccionará el sector a la tasa turística?
  text: |
    Dormir en Puerto Almenara costará dos euros más por noche a partir de junio si prospera la tasa turística que el pleno debatirá el jueves.

    La alcaldesa, Itziar Valdecantos, calcula que recaudará seis millones al año. «Somos 40.000 vecinos pagando la limpieza de una ciudad de 200.000. Es de justicia que quien viene aporte algo», afirmó.

    La Unión Hotelera de Levante Sur ya ha anunciado que la recurrirá. Su presidente, Baldomero Krause, lamentó que se castigue al alojamiento reglado mientras los pisos ilegales siguen sin control. «Nos convierten en recaudadores y le regalan clientes al pueblo de al lado», dijo. Tampoco convence a Nayra Oulhaj, propietaria de un camping, para quien cobrar lo mismo por una parcela que por una suite es un disparate.

    La Federación Vecinal La Atalaya, en cambio, lleva años reclamando el gravamen y celebró que por fin llegue al pleno. El cocinero Eudald Mbomio se desmarcó de buena parte de los empresarios: «Yo la pago cuando viajo y nunca he dejado de ir a ningún sitio. Adelante con ella».

    Según el Instituto Comarcal de Estadística, el municipio registró 3,1 millones de pernoctaciones el año pasado. La concejala independiente Covadonga Ferreiro, cuyo voto puede ser decisivo, aún no ha aclarado qué hará.
  for: [Itziar Valdecantos, Federación Vecinal La Atalaya, Eudald Mbomio]
  against: [Unión Hotelera de Levante Sur, Baldomero Krause, Nayra Oulhaj]
  neither: [Instituto Comarcal de Estadística, Covadonga Ferreiro]

- question: ¿Qué pasará si se aprueba la mina de litio en el salar de Huancara?
  text: |
    SAN TELMO DE LOS ANDES, 14 may (Agencia Austral) - Comuneros bloquearon el martes por tercer día el acceso al salar de Huancara, donde Minera Altiplata busca abrir una mina de litio de 900 millones de dólares.

    La empresa asegura que reinyectará la mayor parte de la salmuera y que creará 1.200 empleos. El gobernador Anacleto Yoshimura, que viajó dos veces a Asia para atraer la inversión, dijo que la provincia no puede seguir siendo pobre sentada sobre una fortuna.

    La Comunidad Indígena de Pacha Uma sostiene que nunca fue consultada y exige que se archive el expediente. "El litio no se toma. Cuando se sequen las vegas, ellos se irán y nosotros no tendremos adónde", dijo su vocera, Eulalia Condorí.

    El hidrólogo Matías Zilberman, que estudió la cuenca durante una década, consideró que autorizar la explotación sería una irresponsabilidad. La Fundación Parina presentó un amparo para frenarla.

    En la capital provincial, la Cámara de Proveedores del Norte organizó una caravana de camiones en respaldo a la iniciativa. "Mis dos hijos se fueron por falta de trabajo. Que empiecen mañana mismo", señaló la transportista Herminia Bajraktari.

    El Servicio de Evaluación Territorial informó que recibió 640 observaciones y que resolverá antes de agosto.
  for: [Minera Altiplata, Anacleto Yoshimura, Cámara de Proveedores del Norte, Herminia Bajraktari]
  against: [Comunidad Indígena de Pacha Uma, Eulalia Condorí, Matías Zilberman, Fundación Parina]
  neither: [Servicio de Evaluación Territorial]

- question: ¿Deberían prohibirse las corridas de toros en Valle Serrano?
  text: |
    Entre gritos desde las galerías, el Congreso de Valle Serrano inició ayer la discusión del dictamen que prohibiría las corridas de toros en todo el estado.

    La diputada Xóchitl Barrenechea, autora de la iniciativa, sostuvo que ninguna tradición justifica cobrar boleto por ver agonizar a un animal. La acompañaron integrantes de Ruedo Vacío, colectivo que entregó 85 mil firmas para acabar con los festejos.

    Afuera, el matador Leovigildo Arriaga toreó de salón frente a unos 500 aficionados. "Al que no le guste, que no vaya, pero que no nos quiten el pan", expresó. La Asociación de Criadores de Bravo advirtió que la medida condenaría a la raza a desaparecer y adelantó que promoverá amparos.

    El alcalde de Santa Brígida, Fulgencio Nakamura, reconoció que nunca ha pisado una plaza, aunque pidió a los legisladores desechar el dictamen, pues la feria deja a su municipio 140 millones de pesos.

    Por su parte, el Colegio Veterinario Serrano consideró que el sufrimiento del toro está fuera de duda y llamó a aprobar el texto sin cambios. Lo mismo pidió el exnovillero Tadeo Lindqvist: "Sé lo que pasa ahí abajo, y ya estuvo bueno".

    Una encuesta de Consultora Brújula ubica el respaldo a la prohibición en 58 por ciento. La presidenta de la mesa directiva, Amaranta Solís, programó la votación para el martes.
  for: [Xóchitl Barrenechea, Ruedo Vacío, Colegio Veterinario Serrano, Tadeo Lindqvist]
  against: [Leovigildo Arriaga, Asociación de Criadores de Bravo, Fulgencio Nakamura]
  neither: [Consultora Brújula, Amaranta Solís]

- question: ¿Aceptará la plantilla el fin del teletrabajo en Seguros Brisamar?
  text: |
    Seguros Brisamar pondrá fin al teletrabajo el 1 de octubre. Sus 2.300 empleados, que hoy acuden dos días por semana, deberán volver a la oficina de lunes a viernes, según una circular adelantada por Diario Mercantil.

    La aseguradora defiende que los recién incorporados tardan el doble en formarse a distancia. «Este oficio se aprende oyendo al de al lado», explicó su consejera delegada, Macarena Oyarzábal, que se declaró convencida de la decisión pese al ruido interno.

    El Sindicato Independiente del Seguro ha convocado dos jornadas de paro. Su portavoz, Gorka Ndiaye, cree que se trata de un despido colectivo encubierto: «Saben que se irán trescientos y les saldrá gratis».

    La actuaria Ludivina Popescu se mudó a 140 kilómetros de la sede con el visto bueno de sus jefes. «Me parece una traición. Ya estoy mandando currículos», cuenta. Incluso el exdirector de personal Anxo Terradellas ha calificado el cambio de error que la compañía pagará en talento.

    El fondo Cierzo Capital, segundo accionista, aplaudió la medida. También la agradece Wenceslao Haddad, jefe de siniestros, que dice estar harto de dirigir a una cuadrícula de cámaras apagadas.

    Las partes están citadas el lunes en el Servicio Regional de Mediación, que intentará acercar posturas antes de la huelga.
  for: [Seguros Brisamar, Macarena Oyarzábal, Cierzo Capital, Wenceslao Haddad]
  against: [Sindicato Independiente del Seguro, Gorka Ndiaye, Ludivina Popescu]
  neither: [Diario Mercantil, Servicio Regional de Mediación]

- question: ¿Cómo reaccionarán los vecinos a la peatonalización de la avenida Los Ceibos?
  text: |
    Las siete cuadras más transitadas de la avenida Los Ceibos quedarán cerradas a los autos desde marzo, y en Villa Carmela no se habla de otra cosa.

    "Por ahí pasan 60.000 personas a pie por día y les damos dos metros de vereda. Vamos a devolverles la calle", dijo la secretaria de Movilidad, Delfina Szwarc, al presentar la obra.

    Para el Sindicato de Peones del Volante, el plan fue dibujado por gente que nunca manejó en el centro. El gremio cortará el puente el viernes para exigir que se dé marcha atrás. Se sumará Hipólito Garabedian, dueño de una ferretería desde 1984. "Nadie se lleva una bolsa de cemento en bicicleta. Me están bajando la persiana", se quejó.

    A pocos metros, la librera Maite Fukuda no ve la hora de que empiecen los trabajos: ya pidió permiso para sacar mesas de lectura. La agrupación Ciudad a Pie recordó que hubo cuatro atropellos fatales en ese tramo y felicitó al municipio.

    La Junta Vecinal Barrio Molino, en tanto, pidió anular el proyecto porque teme que los colectivos terminen desviados por sus calles.

    El Observatorio Urbano Regional medirá el tránsito antes y después del cierre. El defensor del pueblo, Nicanor Villalba, convocó a una audiencia para escuchar a todas las partes.
  for: [Delfina Szwarc, Maite Fukuda, Ciudad a Pie]
  against: [Sindicato de Peones del Volante, Hipólito Garabedian, Junta Vecinal Barrio Molino]
  neither: [Observatorio Urbano Regional, Nicanor Villalba]

- question: ¿Qué ocurrirá si se crea el impuesto a las bebidas azucaradas?
  text: |
    El impuesto del 18 % a las bebidas azucaradas superó este miércoles su primer debate y pasará a la plenaria del Senado de Costa Lirio, donde las cuentas están apretadas.

    El ministro de Salud, Evaristo Mosquera, celebró el resultado y recordó que la diabetes consume uno de cada nueve pesos del sistema. "Prefiero cobrar por la gaseosa que pagar por la diálisis", aseguró.

    Embotelladora Tucán advirtió que tendría que cerrar una de sus tres plantas. La compañía tildó el tributo de discriminatorio, pues no toca los postres ni la panadería. A su vez, la Red Nacional de Tenderos les pidió a los congresistas hundirlo. "De cada diez ventas mías, tres son refrescos. Esto no lo pagan los ricos", dijo su vocera, Yamile Etcheverry.

    La Sociedad Liriana de Pediatría respondió que son justamente los niños pobres quienes más ganarán con la medida. La senadora Indira Van Kleef, que votó en contra hace dos años, explicó que cambió de opinión tras la enfermedad de su padre y que ahora dará la pelea por sacarlo adelante. Su colega Aristóbulo Chang, de la región cañera, prometió lo contrario.

    La Oficina de Análisis Fiscal estima un recaudo de 410.000 millones anuales. De acuerdo con la firma Datanálisis Caribe, el consumo ronda los 70 litros por persona.
  for: [Evaristo Mosquera, Sociedad Liriana de Pediatría, Indira Van Kleef]
  against: [Embotelladora Tucán, Red Nacional de Tenderos, Yamile Etcheverry, Aristóbulo Chang]
  neither: [Oficina de Análisis Fiscal, Datanálisis Caribe]

- question: ¿Aceptarán los socios el traslado del club a un nuevo estadio?
  text: |
    Los 19.000 socios del Atlético Ribamonte decidirán el 8 de noviembre si el equipo abandona El Castañar, su casa desde 1927, para mudarse a un estadio de 32.000 asientos junto a la autovía.

    El presidente, Saturnino Blomqvist, ha ligado su continuidad al sí. «Con los recuerdos no se ficha. O nos vamos o nos quedamos en Segunda para siempre», declaró en Radio Ribera.

    Cuenta con el capitán, Iker Diabaté, quien describió unos vestuarios con goteras y dijo que la plantilla está deseando estrenar campo. La Agrupación de Veteranos también ha pedido el voto favorable, «con todo el dolor del corazón».

    Enfrente está la plataforma El Castañar No Se Vende, que el domingo llenó la grada de pañuelos negros. A su acto acudió el máximo goleador histórico, Prudencio Zabaleta. «Las cenizas de mi padre están en ese césped. Conmigo que no cuenten», zanjó. La Asociación de Hosteleros del Ensanche, cuyos bares hacen un tercio de la caja en días de partido, ha costeado los carteles por el no.

    Un informe de Tasaciones Orbe valora los terrenos actuales en 54 millones de euros. La notaria Berenice Aldecoa supervisará el recuento, cuyo resultado se conocerá esa misma noche.
  for: [Saturnino Blomqvist, Iker Diabaté, Agrupación de Veteranos]
  against: [El Castañar No Se Vende, Prudencio Zabaleta, Asociación de Hosteleros del Ensanche]
  neither: [Radio Ribera, Tasaciones Orbe, Berenice Aldecoa]

- question: 市民会接受中心城区征收拥堵费吗？
  text: |
    本报讯 澜浦市拟于明年起对高峰时段驶入中心城区的小客车每次收取15元拥堵费，昨日的听证会上，各方争论了近四个小时。

    方案起草单位澜浦市交通局表示，限号措施已用到极限，收费势在必行，所得将全部投入公交。公交司机麦启棠对此十分期待：“六公里要开五十分钟，早就该收了。”环保组织青荇行动也呼吁尽快实施。

    家住北郊的护士阙晓岚却算了一笔账：每月要多花三百多元。“地铁没通到我家，凭什么先罚我？”澜浦货运商会则要求撤回方案，称不少会员用小客车送货，根本无法错峰。

    经济学者欧阳叙白认为，道路是稀缺资源，用价格调节比摇号公平，这一步走得对。律师冼伯庸当场反驳，他说车主已缴纳多项税费，再收一道于法无据。

    据衡岳数据研究院监测，该区域早高峰平均车速为每小时14公里。听证会主持人乜文舒表示，所有意见将如实整理上报。
  for: [澜浦市交通局, 麦启棠, 青荇行动, 欧阳叙白]
  against: [阙晓岚, 澜浦货运商会, 冼伯庸]
  neither: [衡岳数据研究院, 乜文舒]

- question: 中小学是否应该禁止学生带手机入校？
  text: |
    新学期起，云岫县所有中小学将禁止学生携带手机入校。消息经《云岫晚报》报道后，迅速在家长群里引发热议。

    在已试行一年的松陂中学，校长岑望舒说，课间操场重新热闹了起来，“这是我当校长以来做得最对的一件事”。县里的明眸眼科学会发表公开信，称禁令来得正是时候。班主任古丽娜尔也松了一口气，她说自己终于不用天天当“侦探”，希望规定能坚持下去。

    不过，在外地打工的家长覃守田难以接受。女儿住校，两周才回一次家，“全楼就一部公用电话，这不是把我们的联系掐断了吗？”长期服务留守儿童的萤桥公益中心建议取消禁令，改为分时段使用。高二学生邝子骞则联合两百多名同学写信，请求收回这一规定。

    教育评论员司徒砚直言，一禁了之是懒政，孩子学不会自我管理。

    知衡调查公司的问卷显示，当地初中生手机拥有率为78%。该公司将在学期末再做一次回访。
  for: [岑望舒, 明眸眼科学会, 古丽娜尔]
  against: [覃守田, 萤桥公益中心, 邝子骞, 司徒砚]
  neither: [云岫晚报, 知衡调查公司]

- question: 如果无人驾驶出租车在全市开放运营，会发生什么？
  text: |
    【远岚社鹭洲电】鹭洲市正就无人驾驶出租车全域开放运营征求意见。已递交申请的驰鹄科技计划投放两千辆车，该公司称，试点两年来未发生重大责任事故，全面放开的条件已经成熟。

    副市长蔺怀瑾在产业论坛上为此站台：“这班车鹭洲不能错过。”视障人士互助组织启明同行社也递交了支持信。其负责人娜仁托娅说，她带导盲犬打车屡遭拒载，“盼着它早点开到我家门口”。

    鹭洲出租汽车协会则要求叫停该计划，称三万名司机的生计无人过问。开了十九年出租的佘广福说：“试点区里我的流水少了四成，再放开就是砸饭碗。”

    曾参与车辆测试的工程师皇甫峻同样不赞成。他指出，上月暴雨中有十一辆车停在路中间，此时扩大范围是拿市民冒险。

    负责第三方测评的中澜机动车检测中心表示，数据仍在分析，目前尚无结论。征求意见将于本月底截止。
  for: [驰鹄科技, 蔺怀瑾, 启明同行社, 娜仁托娅]
  against: [鹭洲出租汽车协会, 佘广福, 皇甫峻]
  neither: [远岚社, 中澜机动车检测中心]

- question: 居民会如何看待拆除槐荫里老街区？
  text: |
    有一百二十年历史的槐荫里，外墙上最近贴出了征收公告。按照规划，这片老街区将整体拆除，改建住宅和商场。

    承接项目的鼎垣置业称，区内七成房屋年久失修，推倒重建是唯一可行的办法。区长庹立衡也多次表示，不能让群众守着危房过日子，拆迁必须推进。

    七十三岁的逄秀芝第一个签了字。“倒了一辈子马桶，我就盼着这一天。谁说这里好，谁来住一个冬天试试。”

    她的邻居、修表匠郗德茂却把协议退了回去：“铺子是爷爷传下来的，给多少钱也不搬。”民间团体砖语古建社已发起联署，要求保留街区。建筑史教授端木蕙说，改善居住条件完全可以靠修缮，拆掉将是无法挽回的错误。

    正则评估事务所出具的报告显示，该片区共有住户864户，评估均价为每平方米1.9万元。临沅市文物鉴定中心表示，已收到对其中六处院落的认定申请，将按程序办理。
  for: [鼎垣置业, 庹立衡, 逄秀芝]
  against: [郗德茂, 砖语古建社, 端木蕙]
  neither: [正则评估事务所, 临沅市文物鉴定中心]

- question: 股东会同意岚晶光电分拆电池业务吗？
  text: |
    岚晶光电周二晚间公告，拟将电池业务分拆并单独上市，议案将于下月提交股东大会。公司称，此举有助于拓宽融资渠道。董事长裘振寰在电话会上说：“孩子大了就该分家，这对两边都是好事。”

    然而，董事会表决并非全票通过。独立董事宓清和投下反对票，理由是电池业务贡献了六成利润，剥离后母公司恐成空壳。持股4.8%的砺石资本随即公开征集投票权，意在否决议案。其合伙人陈阿米尔表示：“我们当初买的就是电池，现在却要被请下车。”

    第二大股东沧屿产业基金则称将投赞成票，认为该业务的价值长期被低估。券商分析师长孙悦也看好这一安排，建议投资者支持。

    个人股东仉卫东持股已有八年，他对记者说，这分明是二次圈钱，自己绝不答应。

    据万澜财经统计，今年已有17家公司披露类似计划。海津证券交易所表示，收到申请后将依规审核。
  for: [岚晶光电, 裘振寰, 沧屿产业基金, 长孙悦]
  against: [宓清和, 砺石资本, 仉卫东]
  neither: [万澜财经, 海津证券交易所]

- question: 春节期间是否应该解除烟花爆竹禁放令？
  text: |
    禁放八年后，梧川市能否重新听到鞭炮声？一份关于春节期间解除禁放令的议案，本周进入审议程序。

    领衔提出议案的代表蒯明礼说，年年禁、年年有人偷着放，不如大大方方放开。梧川民俗学会对此表示赞同，认为爆竹承载着几代人的过年记忆。经营杂货店的阿依古丽也盼着解禁：“孩子七岁了，还没亲手点过一支烟花。”

    烧伤科医生澹台宁的态度截然相反。她记得禁放前的最后一个除夕，科里一夜收了四十多名伤者。“好不容易降下来的数字，为什么要让它涨回去？”梧川环卫工会致函要求维持现行禁令，称工人过去大年初一凌晨三点就得上街。晴空环保协会也警告，此时开口子将使多年治理成果付诸东流。

    梧川市气象台介绍，当地二月平均有九天出现静稳天气。负责汇总意见的工作人员缪承泽说，目前已收到来信六千余封，结果将于下月公布。
  for: [蒯明礼, 梧川民俗学会, 阿依古丽]
  against: [澹台宁, 梧川环卫工会, 晴空环保协会]
  neither: [梧川市气象台, 缪承泽]

- question: 游客和商户会如何看待雾屏山景区门票涨价？
  text: |
    雾屏山景区门票拟从120元涨至180元，这是该景区十一年来首次调价。

    运营方雾屏文旅集团解释，栈道维护和人工成本已翻了一番，不涨价难以为继。总经理禹含章说：“这个价格我们问心无愧。”

    山脚下的商户却坐不住了。溪口民宿协会已递交意见书，请求维持原价。开农家乐的盘金妹说：“门票多掏六十，客人就少吃一顿饭，最后亏的是我们。”组团社行知假期称涨幅毫无道理，若不撤回，将把该景区从线路中删除。旅游博主尉迟朗也发视频批评，名山是公共资源，不该被当成提款机。

    植物学家扎西顿珠则站在景区一边。他说，山顶的冷杉林已不堪踩踏，多收的钱只要用于保护，涨价就是好事。志愿者组织护山人联盟同样表示欢迎。

    受托核算成本的信衡会计师事务所披露，景区去年接待游客210万人次。岭西市价格认证中心将于20日组织听证。
  for: [雾屏文旅集团, 禹含章, 扎西顿珠, 护山人联盟]
  against: [溪口民宿协会, 盘金妹, 行知假期]
  neither: [信衡会计师事务所, 岭西市价格认证中心]
