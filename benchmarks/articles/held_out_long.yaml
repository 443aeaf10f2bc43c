# Invented articles, model-written and model-labelled before the stance reader was tuned.
- question: What happens if Corvane Logistics orders staff back to the office five days a week?
  text: |
    TALLIS CITY, Ohio, March 4 - Corvane Logistics will require its 6,200 corporate employees to work on site five days a week starting in June, ending one of the last flexible arrangements in the freight industry.

    "We solve problems faster when we are in the same room," Chief Executive Warren Deitrich wrote in a memo on Tuesday. The company said it would reopen two mothballed floors at its headquarters.

    Within hours, about 1,400 employees had signed a letter circulated by Corvane Workers Together asking management to keep the current three-day schedule. Priya Nandakumar, a software engineer who helped draft it, said she had moved 90 miles away after being told hybrid work was permanent.

    "I sold my house on the strength of that promise," she said. "Now I get to choose between my job and seeing my kids awake."

    The news went down better among nearby businesses. The Downtown Tallis Merchants Association, which has lobbied large employers for two years to refill their towers, called it the best thing to happen to the district since the pandemic. Deli owner Gus Pappadakis said he could not be happier and planned to hire two people.

    Helen Marchbanks, who stepped down as Corvane's personnel chief last year, said Deitrich was making an expensive mistake. The strongest performers would be the first out the door, she said.

    Office occupancy in the city averaged 54% in February, according to Keystile Analytics, which tracks badge swipes. Corvane shares closed little changed.
  for: [Corvane Logistics, Warren Deitrich, Downtown Tallis Merchants Association, Gus Pappadakis]
  against: [Corvane Workers Together, Priya Nandakumar, Helen Marchbanks]
  neither: [Keystile Analytics]

- question: How will parents react to the closure of Hebblethorpe Primary School?
  text: |
    More than 200 people packed a village hall on Monday night to hear why their 140-year-old school could shut next summer.

    Wendale Borough Council wants to move the remaining 38 pupils at Hebblethorpe Primary School to a larger site four miles away. Its cabinet member for education, Cllr Alison Thwaite, told the meeting that each place cost almost twice the borough average.

    "Nobody goes into politics to close schools," she said, over heckling. "But four year groups in one classroom is not fair on those children, and I believe this is the right course."

    Mother-of-three Becky Ollerenshaw was applauded when she asked whether any councillor would put their own four-year-old on a bus over the moor in January. "We've lost the pub and the post office," she said. "You're not having this as well."

    Hebblethorpe Parish Council has set aside £5,000 for legal advice on a challenge, and local MP Tariq Mahmood-Lane has written to ministers urging them to step in and save the school.

    But retired headteacher Colin Birtwhistle, who ran it for 11 years, surprised many by saying the time had come to let it go. Children needed enough classmates to make up a football team, he said.

    Northfell Learning Trust, which would take in the pupils, said the move would give them a far broader education and urged councillors to approve it.

    The final ruling rests with the Office of the Schools Arbiter, which is expected to hold a hearing in May. Monday's meeting was chaired by the Rev Judith Amory, who said she would pass on all comments.
  for: [Wendale Borough Council, Alison Thwaite, Colin Birtwhistle, Northfell Learning Trust]
  against: [Becky Ollerenshaw, Hebblethorpe Parish Council, Tariq Mahmood-Lane]
  neither: [Office of the Schools Arbiter, Judith Amory]

