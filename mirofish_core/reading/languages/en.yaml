# Lists are separated by commas. A word with a capital matches only so; `*` is any ending.
# `roles` and `bodies` also take every cue from the catalogue of entity types.
# Patterns are matched against a sentence in which names and quotations are blanked out.
wording:
  stop: "."
  space: " "
  and: " and "
  head: last
  relative: "{owner}'s {kin}"
  titled: "{name}: {title}."
  post: "{post} of {body}"
  government: government
  author: The announcer

words:
  articles: the
  and: and, &
  he: he, his
  she: she, her
  it: it
  they: they
  prepositions: >
    of, in, on, at, for, from, to, by, with, about, against, after, before, between, among, over,
    under, into, onto, toward, towards, through, during, without, within, including, like, as, via,
    near, than, upon, despite, across, around, behind, off, per, unlike, alongside
  function_words: >
    the, a, an, this, that, these, those, his, her, its, their, our, my, your, he, she, it, they, we,
    i, you, him, them, us, me, who, whom, whose, which, what, when, where, why, how, and, or, but,
    nor, so, yet, if, while, whereas, although, though, because, since, until, unless, whether, as,
    of, in, on, at, for, from, to, by, with, about, against, after, before, between, among, over,
    under, into, through, during, without, within, including, like, than, toward, towards, despite,
    not, no, yes, oh, all, any, some, many, most, more, much, few, fewer, several, both, each, every,
    other, another, such, there, here, then, now, also, only, just, even, still, however, meanwhile,
    according, yesterday, today, tomorrow, last, next, dear, one, two, three, four, five, six, seven,
    eight, nine, ten, twenty, forty, dozen, hundred, thousand, million, up, out, off, down, away, own,
    is, are, was, were, be, been, being, has, have, had, do, does, did, will, would, can, could,
    shall, should, might, must, very, too, well, per, via, around, nearly, almost, across, let
  auxiliaries: >
    has, have, had, is, are, was, were, will, would, can, cannot, could, may, might, must, shall,
    should, does, do, did, won't, won’t, doesn't, doesn’t, didn't, didn’t, don't, don’t, isn't, isn’t,
    aren't, aren’t, wasn't, wasn’t, weren't, weren’t, hasn't, hasn’t, haven't, haven’t, can't, can’t
  irregular: >
    said, told, wrote, made, took, gave, got, went, came, saw, found, left, met, led, held, kept,
    lost, won, paid, put, set, sent, sold, bought, brought, built, began, became, chose, cut, drew,
    fell, felt, fought, heard, hit, hurt, knew, let, ran, rose, sat, spoke, spent, stood, struck,
    sought, shut, thought, threw, understood, withdrew, broke, drove, grew, quit, read, swore, taught,
    shot, wept, beat, bore, blew, caught, dealt, fled, flew, forbade, forgot, froze, hid, hung, laid,
    lent, meant, rode, sang, shook, slept, split, stole, stuck, swept, tore, undertook, upheld, wore
  plain_verbs: >
    say, give, help, protect, support, oppose, allow, force, require, urge, ask, tell, make, leave,
    keep, charge, cost, affect, hurt, harm, benefit, push, price, pay, want, need, let, put, drive,
    serve, warn, fear, encourage, include, offer, attract, save, reach, meet, expect, alert, prompt,
    enable, provide, inform, notify, compensate, refund, hire, lose, send, stop, prevent, get, see
  adverbs: >
    also, now, later, then, still, already, often, never, always, again, first, further, since, both,
    all, too, soon, once, earlier, yesterday, today, just, even, long, not, instead, however
  says: >
    said, says, say, added, adds, wrote, writes, stated, states, argued, argues, argue, claimed,
    claims, insisted, insists, insist, believes, believe, believed, thinks, think, maintained,
    maintains, asserted, asserts, explained, explains, replied, answered, responded, commented,
    remarked, tweeted, posted, declared, admitted, admits, acknowledged, conceded, countered,
    contended, contends, complained, complain, warned, warns, warn, noted, notes, observed,
    stressed, emphasised, emphasized, suggested, suggests, predicted, predicts, estimated, estimates,
    concluded, confirmed, announced, reported, testified, recalled, fears, fear, worries, worry,
    pointed out, points out, cautioned, alleged, alleges, promised, vowed, cried, exclaimed, asked,
    continued, returned, whispered, shouted, agreed, determined, revealed, disclosed
  tells: told, tells, tell, informed, assured, warned, reminded
  views: >
    oppos*, support*, want*, back*, reject*, welcom*, propos*, plan*, approv*, vot*, decid*, refus*,
    den*, demand*, urg*, call*, defend*, critici*, threaten*, apologi*, recall*, order*, pledg*,
    advis*, warn*, ask*, accus*, promis*, offer*, expect*, hop*, intend*, lodg*, appeal*, prais*,
    condemn*, endors*, object*, dismiss*, hail*, applaud*, agree*, blam*
  deeds: >
    opposed, opposes, supported, supports, wants, backed, backs, rejected, rejects, welcomed, proposed,
    plans, approved, voted, decided, refused, refuses, demanded, demands, urged, urges, criticised,
    criticized, threatened, threatens, pledged, accused, accuses, condemned, praised, hailed, blamed,
    cut, banned, imposed, launched, signed, invaded, attacked, suspended, halted, raised, sued, vetoed,
    expelled, deported, ordered, cracked, withdrew, withdrawn, introduced, lifted, boycotted, called,
    dismissed, expressed, apologised, apologized, ban, impose, sign, raise, oppose, support, veto
  male: >
    Mr, Sir, Lord, Master, Monsieur, Herr, Señor, Father, Brother, King, Prince, Uncle, Sheikh
  female: >
    Ms, Miss, Mrs, Lady, Dame, Madam, Madame, Mme, Frau, Señora, Sister, Queen, Princess, Aunt,
    Baroness
  married: Mrs, Lady, Madame, Mme
  before_first_names: Sir, Dame, Lady, Miss, King, Queen, Prince, Princess, Uncle, Aunt, Pope
  honorifics: >
    Mr, Ms, Miss, Mrs, Mx, Sir, Lord, Lady, Dame, Madam, Madame, Mme, Monsieur, Herr, Frau, Dr, Prof,
    Professor, Rev, Reverend, Colonel, Col, Captain, Capt, Lt, Sgt, Gen, Gov, Sen, Rep, Cllr, Cr, Mayor,
    President, Senator, Governor, Councillor, Councilor, Councilman, Councilwoman, Minister,
    Chancellor, Provost, Superintendent, Commissioner, Judge, Justice, Cardinal, Baroness, Sheikh, Pope, Uncle, Aunt
  generations: jr, sr, junior, senior, ii, iii, iv
  particles: de, da, di, du, del, della, de la, van, von, der, van der, van den, bin, ibn, al, el, la, le
  connectors: of, for, on, the, and, &, de, da, di, du, del, della, la, le, van, von, der, den, bin, al, against
  kin: >
    father, mother, son, daughter, wife, husband, brother, sister, cousin, uncle, aunt, niece, nephew,
    partner, friend, colleague
  roles: >
    director, chair, chief, head, leader, officer, adviser, advisor, aide, coordinator, treasurer,
    member, trustee, supervisor, assistant, deputy, major, graduate, pilot, chef, priest, pastor,
    bishop, imam, rabbi, designer, architect, producer, publisher, accountant, pharmacist, dentist,
    mechanic, clerk, convenor, convener, fellow, veteran, survivor, witness, victim, critic, poster,
    speaker, registrar, skipper, operator, developer, lead, boss, landlord, florist, grocer, butcher, technician, therapist, steward, man, woman,
    father, mother, son, daughter, wife, husband, brother, sister, cousin, uncle, aunt, niece, nephew
  bodies: >
    group, organisation, organization, committee, Club, League, Team, Movement, Front, Fund, Panel,
    Cooperative, Co-operative, Force, Corps, Division, Branch, Unit, Secretariat, Conservancy,
    Orchestra, Band, FC, Media, Entertainment, Communications, Enterprises, Associates, Ventures,
    Services, Transit, Railway, Railways, Bakery, Brewery, Dairy, Dairies, Electric, Laboratories,
    Laboratory, Museum, Cabinet, Legislature, Regiment, Brigade, Battalion, Directorate, Municipality
  institutions: >
    government, council, city council, town council, ministry, university, college, school, court,
    parliament, senate, hospital, union, board, committee, commission, school district, district, city
  names_in_full: >
    United Nations, UN, U.N., European Union, EU, NATO, OPEC, WHO, IMF, World Bank, UNHCR, White House,
    Congress, Senate, Parliament, Reuters, AFP, Xinhua
  places: US, U.S., USA, UK, U.K., United States, United Kingdom, America, Europe, Soviet Union
  platforms: Twitter, X, Facebook, Instagram, TikTok, YouTube, Reddit, LinkedIn, WhatsApp, Weibo, Wikipedia
  not_names: God, Lord, Heaven, Mamma, Mama, Papa, Mum, Mom, Dad, Everybody, Everyone, Nobody, Someone, AI, IT, HR, PC, TV
  numbered: Local, Channel, Radio, District, Branch, Lodge, Ward
  any_authority: agency, regulator, authority
  any_body: group, organisation, organization, party, bidder
  public_body: administration, commission, bureau, government, council, ministry, department, agency, authority, police, university, union, association
  things: >
    Act, Bill, Law, Code, Treaty, Agreement, Accord, Convention, Protocol, Directive, Directives,
    Regulation, Regulations, Order, Rule, Rules, Amendment, Policy, Plan, Scheme, Program, Programme,
    Strategy, Charge, Tax, Levy, Report, Bulletin, Manual, Handbook, Guide, Index, Survey, Study,
    Review, Statement, Notice, Docket, Register, Procedures, Instructions, Requirements, Information,
    Checklist, List, Section, Chapter, Part, Model, Series, Edition, Version, System,
    Server, App, Phone, Flight, Fair, Festival, Conference, Summit, Expo, Olympics, Games, Cup,
    Championship, Championships, Award, Awards, Prize, Medal, Day, Week, War, Battle, Revolution,
    Crisis, Campaign of, Operation, Election, Meeting, Show, Tour, Street, St, Road, Rd, Avenue, Ave, Boulevard, Blvd, Lane,
    Drive, Way, Highway, Square, Bridge, Park, Gardens, Building, Tower, Floor, Room, Hall, Campus,
    Airport, Station, Stadium, Arena, River, Lake, Bay, Sea, Island, Islands, Valley, Mountain,
    Mountains, Beach, County, Province, Region, Zone, Quarter, Town, Village, Castle, Palace, Abbey,
    Plant, Mall, Market, Wiki, Logo, Portal, Lodge, Operations, Programs, Store, Cathedral
  crowds: >
    residents, citizens, voters, taxpayers, commuters, drivers, motorists, cyclists, pedestrians,
    passengers, riders, travellers, travelers, tourists, visitors, shoppers, customers, consumers,
    users, subscribers, fans, parents, families, children, teenagers, students, pupils, undergraduates,
    postgraduates, graduates, alumni, teachers, lecturers, professors, academics, researchers,
    scientists, economists, analysts, experts, doctors, nurses, patients, carers, caregivers,
    pharmacists, paramedics, firefighters, police, soldiers, veterans, workers, employees, staff,
    contractors, freelancers, couriers, cleaners, miners, farmers, growers, ranchers, fishermen,
    fishers, traders, shopkeepers, merchants, vendors, retailers, suppliers, manufacturers,
    businesses, employers, investors, shareholders, creditors, landlords, tenants, renters,
    homeowners, developers, builders, pensioners, retirees, seniors, migrants, immigrants, refugees,
    asylum seekers, activists, campaigners, protesters, protestors, demonstrators, environmentalists,
    conservationists, volunteers, critics, opponents, supporters, journalists, lawmakers, legislators,
    councillors, councilors, regulators, hackers, pilots, flightcrew, flightcrews, engineers,
    operators, airlines, owners, victims, survivors, villagers, neighbours, neighbors, locals,
    Muslims, Christians, Jews, Hindus, Catholics, athletes, artists, musicians, lawyers, buyers,
    donors, faculty, unions, restaurateurs, hoteliers, truckers, hauliers, smugglers, librarians,
    guards, stallholders, technicians, tutors, postdocs, midwives, dentists, vets, anglers, hunters,
    young people, older people, elderly people, disabled people, homeless people
  of_many_kinds: owners, workers, drivers, operators, staff, users, employees, students
  not_a_kind: >
    new, old, good, bad, great, large, big, certain, various, numerous, multiple, potential, possible,
    future, current, former, real, same, whole, entire, angry, furious, happy, unhappy, ordinary,
    average, individual, additional, fellow, key, major, top, nearby, loyal, local, third, first,
    second, percent, cent, remaining, existing, anonymous, dear, poor, little, younger, elder, eldest
  # These name people by their side or their office, and not a part of the public.
  no_public: >
    critics, opponents, supporters, others, children, lawmakers, legislators, councillors,
    councilors, ministers, regulators, experts, analysts, journalists, victims, police, lawyers
  mouthpieces: spokesperson, spokesman, spokeswoman, representative, statement, press release
  months: January, February, March, April, May, June, July, August, September, October, November, December
  weekdays: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
  calendar: >
    January, February, March, April, May, June, July, August, September, October, November, December,
    Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, Christmas, Easter, GMT
  yesterday: yesterday, last night
  tomorrow: tomorrow
  future: will, is to, are to, plans to, plan to, next, due
  negation: not, no, never, neither, nor, without, cannot, refus*, den*, no longer, stopp*, withdr*
  first_person: I, we, our, my, me, us
  former: former, ex-*, retired
  contrast: but, while, whereas
  nicknames: >
    elizabeth lizzy lizzie liz eliza beth, william bill billy, robert bob bobby rob, richard dick rick,
    james jim jimmy, michael mike, thomas tom, joseph joe, daniel dan danny, david dave, steven steve,
    christopher chris, anthony tony, edward ed ted, benjamin ben, margaret maggie, jennifer jen jenny,
    katherine kate katie, susan sue, matthew matt, nicholas nick, andrew andy, timothy tim,
    jeffrey jeff, gregory greg, samuel sam, rebecca becky, deborah debbie, patricia patty
  male_names: >
    john, james, robert, michael, william, david, richard, joseph, thomas, charles, christopher,
    daniel, matthew, anthony, mark, donald, steven, stephen, paul, andrew, joshua, kenneth, kevin,
    brian, george, timothy, edward, jason, jeffrey, ryan, jacob, gary, nicholas, eric, jonathan,
    larry, scott, benjamin, samuel, gregory, frank, patrick, jack, dennis, henry, peter, adam, harry,
    arthur, oliver, simon, martin, ian, neil, graham, colin, alan, philip, marcus, owen, hugh, victor,
    luke, liam, carl, walter, ahmed, mohamed, muhammad, omar, hassan, ali, ibrahim, yusuf, raj, ravi,
    ivan, sergey, hans, pierre, juan, jose, carlos, luis, miguel, pedro, jorge, javier, diego, pablo,
    manuel, antonio, francisco, fernando, rafael, andres, tomas, marco, ramon, alberto, sergio, raul
  female_names: >
    mary, patricia, jennifer, linda, elizabeth, barbara, susan, jessica, sarah, sara, karen, lisa,
    nancy, margaret, sandra, emily, donna, michelle, carol, amanda, melissa, deborah, rebecca, laura,
    amy, angela, anna, ann, anne, emma, helen, katherine, catherine, christine, rachel, janet, ruth,
    maria, diane, julie, julia, olivia, victoria, hannah, grace, alice, jane, judith, sophie, sophia,
    charlotte, caroline, claire, clare, lucy, lydia, louisa, eleanor, fiona, joan, nora, rose, kitty,
    harriet, ingrid, priya, aisha, fatima, amina, leila, nadia, mei, olga, elena, ana, carmen, lucia,
    isabel, marta, rosa, sofia, teresa, pilar, paula, cristina, beatriz, ines, clara, silvia, raquel

patterns:
  # Sentences
  dateline: >-
    (?:<capital>[\w.'’\ ]{2,30},\ )?<capital>[\w.,\ ]{1,40}\([A-Z][\w\ ]+\)\ ?[-–—]+\ ?
    | [A-Z][A-Z.\ ]{3,25}(?:,\ [\w.,\ ]{2,30})?\ ?(?:[–—]|\ --?\ )\ ?
    | \d+(?:\.\d+)+\.?\ (?=<capital>)
  boilerplate: >-
    \b(?:Images?|Photos?|Photograph|Picture|Illustration|Credit|Video)(?:\ credit)?(?::|\ by\ |\ courtesy)
    | ©|\bCopyright\ (?:\d|\()|(?i:all\ rights\ reserved)|Getty\ Images|\bAP\ Photo|Creative\ Commons
    | ^\(?(?:By|BY|Written\ by|(?:Additional\ r|R)eporting\ by|Edit(?:ed|ing)\ by)\ <capital>[^.]{0,90}(?:\)|(?<!\.))$
    | contributed\ (?:reporting|to\ this\ (?:report|story))
    | ^(?:Subscribe|Sign\ up|Read\ more|Read\ also|Related:|Follow\ us|Share\ (?:this|on)|Click\ here|Advertisement|Sources?:)
    | (?i:\b(?:fax|phone|tel|telephone|e-?mail)\b[.:]?\ ?[\d+(]|cookie\ policy)|\b[A-Z]{2}\ \d{5}\b|\w@\ ?\w+\.[a-z]{2,}
  runs_on: >-
    \ [a-zà-ÿ] | (?<=[?!]["”’»])\ (?:[\w.]+\ ){1,4}<says>[.,]
    | (?<=["”»])\ ?[-–—]\ ?<capital> | (?<=\bSt\.|\bDr\.|\bMr\.|\bMs\.)\ | (?<=\bMrs\.)[ ]
    | (?:(?<=[\ .][A-Z]\.)|(?<=\b[JS]r\.)|(?<=\bBros\.))\ (?!<function_words>)
  label_word: <capital>[^\W\d]*(?:[.'’-][^\W\d]*)*
  timestamp: "[\\[(]?\\d{1,2}(?::\\d\\d){1,2}(?:\\ ?[AP]M)?[\\])]?"
  speaker_label: >-
    (?:^(?:<timestamp>\ )?|(?<=[^A-Z.])\ (?=[A-Z][A-Z'’-]+(?:\ [A-Z][A-Z'’-]+){0,2}:\ ))(?!<author_line>|<attendance>)
    (?P<speaker><label_word>(?:\ (?:<particles>\ )?<label_word>){0,3}?)
    (?:(?:\ \([^)]{1,60}\))?(?:\ <timestamp>)?:(?:\ |$)|\ <timestamp>$|(?<=[A-Z]{3})(?<!^[A-Z]{3})(?:\ of\ [A-Z][\w\ ]{3,20})?\.\ (?=M[a-z]+\.?\ [A-Z]))
  announces: (?:[^,¤]{3,40},\ )?(?i:we|our)\b
  author_line: ^(?i:from|author|signed):[ ]
  attendance: (?m:^(?i:present|attendees|attending|in\ attendance|asistentes|presentes):.+)

  # Names
  honorific: ^(?:(?:<honorifics>|<male>|<female>|(?=<capital>)<roles>)\.?\ )+(?=\S)
  honorific_before: <honorifics>\.?\ $
  form_of_address: (?:<honorifics>|<male>|<female>)\.?\ $
  family_name: (?!)
  place_before: (?i:\b(?:city|town|village|county|province|state|island|district|suburb|port)\ of\ )$
  head_end: (?=$|\ (?:of|for|on|against|de)\ )
  thing_name: ^(?i:non|anti|pro)-\w+$|\ (?:This|These)\ |^(?!.*\ (?:of|for|on)\ .*<things>)(?!.*City\ Hall).*<things>(?:\ [A-Z]{1,3})?<head_end>|^(?:Lake|Mount|Hurricane|Storm)[ ]
  body_name: <bodies>\.?<head_end>|^(?:University|Bank|Radio|Friends\ of|(?=<capital>)<crowds>\ (?i:for|against))\b
  ends_in_body: <bodies>\.?$
  takes_of: (?:<bodies>|<things>|Friends)\ (?:of|for|against)(?:\ the)?$|<crowds>\ (?:for|against)$|(?:Council|Committee|Commission)\ on(?:\ the)?$
  legal_form: (?:,?\ (?i:inc|corp|corporation|company|co|ltd|limited|llc|plc|gmbh|ag|s\.?a|s\.?l|group|holdings)\.?)+$
  takes_and: ^(?!.*<bodies>\.?$)
  sheds_article: ^
  nickname: \ ["“(]\ ?[^\s"”)]+\ ?["”)][ ]
  loose_opening: (?!)
  also_called: >-
    (?:\ ?[,(;]\ ?|\ or\ )(?:(?:which|who)\ (?:is|was)\ )?(?:(?:then|also|better|commonly|now|previously|formerly)\ )?
    (?:known(?:\ \w+ly)?\ as|formerly|born|née|aka|trading\ as|called)\ (?:the\ )?
  year_of_release: \ \(\ ?(?:19|20)\d\d\ ?\)
  citation: \ et\ al\b|,\ (?:19|20)\d\d[a-z]?[;)]
  numbers_a_body: \ (?:No\.\ ?|\#)?(?!<year_number>)\d{1,4}(?=<verb>|[,.;)'’](?!\d)|\ <function_words>|$)
  office: (?:(?:U\.?S\.?|United\ States)\ )?(?:(Department|Ministry)\ (?:of|for)\ (?:the\ )?(\w+)|(\w+)\ (Department|Ministry))
  a_people: (?:,\ an?(?:\ [a-z-]+){0,2})?\ (?:minority|people|tribe|ethnic\ group|refugees)\b
  dubbing: an?\ (?:[a-z]+\ )?(?:<small_body>|user|collective|coalition|campaign)\ (?:called|named|labell?ed|known\ as|calling\ itself)\ ["“]?
  dubbed: <dubbing>$
  own_article: ^(?i:the)[ ]
  people_of: ^[A-Z][a-z]+(?:ans|(?<=sh|an|el|aq|al)is|ims|ists)$
  names_a_post: \ (?i:<roles>)
  own_body: ^(?:(?P<its>(?i:its|their))\b|(?P<our>(?i:our))\b|(?=(?i:chief\ (?:exec|fin|op)|general\ counsel|managing|head\ of|provost)|C[EFOT]O|\w+\ [Dd]irector$))
  relative_clause: ^,\ (?:who|which|que|quien)[ ]
  narrative: ^,\ (?:who|which)(?:\ <adverb>)*\ (?:had|was|were|could|did|<irregular>|[a-z]+ed)\b
  household: \b[Tt]he\ (?:\w+\ )?(?:Miss\ )?$
  no_company: <public_body>|\b(?:Division|Senate|Assembly|Congress|Parliament|Court|Committee|Office|Army|Navy|School|Times|Journal|News)\b
  full_name: \S\ \S
  web_address: \w\.(?:com|org|net|gov)$
  offshoot: \ (?:Foundation|Union|Association|Society|Research|Police|Students?|Staff|Faculty|Workers)\b
  model_number: \ (?:\d|[A-Z]\d)(?!\d{3}\b)
  small_body: (?:group|organi[sz]ation|charity|company|firm|maker|retailer|union|association|start-?up|operator|platform|nonprofit)\b
  kind_of_body: \b<small_body>\ $
  acts: <speaks>|(?:\ (?:<adverb>|has|have|had|will))*\ <views>(?:(?<=ed)|(?<=s)\ (?!<finite>|of\b|for\b))|(?<=s)\ <deeds>
  bare_subject: (?:^|[\n.,"”]\ ?|\b(?:[Tt]he|[Bb]ut|and)\ )$

  # Places that act
  its_voice: "['’]s\\ (?:[a-z]+\\ )?(?:government|minist(?:er|ry)|president|ambassador|board|management|spokes[a-z]+)"
  its_government: \ (?:government|authorities|legislature|parliament|police)\b(?!\ <roles>)
  government_of: \b[Gg]overnment\ of\ (?:the\ )?$
  acting_place: >-
    (?P<names>(?:(?i:the)\ )?<place_mark>(?:(?:,\ <place_mark>)*,?\ and\ (?:the\ )?<place_mark>)?)
    (?:<its_voice>|,\ (?!<place_mark>)[^,;¤]{3,90},)?<acts_as_state>
  acts_as_state: (?:<helper>|\ will)\ (?:<deeds>|(?<=has\ )[a-z]+ed\ (?=an?\ |the\ |its\ )|<says>(?<!returned)(?<!continued)|<tells>)(?!\ by\b)
  location_before: (?:(?i:\b(?:in|into|from|at|of|off|near|across|around|outside|within|throughout|to|towards?))\ (?:the\ )?|Ɲ,\ )$
  ends_phrase: \W*$|[,;:.)'’]|\ (?:<function_words>|<finite>|<says>|<deeds>)

  # Groups
  plain_word: (?!<function_words>|<irregular>|<says>)[^\W\d_ƤƠƝƓ][\w-]*+(?<!ed)(?<!ly)
  kind_word: (?!<not_a_kind>|<plain_verbs>)<plain_word>(?:(?<!s)|(?<=ss)|(?<=\b[Bb]us)|(?<=pus))(?:(?<!ing)|(?<=sing)(?<![^r]sing)|(?<=shing))
  speaking_crowd: (?=[A-Za-z][a-z]{3})[\w-]+(?:ers|ors|ists|ians|ees)(?=\ (?:say|said|told|argue|complain|fear|oppose|want|protest)(?:e?d)?\b)
  group: >-
    (?<![\w-])(?P<group>(?:<kind_word>\ (?!police|staff\ members)){0,1}
    (?P<head><crowds>|[a-z]{3,}(?:keepers|holders|goers|owners|workers)\b|<speaking_crowd>))
    (?!\ (?:response|station|car|chief|officer|department|force|member|room|meeting)\b|-)
  verb_may_follow: (?:\b(?:to|they|we|you|who|not|will|would|can|could|should|must|may|might)|<crowds>|[a-z]{3}ers)\ $
  definite: (?i:\b(?:the|these|those))\ $
  quantity: >-
    (?:(?<![\w-])(?:(?i:the|some|many|most|several|other|all|both|few|a|of|more\ than|about|around|over|nearly|dozens|hundreds|thousands|two|three|group)|<not_a_kind>|[\d,]+|<any_name>(?:['’]s?)?)\ )+$

  # Titles
  article: \b(?i:the)\ $
  modifier: (?:<any_name>(?:['’]s?)?|\d+-year-old|(?:<roles>|<bodies>)(?:['’]s?)?|<plain_word>(?<!s)(?<!ing)(?:['’]s)?|retired|acting)
  affiliation: \ (?:of|for|at|with|in|from)\ (?:the\ )?(?:(?:<any_name>|<group_mark>|<plain_word>)(?:['’]s?)?\ ){0,3}(?:<any_name>|<group_mark>|<plain_word>)(?:\ \([^)]{2,40}\))?
  person_title_before: >-
    (?<![\w-])(?P<title>(?:(?i:the|a|an|his|her|its|their|our)\ (?:[a-z]+ing\ )?)?(?:<modifier>\ (?:and\ (?=<roles>))?){0,4}<roles>(?:<affiliation>){0,2}?|(?i:the|its|our)\ [a-z]+(?:er|or|ist|ian)(?!,))(?P<comma>,)?\ $
  gap: ^|[ ]
  descriptor: >-
    (?:(?i:the|an?|his|her|its|their|our)\ )?(?:[^\W\d]+(?:ed|ing)\ )?
    (?:(?:(?:<plain_word>|<any_name>|<group_mark>)(?:['’]s?)?\ ){0,3}(?:<roles>|<bodies>)
    | (?:(?:<modifier>|\d\w*)\ ){0,3}(?!<plain_verbs>|<adverbs>)<plain_word>(?<!s)(?<!ing))[ ]
    | (?i:the)\ [a-z]+(?:ing|ed)[ ]
  closes_name: \ ?[,.;(]|$|<speaks>
  person_title_after: >-
    (?:,\ \d{1,3}(?=,))?
    (?P<title>,\ (?:(?:a|an|who)\ |(?:the|its)\ (?![^,]*<auxiliaries>)|(?=(?:<modifier>\ ){0,4}<roles>)|(?:of|from)\ (?=(?:the\ )?<any_name>))[^,;:¤]{3,140}?(?:,\ <place_mark>)?(?=,|;|\.?$|(?<!who)\ said[,:])
    | \ of\ (?i:the\ )?<organization_mark> | \ (?:from|at)\ (?i:the\ )?<organization_mark>(?=<speaks>)
    | ;\ (?:Role|Title|Job|Organi[sz]ation|Affiliation):\ [^;]+
    | \ \((?=[^)]*(?:<roles>|<organization_mark>))[^)]{3,80}\))
  organization_title_before: (?<![\w-])(?:(?i:the|our|its|their)\ )?(?P<title>(?:^<plain_word>\ )?(?:<plain_word>(?<!s)(?<!ing)\ ){0,2}(?=[a-z])<bodies>)(?P<comma>,(?:\ the)?)?\ $
  organization_title_after: (?:\ \([^)]{2,20}\))?(?P<title>,\ (?:(?:a|an|which)\ |the\ (?![ƠƝƓ]++(?:,|\ and)|[^,]*<auxiliaries>))[^,;:¤]{3,140}?(?=,|;|\.?$))
  title_opening: ^;\ \w+:\ |^[,\s(]*(?:(?i:the|a|an|who\ is(?:\ the|\ an?)?|who|which\ is(?:\ the|\ an?)?|which|of\ the|of|from\ the|from|at\ the|at)\ )?|\)$
  complement: \ (?:of|for|at|on|in|from|to|with|who|that)[ ]
  possessor: ^(?i:its|their|our|su|nuestr[oa])[ ]
  own_relative: (?i:(?P<owner>his|her))\ (?P<kin>.+)
  noun: (?:<roles>|<bodies>|<institutions>)$
  indefinite: ^(?i:an?|one|another)[ ]
  mouthpiece: <mouthpieces>
  pointer: >-
    \b(?:(?i:he|she|they|it)\b(?!['’]|\ (?:is|was)\ [a-z]+ed\ that)
    | (?i:the|a|an|one|another|his|her)\ (?:<plain_word>(?<!s)(?:['’]s)?\ ){0,2}?(?:<roles>|<mouthpieces>|(?=[a-z])<bodies>)(?!['’]|\ (?:<roles>|<bodies>|called\ ["“]?Ơ))
    | (?i:the)\ city(?=<takes_a_view>|\ will\b))
  qualifier: \ (?:of|for|at|in|from|on|near)(?:\ (?!<finite>|and\b|who\b)[\w'’-]+){1,7}?(?=<speaks>)|(?:\ (?:of|for|at|in|from|on|near|across|along)\ (?:(?:the|two|three|four|five|\d+)\ )?(?:<any_name>|<plain_word>)(?:\ <bodies>|\ (?!<finite>|<says>|<plain_verbs>)[a-z]+s\b(?=\ (?!<function_words>)|\ <auxiliaries>)|\ (?!<finite>|<says>|<plain_verbs>)[a-z]+(?=\ (?:<finite>|<says>)))?){1,2}|\ (?:who|whose)\ [^,;¤]{3,80}?(?=<speaks>)
  aside: (?:(?<=Ơ)<its_voice>(?=<verb>))?(?:\ \([^)]{1,60}\))?(?:,\ (?:\d{1,3}|however|meanwhile|too|(?:who|which|whose|\w+\ of\ who(?:m|se)|including|such\ as|speaking|based|along\ with)\ [^,;¤]{3,140}|(?!(?:and|or|but)\b|<finite>\ (?!<prepositions>))[a-z][^,;¤]{3,90}(?=,(?:\ <adverb>)?\ <finite>))(?=,))?(?:,(?=\ (?:<adverb>\ )?(?:<auxiliaries>|<irregular>|<says>|[a-z]+(?:ed|s)\b)))?

  # Clauses
  adverb: (?:<adverbs>|[a-z]{3,}ly\b|on\ <weekdays>|last\ (?:week|month|year|night))
  finite: (?:<auxiliaries>|<irregular>|[a-z-]{2,}ed\b)
  verb: (?:\ <adverb>)*\ (?:<finite>|(?!<function_words>)[a-z]+[^\Ws]s\b(?!\ (?:<finite>|of\b))|<says>)|:[ ]
  plural_verb: <verb>|(?:\ <adverb>)*\ (?!<function_words>)[a-z]+\b(?<!ing)(?<![^s]s)(?!\ <auxiliaries>)
  passive: >-
    (?:\ (?:<adverb>|has|have|had|will|would|could|may|should))*\ (?:is|are|was|were|be|been)\b
    (?!(?:\ <adverb>)*\ (?:[a-z]+ing\b|to\b|opposed|against|in\ favou?r|critical|supportive|worried|concerned|angry|furious|unhappy|pleased|delighted|satisfied|convinced|unconvinced|impressed|happy|sceptical|skeptical|disappointed))
    | :[ ]
  possessive: "['’]s?\\ "
  joins: ",?\\ (?:and|as\\ well\\ as)\\ "
  opener: >-
    (?:(?i:<prepositions>|when|while|although|though|if|where|because|since|once|asked|last|earlier|later|this|[a-z]+ing|[a-z]+ed)\b[^,;¤]{0,110}(?:,\ \d{4})?
    | (?i:however|meanwhile|still|also|today|yesterday|now|instead|then|first|second|(?:more\ |most\ )?[a-z]+ly|further\ \w+|outside|inside|elsewhere|afterwards?|nevertheless))
  clause_start: >-
    ^(?:(?:But|And|Yet|So)\ )?(?:<opener>,\ ){0,2}
    (?:(?i:both|yesterday|today|now|then|later)\ |(?:On|In|By|Last|This)\ (?:<calendar>|\d{1,4}|week|month|year|night)(?:\ (?:<calendar>|\d{1,4})){0,2}\ |<paper_of>)?$
    | (?:;|,\ (?:but|while|whereas|and))\ $
  paper_of: >-
    (?:(?i:an?|the)\ )?(?:\w+\ )?(?i:survey|poll|report|study|analysis|data|figures|letter|statement|research|testing)\ (?:by|from)[ ]
    | It\ (?:is|was)\ [a-z]+ed\ that[ ]
  verb_precedes: \b(?:is|are|was|were|be|been|being)(?:\ <adverb>)*\ (?:[a-z]+ed|<irregular>|written|taken|given|drawn|run)\ (?:on\ <weekdays>\ )?by\ (?:<dubbing>)?$
  person_relative: (?:,\ \d{1,3})?(?:,\ (?!who)[^,;¤]{3,60}?,?|,)\ who(?=<verb>)
  organization_relative: (?:\ \([^)]{2,20}\))?,\ (?:which|an?\ [^,;¤]{3,40}?\ (?:that|which))(?=<verb>)
  owner_follows: \b(?:of|del?)\ $
  main_clause_resumes: ;|,(?=(?:\ <adverb>)*\ <finite>)|,\ (?=(?:(?:and|but|while)\ )?(?:the\ )?[ƤƠ]++<verb>)
  next_clause: (?:;|,?\ (?:but|while|whereas)|,\ (?:and|although|though))\ $
  preposition_before: (?:<prepositions>|\bthat|\bwhich|\bwhat)\ $
  subordinate: (?<=\w),?\ (?:after|because|where|when|until)\ $|(?:^|,\ )(?:\w+\ ){1,3}such\ as\ $
  done_by: "[a-z]{3}ed\\ by\\ (?:the\\ )?$"
  agent_before: \b(?:by|from)\ $
  discourse_opening: ^(?:(?i:but|and|yet|so|however|meanwhile|still|also|both|additionally|finally|(?:in\ addition|by\ contrast|in\ response)(?=,))\b,?\ )+
  trails_off: (?:,?\ (?:and\ )?(?:saying|adding|writing|said|added))?:$|[;,]\ (?:and|but)\ ?$

  # Speech
  helper: (?:\ (?:<adverb>(?<!not)(?<!never)|has|have|had|went\ on\ to))*
  speaks: <helper>\ (?:<says>|<tells>)
  utters: <speaks>|\ [a-z]{3,}ed(?=\.$|,\ ¤)
  setting: >-
    (?:\ (?:<adverb>|this\ (?:week|month|morning)|(?:on|in)\ (?:<calendar>|\d+)(?:,?\ (?:<calendar>|\d+))*(?:\ (?:night|morning|evening))?
    | (?:in|at|during|after)\ (?:an?|the|its|his|her)\ (?:[\w'’-]+\ ){0,2}?(?:statement|interview|letter|email|post|report|meeting|conference|hearing|speech|memo|briefing|release|filing|vote)
    | (?:to|on)\ (?:the\ )?(?:<any_name>|<group_mark>|reporters)))*
  listener: (?:\ (?!<finite>)[\w'’-]+){1,4}?(?=<setting>\ that\b)|\ (?:(?:the|an?|his|her|its)\ )?(?:<any_name>|<group_mark>|[a-z]+(?:\ (?:meeting|conference|hearing))?)
  speech_verb: <helper>\ (?:<tells><listener>|<says>)<setting>
  speaks_last: <speech_verb>(?=\ ?[.;]|,\ (?!¤)|$)
  takes_a_view: <speaks>|(?:\ (?:<adverb>|<auxiliaries>))*\ <views>
  full_clause: >-
    (?:(?:he|she|it|they|there|we)\b|(?!<prepositions>(?<!if)|<finite>|and\b|how\b|why\b|what\b|whether\b)(?:[^\s,;]+,?\ ){1,12}?(?<!that\ )(?<!which\ )(?<!who\ )(?<!and\ )(?<!it\ )(?<!\ he\ )(?<!\ she\ )(?:<auxiliaries>|<irregular>))
  reports: >-
    <speech_verb>(?:,?\ that,?\ |[:,]\ (?!(?:[a-z]+ing|and|but)\b)|\ (?=<full_clause>))
    | <helper>\ (?:<tells><listener>|said|says|say|believes?|thinks?)<setting>\ (?!<prepositions>|no\b|so\b|nothing\b|yes\b)
    | :\ (?=[^;]+[.!?]$|(?i:i|we)\ )
  # A past tense cannot go on from "would", so after "and" it is the speaker's own deed.
  speaker_resumes: \b(?:will|[cw]ould|should|might)\ (?!(?:<adverb>\ )?(?:be|have)\b)[^,;]*?(?=,?\ and\ (?:<says>|<deeds>)(?<=ed)\b)
  and_says: ',?\ and(?=<speech_verb>)'
  reports_without_subject: In\ (?:his|her|its|their)\ (?:view|opinion),?[ ]
  past_deed: (?:\ <adverb>)*\ (?:<irregular>|[a-z]{2,}ed)(?:\ \S+){2}
  introduces_quote: (?:<speech_verb>(?:\ that)?[,:]?|[^¤]{0,80}(?::|\b(?:saying|adding|writing),?))\ ?(?=¤{12,}+(?:\W*$|\ ¤))
  speaker_follows: (?:(?<=¤),?|(?<!which),)\ (?:<says>|according\ to)\ $|(?<=¤)\ [a-z]{3,}ed\ $|^According\ to\ $|(?<=¤)\ ?[-–—]\ ?$
  words_precede: (?:¤,?|[^¤],)\ $
  quote_resumes: "[^¤.]{0,90}[,.;:]\\ ?¤++"
  finishes_clause: ^<auxiliaries>[^?]*$
  bare_quote: ¤{12,}+\W*

  # Standing alone
  leans_back: >-
    ^(?i:he|she|they|his|her|their|its|such|these|those|both|others?|neither|this|that
    | it(?!(?:['’]s|\ is|\ was|\ would(?:\ \w+ly)?\ be)\ (?:[\w-]+\ ){1,4}(?:to|that|for)\b))\b|^<finite>
  only_describes: \ (?!<finite>|(?:[a-z]+\ )?(?:<roles>|<crowds>|<bodies>))(?=[a-z])<plain_word>(?<!s)(?<!ing)
  of_the_matter: ^(?:This|It)\b
  quotation: "[“\"«「][^”\"»」]*[”\"»」]?"
  third_person: \b(?i:he|she|him|his|her|its)\b|\ and\ (?:that\b|<irregular>|[a-z]{3,}ed\ <function_words>)
  noun_phrase: >-
    (?:<articles>|<prepositions>|<plain_verbs>|<irregular>|\b(?:an?|its|their|our|[a-z]{3,}ed|\d+))
    \ (?P<phrase>(?:(?=[a-z])<kind_word>\ ){1,2}(?=[a-z]{3})(?!<adverbs>|<views>)<plain_word>)
    (?=[,.;:”"]|\ (?:<prepositions>|<auxiliaries>|and\b|that\b|<finite>))
  no_thing: (?:<roles>|<crowds>|<bodies>|\b(?:minute|hour|day|night|week|month|year|time|thing|way))s?$|^<views>

  # Dates
  month_name: (?:<months>|\b(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b\.?)
  year_number: (?:1[5-9]|20)\d\d(?![\d–-]|s\b)
  iso_date: \b(?P<year>(?:19|20)\d\d)-(?P<month>\d\d)-(?P<day>\d\d)\b
  month_first: (?P<month><month_name>)\ (?P<day>\d{1,2})(?:st|nd|rd|th)?\b(?:\ ?,?\ (?P<year><year_number>))?
  day_first: \b(?P<day>\d{1,2})(?:st|nd|rd|th)?\ (?:of\ )?(?P<month><month_name>)(?:,?\ (?P<year><year_number>))?
  month_and_year: (?:(?i:in|since|from)\ |(?=\w+\.?,?\ \d{4}))(?P<month><month_name>)(?:,?\ (?:of\ )?(?P<year><year_number>))?
  year_alone: (?i:\b(?:in|since|from|during|early|late)\ )(?P<year><year_number>)