- question: Will shareholders accept Brantwick Foods' takeover of Ostrava Lane Dairies?
  text: |
    Brantwick Foods' £740m bid for Ostrava Lane Dairies ran into trouble yesterday when the cheesemaker's second-largest investor said it would vote no.

    Pellam Capital, which holds 12 per cent, said the 310p-a-share offer took advantage of a temporary slump in cheddar prices. "This business is being handed over at the bottom of the cycle," said its founder, Imogen Strake. "We would rather wait."

    The deal, announced in September, needs 75 per cent of votes cast at a meeting on 19 November. Brantwick says combining the two groups' creameries would save £45m a year, and has declared its offer final.

    Sir Malcolm Dunnery, the target's chairman, insisted that the price was full and fair. He has pledged his own shares to the bidder and spent the past week ringing institutions to ask them to do the same. Proxy adviser Verity Ballot Services sided with him on Friday, telling clients that a rival offer was unlikely to emerge.

    Suppliers have worries of their own. The Western Milk Producers' League said farmers in three counties would be left with a single buyer, and has asked for the tie-up to be blocked. "You can't haggle when there's only one tanker coming up the lane," said Huw Prothero, who milks 240 cows and wants the deal scrapped.

    The Markets and Mergers Authority has opened a first-stage review and said it had reached no conclusions. Daniel Okwuosa, an analyst, said the vote was too close to call, with about a fifth of the register now held by hedge funds.
  for: [Brantwick Foods, Malcolm Dunnery, Verity Ballot Services]
  against: [Pellam Capital, Imogen Strake, Western Milk Producers' League, Huw Prothero]
  neither: [Markets and Mergers Authority, Daniel Okwuosa]

- question: Should the state ban flavored vapes?
  text: |
    A bill to pull flavored vaping products from store shelves cleared a Senate committee 6-5 on Wednesday after nearly five hours of testimony.

    Sen. Marisol Quenneville, its author, lined up a row of confiscated devices on the witness table. "Cotton candy. Blue slush. Gummy bear," she said. "Tell me with a straight face who these are for."

    She was followed by Dr. Anil Varghese, a lung specialist, who described treating a 14-year-old who woke twice a night for nicotine. Lawmakers had already waited too long to act, he said. The Prairie Association of School Nurses submitted 900 letters urging passage.

    Shop owners filled the back rows in matching black T-shirts. Dale Kuykendall, who runs four stores in Harlan Falls, said flavors account for 85% of his sales and that the bill would put his 22 employees out of work without stopping a single teenager from ordering online.

    The Smokefree Choice Alliance argued that adults who had quit cigarettes would go back to them. The group has promised to sue if the measure becomes law.

    Sen. Roy Tibbets said he shared his colleagues' alarm about youth vaping and had lost his own father to emphysema. "But prohibition has never worked, and it won't work here," he said before casting his vote.

    The Legislative Fiscal Bureau estimates the state would collect $31 million less in taxes each year. Gov. Ellen Sandquist has not said whether she would sign the bill; her office said she would review it if it reached her desk.
  for: [Marisol Quenneville, Anil Varghese, Prairie Association of School Nurses]
  against: [Dale Kuykendall, Smokefree Choice Alliance, Roy Tibbets]
  neither: [Legislative Fiscal Bureau, Ellen Sandquist]

- question: How will fans react to the ten-match suspension of Kieran Voss?
  text: |
    Kieran Voss will miss the rest of the season after being handed a ten-match ban for shoving a referee, a punishment his club described as "wildly out of proportion".

    The Aldmouth Rovers captain pushed the official in the chest after a stoppage-time penalty was awarded last month. Voss has apologised for the incident but said on Thursday that he would fight the sanction. "I lost my head for two seconds," he said. "Players have broken legs and got less."

    Rovers, who are two points above the relegation places, lodged appeal papers within the hour. Their manager, Stefan Lindqvist, accused the authorities of making an example of a man who had never been sent off in 400 games.

    There was little sympathy from the Guild of Match Officials, which had threatened to withdraw its members if the league went easy on him. "At last, a penalty that fits the offence," said its general secretary, Maureen Adeyemi. She said 1,100 grassroots referees had quit last year because of abuse.

    Former international Danny Colquhoun, once a team-mate of Voss, agreed. "I love Kieran, but you cannot put your hands on a ref," he told Touchline Radio. "Ten is about right."

    The Aldmouth Supporters' Trust is asking fans to hold up the midfielder's No 8 on Saturday, and its petition to have the ban overturned has passed 15,000 names.

    The appeal will be heard on 2 April by a panel chaired by the barrister Philippa Garrow.
  for: [Guild of Match Officials, Maureen Adeyemi, Danny Colquhoun]
  against: [Kieran Voss, Aldmouth Rovers, Stefan Lindqvist, Aldmouth Supporters' Trust]
  neither: [Touchline Radio, Philippa Garrow]

- question: Will developers accept Stackharbor's new usage-based pricing?
  text: |
    Stackharbor is ditching its flat $29-a-seat plan and will start billing customers for every minute of build time, and the reaction has been about what you'd expect.

    The company says 4 percent of accounts consume more than half its computing capacity. "Small teams have been subsidizing giant ones for years," co-founder Lena Brodsky wrote in a blog post. "Paying for what you use is simply fairer."

    Tomasz Wielgus ran the numbers for his 12-person game studio and got a monthly bill of $2,900, up from $348. His post, titled "Thanks for the bait and switch," spent most of Tuesday at the top of developer forums. He has already begun moving to self-hosted servers.

    The Open Lantern Foundation, which looks after about 60 open source libraries, said metering would punish projects for testing thoroughly and called on the vendor to reverse course. Maintainer Aiko Fernandes was blunter. "I'm a volunteer," she said. "I am not going to sit here watching a taxi meter every time a stranger sends a patch."

    Not everyone is reaching for a pitchfork. Payroll startup Tallybird said its costs would drop by a third and that it wished more suppliers charged this way. Investor Marcus Oyelaran, who sits on Stackharbor's board, called the change overdue.

    Research firm Gradient Point said 41 percent of developer tool vendors now use some form of consumption billing, compared with 26 percent three years ago. The new rates take effect on October 1.
  for: [Stackharbor, Lena Brodsky, Tallybird, Marcus Oyelaran]
  against: [Tomasz Wielgus, Open Lantern Foundation, Aiko Fernandes]
  neither: [Gradient Point]

- question: What happens if the university brings back compulsory in-person exams?
  text: |
    University of Carrowmere Academic Senate: minutes of the meeting of 12 February

    Item 4. Return to invigilated examinations

    The Chair, Professor Edith Langrish, reminded members that she would not vote or express a view on this item.

    Professor Samuel Achterberg introduced his paper, which proposes that all final-year examinations be sat in person from next session. He said that markers could no longer tell whether take-home scripts had been written by students or by software, and that the value of the degree was at stake.

    The Academic Registry reported that misconduct referrals had risen from 112 to 407 in two years, and that hall hire would cost about £190,000 annually.

    The Faculty of Engineering asked for its endorsement to be recorded, noting that two accrediting bodies had queried current arrangements. Dr Noor Haddadi said that she had been sceptical at first, but that last summer's marking had changed her mind and she would vote for the paper.

    For the students, Callum Reidy said that the present cohort had never sat a three-hour written paper and that it was unjust to change the rules midway through their courses. He asked that the proposal be withdrawn. A written submission from the Disabled Students' Network stated that the change would undo five years of progress on access and should be rejected.

    Dr Frances Obuya accepted that cheating was a serious problem but considered that timed halls tested little beyond memory and handwriting. She could not support a step backwards, and would prefer to see coursework redesigned.

    The meeting having become inquorate, the vote was deferred to 11 March.
  for: [Samuel Achterberg, Faculty of Engineering, Noor Haddadi]
  against: [Callum Reidy, Disabled Students' Network, Frances Obuya]
  neither: [Edith Langrish, Academic Registry]

- question: How will the valley respond to the removal of the Kessler Dam?
  text: |
    MILLRACE, Ore. - For 96 years, the Kessler Dam has kept salmon out of the upper Tamarack River. Under a plan filed last week, crews would begin taking it apart in 2028.

    Its owner, Cascadia Ridge Power, says the aging turbines no longer earn their keep and that demolition would cost $60 million less than adding fish ladders. The utility has asked regulators for a quick approval.

    For the Sowenna Tribe, the filing caps a campaign that has lasted three generations. "My grandmother fished above that wall of concrete," said Chairwoman Loretta Swiftwater. "I intend to be standing on the bank the day it comes down."

    Upstream, the mood is different. Hank Dressler draws water from the reservoir for 800 acres of alfalfa and says nobody has explained what he is supposed to do in August. "They'll have to get the excavators past my truck," he said.

    The Birch County Commission voted 3-0 on Monday to intervene in the case in hopes of keeping the dam, citing its value in fighting wildfires. The Lake Kessler Homeowners Association says its members would be left overlooking a mudflat and has raised $200,000 for a lawsuit.

    Fishing guide Mateo Irigoyen said he understands his neighbors' fears but believes a free-flowing river would bring the town more than the lake ever did. "It can't happen soon enough," he said.

    About 4 million cubic yards of sediment lie behind the structure, according to state hydrologist Karen Yoshida. The Federal Waterways Licensing Board will take public comment through July 15.
  for: [Cascadia Ridge Power, Sowenna Tribe, Loretta Swiftwater, Mateo Irigoyen]
  against: [Hank Dressler, Birch County Commission, Lake Kessler Homeowners Association]
  neither: [Karen Yoshida, Federal Waterways Licensing Board]

- question: Will the public accept Aerolane's handling of the booking system outage?
  text: |
    SYDNEY, Aug 19 - Aerolane on Monday defended its response to a computer failure that stranded 140,000 passengers, as calls grew for its chief executive to resign.

    The carrier grounded its fleet for three days last week. It has offered refunds and A$200 vouchers, and says it booked 31,000 hotel rooms.

    "We put safety first, we told people what we knew when we knew it, and I would make the same calls again," Chief Executive Bronwyn Tasker told reporters.

    That is not how Jai Mehrotra remembers it. He spent two nights on a terminal floor with his 78-year-old mother and said the only message he received was an advertisement for a seat sale. "They just vanished," he said.

    Consumer group Fair Fares Now called the vouchers an insult and said the airline had failed to tell customers they could claim cash for expenses. The Cabin and Ground Staff Union said managers had gone home and left junior employees to face furious crowds without information.

    Transport Minister Declan Moray said the response had fallen "a long way short" of what travellers were entitled to expect.

    However, the Southern Travel Agents Federation said Aerolane had cleared its backlog faster than any airline it had dealt with in similar circumstances and deserved credit. Top shareholder Kurrajong Asset Management said Tasker and her team had performed well under extreme pressure.

    The Civil Air Standards Office is examining the episode and will report in November. Flight tracker Skytally counted 1,126 cancellations.
  for: [Aerolane, Bronwyn Tasker, Southern Travel Agents Federation, Kurrajong Asset Management]
  against: [Jai Mehrotra, Fair Fares Now, Cabin and Ground Staff Union, Declan Moray]
  neither: [Civil Air Standards Office]

- question: Should the Harkness Museum return the Obari bronzes?
  text: |
    They have stood at the top of the main staircase since 1904, but the eleven Obari bronzes may be spending their last winter at the Harkness Museum.

    Its director, Miriam Castellane, has asked trustees to transfer ownership to the kingdom from which they were seized. "We have the officer's diary. He describes breaking down the door," she said. "I can't write a label that makes that all right."

    The Obari Royal Heritage Council, which first requested the figures in 1974, says a gallery is ready for them. The novelist Chidi Anozie, who turned down a residency at the museum last year because it still held them, said he would gladly carry the crates to the airport himself.

    Yet the outcome is far from certain. Rupert Fenwick-Hale, a trustee for two decades, believes the board has no right to give away what it holds for future generations. "Start here, and where do you stop?" he wrote in the Eastern Courier on Saturday.

    The Friends of the Harkness, whose 3,000 members paid for the new roof, has come out in favour of keeping the bronzes where they are. And Lavinia Orde, the great-granddaughter of the donor, says she will cancel a £2m bequest if they leave.

    The art historian Peter Szabo, who was hired to trace the objects' provenance, said nine could be firmly linked to the raid, while records for two were missing. What to do about it was a matter for others, he added.

    Any transfer would need the consent of the Charitable Collections Tribunal.
  for: [Miriam Castellane, Obari Royal Heritage Council, Chidi Anozie]
  against: [Rupert Fenwick-Hale, Friends of the Harkness, Lavinia Orde]
  neither: [Eastern Courier, Peter Szabo, Charitable Collections Tribunal]

- question: How will stakeholders react to centralising stroke care at Ravensby General?
  text: |
    BRIEFING NOTE

    To: Regional leadership team
    Subject: Stroke services, state of play before Thursday

    Background. Eskmoor Health Board proposes to send all emergency stroke patients to a single round-the-clock unit at Ravensby General, ending acute admissions at Saltby and Cold Harbour. It expects the change to prevent about 30 deaths a year.

    Clinical opinion. Lead neurologist Dr Farida Osman has been the plan's most visible advocate, telling public meetings that "twenty more minutes in an ambulance is better than three hours waiting for a specialist who isn't there". The charity Stroke Recovery Alliance takes the same line and has offered patients for interview. Saltby GP Dr Ewan Tolmie disputes the travel assumptions, which he says ignore summer traffic, and has organised a letter from 26 colleagues asking for the scheme to be dropped.

    Political picture. Saltby Town Council passed a motion condemning the proposal on 3 June. The mayor, Gwen Harbottle, has told us privately that she will not be bought off with extra rehabilitation beds and intends to seek a judicial review. Keep Care Local is planning a march for the 21st.

    Evidence. Modelling by the Lindell Institute puts 93 per cent of residents within 45 minutes of Ravensby, against 99 per cent for the three existing sites. The institute makes no recommendation.

    Still to declare. The Allied Nurses Union is surveying members and will not take a position before July.

    Next step. Press lines should be cleared by noon on Wednesday.
  for: [Eskmoor Health Board, Farida Osman, Stroke Recovery Alliance]
  against: [Ewan Tolmie, Saltby Town Council, Gwen Harbottle, Keep Care Local]
  neither: [Lindell Institute, Allied Nurses Union]

- question: How will the community react to the firing of Police Chief Raymond Stoltz?
  text: |
    Cedar Bluff's police chief was fired Friday, three weeks after an audit found that cash and narcotics had gone missing from the department's evidence room.

    City Manager Denise Whitlock said she dismissed Raymond Stoltz because he had been warned twice about the problem and did nothing. "The public has to be able to trust what's behind that door," she said.

    Stoltz, 58, said he was being made a scapegoat for a city that had refused his requests for a second evidence clerk. He plans to seek reinstatement.

    About 40 officers lined the sidewalk and saluted as he left headquarters. The Cedar Bluff Police Benevolent Association called the decision a political hit job and scheduled a no-confidence vote on Whitlock.

    The City Council is split. Councilman Terrence Boyle said 31 years of service merited a reprimand at most. "You don't throw a man like that out with the trash," he said. Councilwoman Yolanda Pruitt said she had always liked the chief personally but that the manager had been left with no other responsible choice.

    Citizens for Open Justice, which had demanded his ouster since the audit's release, said Friday's action was a good first step. Public defender Neil Abramowitz, whose office is revisiting 140 cases, said it should have happened a year ago.

    The State Bureau of Inquiry confirmed it is looking into the missing property but declined further comment. Capt. Joanne Meeker will run the department until a successor is named.
  for: [Denise Whitlock, Yolanda Pruitt, Citizens for Open Justice, Neil Abramowitz]
  against: [Raymond Stoltz, Cedar Bluff Police Benevolent Association, Terrence Boyle]
  neither: [State Bureau of Inquiry, Joanne Meeker]

- question: Will businesses accept a £2-a-night visitor levy in Porthellan?
  text: |
    Hoteliers in Porthellan are gearing up for a fight over a £2-a-night charge on overnight stays, due to be introduced next Easter.

    The Porthellan Hospitality Association said operators already faced higher wage and energy bills and could not act as unpaid tax collectors too. "A family of four here for a week will pay £56 for nothing," said chair Nigel Trevaskis. "They'll simply drive on to the next bay."

    Holiday park group Sandpiper Leisure has put a £6m expansion on hold until the idea is abandoned. The company said the flat rate would hit a £20 tent pitch as hard as a £400 suite.

    Kerrow District Council expects its scheme to bring in £3.1m a year for beach cleaning, lifeguards and late buses. Leader Morwenna Pascoe said 19,000 residents could not go on clearing up after two million visitors.

    She has at least one ally in the trade. Anjali Rees, owner of the 30-bedroom Gannet Hotel, has broken ranks with the association. "My guests pay this all over Europe without blinking," she said. "What they do complain about is locked toilets. Bring it on."

    Conservation charity Shoreline Keepers also welcomed the prospect of steady funding for dune repairs.

    Figures from data provider Roomcount show occupancy in the resort averaged 71% last year. Tourism economist Dr Lewis Farraday said studies elsewhere had produced mixed results and it was too early to say which way bookings would go.

    A consultation closes on 30 September.
  for: [Kerrow District Council, Morwenna Pascoe, Anjali Rees, Shoreline Keepers]
  against: [Porthellan Hospitality Association, Nigel Trevaskis, Sandpiper Leisure]
  neither: [Roomcount, Lewis Farraday]

- question: What happens if the city repeals its rent control ordinance?
  text: |
    Two years after Port Ansel capped annual rent increases at 3%, voters will decide whether to undo the policy.

    Measure R, which would strike the ordinance from the books, qualified for the November ballot on Thursday after the County Elections Office verified 28,400 signatures.

    The Bayside Apartment Owners Council paid for the petition drive. It says the cap has frozen construction and left landlords unable to cover insurance premiums. Developer Grant Hollis, who moved a 300-unit project to a neighboring suburb, has given the campaign $150,000.

    "The day this law is gone, I'll be back at the permit counter," Hollis said.

    Renters say the cap is the only reason they are still in town. Odessa Tran, a 67-year-old retired cafeteria worker, saw her rent jump $400 the year before it passed. "If they take it away, I'm living in my car," she said. She now spends Saturdays knocking on doors with Port Ansel Tenants United, which wrote the original ordinance and has vowed to defend it.

    Mayor Luis Carbajal, who endorsed rent control in his first campaign, said Thursday that he would vote yes on Measure R. "I wanted it to work," he said. "It hasn't."

    That drew a rebuke from Councilmember Naomi Feldstein, who accused him of abandoning the people who elected him and said repeal would set off a wave of evictions.

    A September survey by Tidewater Polling found 44% of likely voters in favor of the measure and 42% opposed.
  for: [Bayside Apartment Owners Council, Grant Hollis, Luis Carbajal]
  against: [Odessa Tran, Port Ansel Tenants United, Naomi Feldstein]
  neither: [County Elections Office, Tidewater Polling]

- question: Will shoppers accept facial recognition cameras in Mallory's Market stores?
  text: |
    Mallory's Market is to install facial recognition cameras in all 210 of its branches after a six-month trial that it says cut assaults on staff by a third.

    The system compares everyone who enters with a list of people previously barred. Images that do not match are deleted within seconds, the grocer said.

    "I have had colleagues threatened with needles," said operations director Fiona Galbraith. "If there is a tool that stops that, I am going to use it."

    The Retail Workers' Guild, rarely on the same side as management, said the rollout could not come quickly enough. Owen Pritchard, a night supervisor whose jaw was broken by a shoplifter last year, said the cameras were the reason he had felt able to return to work and that every shop should have them.

    But Privacy Watchtower said customers were being put through a police line-up to buy a pint of milk. The campaign group is funding a claim by Simone Akintola, a midwife who was marched out of a trial store after being mistaken for someone else.

    "My neighbours were in the queue," she said. "They sent me a £25 gift card. I don't want a gift card, I want those things switched off."

    Baroness Hilary Wexcombe has tabled an amendment that would outlaw the technology in shops, and urged the chain to think again.

    Tests by the National Metrology Laboratory found one false match in every 6,000 faces. The Data Rights Commission said it was making enquiries.
  for: [Mallory's Market, Fiona Galbraith, Retail Workers' Guild, Owen Pritchard]
  against: [Privacy Watchtower, Simone Akintola, Hilary Wexcombe]
  neither: [National Metrology Laboratory, Data Rights Commission]

- question: Should the Pinecrest district move to a four-day school week?
  text: |
    Pinecrest Board of Education, summary minutes of the January 14 work session

    Superintendent Carla Jessup recommended adopting a Monday-through-Thursday calendar beginning in August, with 50 minutes added to each day. She said the district has 17 unfilled teaching positions and cannot match the salaries paid across the county line. "Time is the one thing we can offer," she said.

    Finance officer Brent Kowalczyk, responding to a question, put transportation and utility savings at 1.4 percent of the budget.

    The Pinecrest Education Association presented a member survey and asked the board to approve the calendar without delay.

    Public comment was opened at 7:20 p.m. Tasha Redfern, a parent of two, said she works Fridays, as does nearly everyone she knows, and that child care would cost her $3,000 a year. She asked the board not to solve its staffing problem on the backs of families. A letter from the Three Rivers Food Pantry objected that 600 children would lose two meals a week. Rancher Wade Ellingson said his nephews have thrived on the shorter week in another district and it was high time Pinecrest tried it.

    In board discussion, Trustee Harold Nyquist said reading scores were already too low and he would not vote for fewer days of school under any circumstances. Trustee Mei-Ling Porter said she had heard good arguments on both sides and wanted to see attendance data before making up her mind.

    No action was taken. The item returns February 11.
  for: [Carla Jessup, Pinecrest Education Association, Wade Ellingson]
  against: [Tasha Redfern, Three Rivers Food Pantry, Harold Nyquist]
  neither: [Brent Kowalczyk, Mei-Ling Porter]

- question: How will industry react to the ban on raw cobalt exports?
  text: |
    KESSARA, June 9 - Miners in Zambala warned of layoffs on Monday after the government said shipments of unprocessed cobalt would be prohibited from January, sending prices to a 14-month high.

    "For sixty years we have exported rocks and imported poverty," Mines Minister Josephine Kalunga told parliament. "That ends now."

    The country has one working refinery, able to treat about a fifth of its output. The Zambala Chamber of Mines said the grid could not power any more and appealed for the decree to be withdrawn.

    Norrland Resources, the biggest foreign producer, said the order breached its licence and that it had begun arbitration proceedings. Its chief executive, Anders Myhre, told investors the policy was "economic self-harm".

    Hengtai Materials, which is building a $900 million processing plant outside the capital, praised the government's foresight and said it would bring forward a second phase.

    Labour groups are divided. The National Congress of Industrial Workers, which has long pressed for such a measure, said it would create 20,000 skilled jobs. But Moses Tembwe, who leads a cooperative of small-scale diggers, said his members would be forced to sell to smugglers at half price. "The minister should come here and tell us what we will eat," he said. "This must be stopped."

    Benchmark prices rose 8% to $36,400 a tonne, according to Metalline Index. The Continental Trade Secretariat said it had been notified of the measure and had no comment.
  for: [Josephine Kalunga, Hengtai Materials, National Congress of Industrial Workers]
  against: [Zambala Chamber of Mines, Norrland Resources, Anders Myhre, Moses Tembwe]
  neither: [Metalline Index, Continental Trade Secretariat]

- question: What happens if the Larkfield Book Festival drops Torrent Petroleum as a sponsor?
  text: |
    The future of one of the country's oldest literary gatherings is in the balance as its board prepares to decide whether to cut ties with the oil company that provides a third of its income.

    More than 90 authors have signed a letter from Writers for a Living Planet saying they will stay away from Larkfield until the deal is ended. Among them is the poet Saoirse Dunleavy, who was due to open this year's programme. "I won't read poems about drowned coastlines under that logo," she said.

    The Larkfield Booksellers' Circle joined the call last week, saying that the festival's good name was worth more than the cheque.

    Torrent Petroleum said it was proud of the 15-year partnership and very much wanted it to continue. Severing it would not remove a gram of carbon from the air, the company added.

    The crime writer Alec Munro-Baird accused the signatories of vandalism. "They'll feel marvellous for a weekend, and then there will be no festival," he said. Headteacher Ruth Okonedo, whose pupils are among 8,000 children given free tickets each year, has begged the board to keep the money.

    One trustee, Jonah Weisz, has already said he will vote to walk away. A smaller event with a clear conscience was the better bargain, he told the Shelfmark Review, which first reported the row.

    The festival's chair, Catherine Ilesanmi, said she was listening to everyone and would not prejudge Friday's meeting.
  for: [Writers for a Living Planet, Saoirse Dunleavy, Larkfield Booksellers' Circle, Jonah Weisz]
  against: [Torrent Petroleum, Alec Munro-Baird, Ruth Okonedo]
  neither: [Shelfmark Review, Catherine Ilesanmi]

- question: Will taxpayers accept a $420 million subsidy for a new ballpark?
  text: |
    The Granite City Foundrymen unveiled drawings Tuesday for a riverfront ballpark with a retractable roof, a beer garden and a $420 million bill for the public.

    The team is asking for a quarter-cent sales tax lasting 30 years. Owner Patricia Vandermolen, who would put in $500 million of her own, called it "a partnership that will pay this region back many times over."

    Standing beside her was County Executive Jerome Battle, who negotiated the terms. "I am not going to be the guy who lost baseball," he said. The Tri-County Building Trades Council, which was promised union labor on the site, will run phone banks for the April referendum.

    The opposition is an unusual marriage. The conservative Taxpayers Defense League and the left-leaning Eastside Neighbors Coalition held a joint news conference across the street, under a banner reading "Buy Your Own Ballpark."

    "We were told there was no money to keep the libraries open on Sundays," said the Rev. Alma Fontaine. "Somebody must have checked under the couch cushions. Well, a billionaire doesn't need my congregation's grocery money."

    Economist Stuart Leung said decades of research show that stadiums merely shift spending from one part of town to another. Voters should turn this one down, he said.

    The Office of the County Auditor calculates that the tax would cost a typical household $58 a year. The Granite City Civic Forum, which does not endorse ballot measures, will host a debate March 6.
  for: [Granite City Foundrymen, Patricia Vandermolen, Jerome Battle, Tri-County Building Trades Council]
  against: [Taxpayers Defense League, Eastside Neighbors Coalition, Alma Fontaine, Stuart Leung]
  neither: [Office of the County Auditor]

- question: Should pharmacists be allowed to prescribe antibiotics?
  text: |
    Doctors and pharmacists clashed at a select committee yesterday over a bill that would let patients get antibiotics for six common infections without seeing a GP.

    The Community Pharmacy Federation told MPs its members were trained, willing and open on Sundays. "We spend all day telling people we know exactly what they need and can't give it to them," said its president, Hemi Rawlinson.

    The College of Family Physicians wants the clause deleted. It argued that whoever prescribes a medicine should not also profit from selling it. Dr Ingrid Solberg, appearing for the college, recalled a patient whose apparent bladder infection turned out to be cancer. "You don't find that across a shop counter," she said.

    Microbiologist Professor Arjun Sethi said he had no stake in the turf war, but that adding 4,000 prescribers while drug resistance was climbing would be reckless.

    The most vivid evidence came from sheep farmer Colleen McArdle, who waited nine days for an appointment and ended up in hospital with a kidney infection. "The chemist is ten minutes from my gate," she said. "Please just pass it." Rural Women's Voice said it heard such stories weekly and echoed her plea.

    The Health Statistics Agency told the committee that one in four adults had been unable to see a GP within a week last year.

    Committee chair Warwick Deane thanked submitters and said a report would be issued by 20 October.
  for: [Community Pharmacy Federation, Hemi Rawlinson, Colleen McArdle, Rural Women's Voice]
  against: [College of Family Physicians, Ingrid Solberg, Arjun Sethi]
  neither: [Health Statistics Agency, Warwick Deane]

- question: ¿Cómo reaccionarán los vecinos a la peatonalización de la avenida del Carmen?
  text: |
    La avenida del Carmen quedará cerrada al tráfico a partir de septiembre si prospera el proyecto que el Ayuntamiento de Valdearenas presentó ayer y que considera la obra más importante del mandato.

    «Vamos a devolver a la gente un espacio que hoy es una autopista», afirmó la alcaldesa, Nuria Escobedo, que prometió 200 árboles y zonas de juego.

    El anuncio cayó como un jarro de agua fría en la Asociación de Comerciantes del Ensanche, que ya ha empezado a recoger firmas para frenarlo. «Nadie se lleva un colchón en bicicleta», ironizó Fermín Olalla, dueño de una tienda de muebles, convencido de que la medida le obligará a echar el cierre. Radio Taxi Valdearenas, por su parte, ha convocado una marcha lenta de protesta para el día 18.

    Muy distinta fue la reacción de la plataforma Calles Vivas, que llevaba ocho años reclamando la actuación. También la pediatra Inés Barrenechea, que pasa consulta en la zona, dijo que ya era hora: atiende cada semana a decenas de niños con asma.

    El portavoz de la oposición, Álvaro Quintanar, admitió que la avenida necesita una reforma, pero sostuvo que cortarla solo trasladará los atascos a los barrios y avanzó que votará en contra.

    Según el Observatorio Regional de Movilidad, por la vía circulan 23.000 vehículos al día. La Comisión Provincial de Patrimonio deberá emitir un informe antes de que se liciten las obras.
  for: [Ayuntamiento de Valdearenas, Nuria Escobedo, Calles Vivas, Inés Barrenechea]
  against: [Asociación de Comerciantes del Ensanche, Fermín Olalla, Álvaro Quintanar]
  neither: [Observatorio Regional de Movilidad, Comisión Provincial de Patrimonio]

- question: ¿Aceptarán los usuarios el aumento de la tarifa del agua?
  text: |
    SAN TELMO DEL VALLE, 6 de noviembre.- El recibo del agua subirá 28 por ciento en enero si los diputados locales avalan la solicitud de Aguas del Altiplano, que asegura perder por fugas cuatro de cada diez litros que bombea.

    "Llevamos nueve años con la tarifa congelada. O la ajustamos o en 2030 no habrá red que operar", advirtió el director del organismo, Rogelio Santibáñez.

    La Cámara Industrial del Valle respaldó el planteamiento, al señalar que a sus afiliados les sale más caro contratar pipas que pagar un servicio confiable. En el mismo sentido se pronunció la hidróloga Ximena Arriaga, para quien el alza es dolorosa, pero indispensable.

    Afuera del recinto legislativo, unos 300 integrantes del Frente de Colonias Populares quemaron sus recibos y amagaron con una huelga de pagos. "En mi casa cae agua dos veces por semana. ¿Y todavía quieren cobrarme más? Que ni lo sueñen", reclamó Eulalia Zepeda, vecina de la zona alta.

    El diputado Joaquín Berrones calificó la propuesta de "asalto al bolsillo" y exigió que primero se cobre a los grandes morosos. La Unión de Tortilleros Unidos pidió desecharla, pues de lo contrario el kilo subiría dos pesos.

    Datos del Instituto Estatal de Estadística indican que un hogar promedio paga hoy 210 pesos al mes. La presidenta de la comisión dictaminadora, Maricela Ordóñez, dijo que escuchará a todas las partes antes de fijar postura.
  for: [Aguas del Altiplano, Rogelio Santibáñez, Cámara Industrial del Valle, Ximena Arriaga]
  against: [Frente de Colonias Populares, Eulalia Zepeda, Joaquín Berrones]
  neither: [Instituto Estatal de Estadística, Maricela Ordóñez]

- question: ¿Qué pasa si el Club Atlético Ribereño se convierte en sociedad anónima?
  text: |
    A diez días de la asamblea que definirá si el Club Atlético Ribereño deja de ser una asociación civil, en el barrio no se habla de otra cosa.

    El presidente, Osvaldo Ferraresi, impulsa la conversión en sociedad anónima como única salida para una deuda de 14 millones de dólares. "Con la nostalgia no se pagan los sueldos", repitió anoche en una entrevista con Radio Costanera.

    Detrás de la iniciativa está el Grupo Albatros, que ofrece cancelar el pasivo a cambio del 70% de las acciones y que esta semana envió una carta a cada socio para pedirle el voto. El entrenador, Darío Benavídez, tampoco ocultó su preferencia: "Ojalá salga. Hace tres meses que los chicos se bañan con agua fría".

    Del otro lado, la agrupación Ribereño es de su Gente reunió el sábado a cinco mil hinchas en un abrazo al estadio. Allí habló el máximo goleador de la historia del club, Héctor Maidana. "Esto lo levantaron nuestros abuelos y no se vende", dijo, y avisó que, si gana el sí, pedirá que saquen su nombre de la tribuna.

    La tesorera, Graciela Pontoriero, renunció el lunes en desacuerdo con el proyecto. Según ella, el básquet y la escuelita serían lo primero en desaparecer. La Liga de Clubes de Barrio también llamó a rechazarlo.

    La Inspección de Entidades Civiles enviará dos veedores a la votación, en la que se necesitan dos tercios de los presentes.
  for: [Osvaldo Ferraresi, Grupo Albatros, Darío Benavídez]
  against: [Ribereño es de su Gente, Héctor Maidana, Graciela Pontoriero, Liga de Clubes de Barrio]
  neither: [Radio Costanera, Inspección de Entidades Civiles]

- question: ¿Debería prohibirse el uso de celulares en los colegios?
  text: |
    El proyecto de ley que saca los celulares de los colegios, incluso durante el recreo, superó este martes su primer debate y pasará a la plenaria en marzo.

    Su autora, la senadora Catalina Urrego, sostuvo que ningún maestro puede competir con una pantalla diseñada para crear adicción. La acompañó el rector Hernán Piedrahíta, quien guarda los aparatos bajo llave desde hace dos años en su plantel de Villa Serrana. "Volvimos a oír ruido en el patio. Quisiera eso para todos los niños del país", contó.

    La Confederación de Padres de Familia entregó 80.000 firmas para pedir que el texto se apruebe sin cambios.

    Sin embargo, la Red Nacional de Estudiantes considera que se castiga a los jóvenes en lugar de educarlos, y anunció plantones. A sus reparos se sumó la Fundación Aula Abierta, que pidió archivar la iniciativa porque en muchas escuelas rurales el teléfono es la única conexión disponible.

    "Yo no tengo laboratorio ni biblioteca. Si me quitan el celular, me dejan con la tiza", dijo el profesor de física Wilmer Cuesta, que viajó once horas para decirles a los congresistas que la ley es un error.

    Una encuesta del Centro de Estudios Andinos encontró que el 78 % de los alumnos de secundaria lleva un teléfono a clase. El ministro de Educación, Felipe Arboleda, señaló que su despacho aún estudia el articulado y no ha emitido concepto.
  for: [Catalina Urrego, Hernán Piedrahíta, Confederación de Padres de Familia]
  against: [Red Nacional de Estudiantes, Fundación Aula Abierta, Wilmer Cuesta]
  neither: [Centro de Estudios Andinos, Felipe Arboleda]

- question: ¿Cómo reaccionará el sector a la fusión entre Banco Cantábrico Unido y Caja Montaraz?
  text: |
    Banco Cantábrico Unido confía en cerrar antes del verano su fusión con Caja Montaraz, una operación que daría lugar a la sexta entidad del país y que, según el banco, generará ahorros de 180 millones anuales.

    «Por separado somos demasiado pequeños para pagar la tecnología que exige el cliente», defendió ayer ante los analistas su consejera delegada, Begoña Larrañaga. El fondo Arlanza Inversiones, primer accionista con un 11 %, ya ha comunicado que votará a favor.

    El camino, con todo, no está despejado. El Sindicato Independiente de Banca calcula que sobrarán 1.900 empleos y ha convocado dos jornadas de huelga para intentar que el acuerdo descarrile. La Unión de Consumidores del Norte ha solicitado que se vete, ya que 64 municipios se quedarían con una sola oficina.

    Tampoco lo ve con buenos ojos Anselmo Riaño, que presidió la caja durante dos décadas. «Lo llaman fusión, pero es un entierro», escribió en una tribuna publicada por Diario Mercantil.

    Le respondió el consejero autonómico de Economía, Íñigo Valcárcel, para quien la unión es la mejor garantía de que la región conserve un banco con sede propia. «Entiendo la inquietud de la plantilla, pero la alternativa es mucho peor», dijo.

    La Autoridad de Defensa del Mercado dispone de tres meses para pronunciarse. Las acciones del banco cerraron la sesión con una subida del 1,2 %.
  for: [Banco Cantábrico Unido, Begoña Larrañaga, Arlanza Inversiones, Íñigo Valcárcel]
  against: [Sindicato Independiente de Banca, Unión de Consumidores del Norte, Anselmo Riaño]
  neither: [Diario Mercantil, Autoridad de Defensa del Mercado]

- question: 商户会如何看待快禾外卖上调佣金？
  text: |
    本报讯 快禾外卖日前宣布，自下月起将商户佣金由16%上调至20%。该公司称，新增收入将主要用于为骑手缴纳社保。首席执行官邵景川表示：“低佣金撑不起有保障的配送，这一步早晚要走。”

    消息一出，云浦市餐饮行业协会即发出公开信，称中小餐馆利润率已不足一成，要求平台收回决定。经营面馆十二年的罗秀梅算了一笔账：每月要多交近三千元。“凭什么平台做好人，让我们掏钱？”她说。连锁品牌巷口小厨则表示无法接受新费率，已将四十家门店从该平台下线。

    也有不同声音。骑手互助组织同路之家认为，此举让数万名骑手老有所依，值得肯定。劳动经济学者谭立衡说，他理解商户的难处，但配送成本长期被人为压低，此次调价合理且必要。

    据数研咨询统计，该平台在当地的市场份额约为46%。云浦市市场监管局回应称，已收到相关反映，正在了解情况。
  for: [快禾外卖, 邵景川, 同路之家, 谭立衡]
  against: [云浦市餐饮行业协会, 罗秀梅, 巷口小厨]
  neither: [数研咨询, 云浦市市场监管局]

- question: 师生会接受学校开除涉事博士生的处分吗？
  text: |
    因一篇论文中的实验图片造假，澜江理工大学上周决定开除博士生贺子谦的学籍。校方表示，处分事实清楚、依据充分，对学术不端绝不姑息。

    贺子谦承认改动过图片，但称是在导师反复催促下所为。“我有错，可不该由我一个人赔上全部前途。”他已提出申诉，要求撤销处分。其代理律师闵晓岚指出，学校作出决定前未听取本人申辩，程序明显违法。

    此事在校内引发争论。材料学院教授顾维桢直言：“造假还能留下，对老老实实做实验的人怎么交代？开除一点也不冤。”民间学术监督团体清源学社也发文称，学校这次没有护短，为其他高校带了个好头。

    青年学者联合会则认为，导师仅被约谈，学生却被扫地出门，有失公平，呼吁改为留校察看。已有三百余名研究生在其联名信上签字。

    据最早报道此事的南汀晚报消息，省学生申诉处理中心已受理该案，将在三十个工作日内作出结论。
  for: [澜江理工大学, 顾维桢, 清源学社]
  against: [贺子谦, 闵晓岚, 青年学者联合会]
  neither: [南汀晚报, 省学生申诉处理中心]

- question: 如果在白鹭湾建设海上风电场，各方会有什么反应？
  text: |
    总投资68亿元的白鹭湾海上风电项目15日举行听证会，各方交锋持续了四个小时。

    建设单位沧澜能源介绍，项目建成后可满足约六十万户家庭用电，公司希望年内开工。临汐县副县长卓文斌说，全县每到夏季就要限电，“这个项目我们盼了五年，一天也不想再等”。临汐县制造业商会也提交书面意见，称出口企业急需绿色电力，恳请尽快批准。

    渔民代表翁阿海却越听越坐不住。“风机正好插在我们祖祖辈辈下网的地方，补偿再多我也不签字。”东礁渔业合作社当场递交了八百多名社员按手印的材料，要求取消该项目。

    环保组织滩涂守望表示，该机构一贯赞成发展清洁能源，但场址位于候鸟迁徙通道正中，不应在此建设。鸟类学者蓝思齐也认为，所谓迁徙季停机方案形同虚设，建议不予批准。

    省海洋监测中心在会上通报了近三年的水质数据。听证主持人纪宏远表示，所有意见将如实记录上报。
  for: [沧澜能源, 卓文斌, 临汐县制造业商会]
  against: [翁阿海, 东礁渔业合作社, 滩涂守望, 蓝思齐]
  neither: [省海洋监测中心, 纪宏远]

- question: 栖霞里小区是否应该加装电梯？
  text: |
    栖霞里小区加装电梯协调会纪要

    会议由社区工作人员方雅琴主持。她说明，社区只负责搭建协商平台，不持立场。

    六楼业主郑德福首先发言。他说老伴腿脚不便，已有半年没下过楼，“只要能装，我家多出两万也愿意”。栖霞里业主委员会表示，小区六成住户年过六旬，加装电梯刻不容缓，业委会将全力推动。

    一楼业主崔丽华提出，井道离她家卧室窗户不足两米，既挡光又有噪音，房子还会贬值，她不会同意。二楼业主马建坤称，自己起初签过同意书，但看到图纸后发现消防通道将被占去一半，现决定撤回签名。租用底层房屋的小橡树托育园担心施工危及幼儿安全，来函要求停止该计划。

    四楼业主孙晓鸥表示，自己眼下虽用不上，但人都有老的一天，这件事应该办。

    衡正房屋检测公司通报了楼体检测数据，并说明每部电梯造价约六十万元。会议未达成一致，定于下月再议。
  for: [郑德福, 栖霞里业主委员会, 孙晓鸥]
  against: [崔丽华, 马建坤, 小橡树托育园]
  neither: [方雅琴, 衡正房屋检测公司]

- question: 观众会接受用人工智能为译制片配音吗？
  text: |
    星澜影业近日宣布，明年引进的二十部外语片将全部采用人工智能配音。公司称，制作周期可由六周缩短至五天，更多小语种影片将因此有机会上映。

    “技术不是来抢饭碗的，是来把市场做大的。”该公司副总裁夏启明在发布会上说。在县城拥有两百多家影院的万禾院线随即表示欢迎，称当地老人和孩子看字幕吃力，国语版越多越好。

    配音界的反应则截然相反。华声配音演员协会发表声明，号召会员拒绝提供声音样本。从业四十年的配音演员乔曼云说：“机器念得出台词，念不出人心。这样做是在断这门手艺的根。”导演陆闻舟看完样片后表示，今后将在合同中写明，自己的作品不得如此处理。

    影评人宋一苇原本并不看好，试映后却改了口：“比不少赶工的真人版还自然，我赞成推广。”

    灯塔湾数据的调查显示，四成受访者未能分辨两种版本。影视版权研究中心表示，相关合同纠纷去年共有十七起。
  for: [星澜影业, 夏启明, 万禾院线, 宋一苇]
  against: [华声配音演员协会, 乔曼云, 陆闻舟]
  neither: [灯塔湾数据, 影视版权研究中心]
