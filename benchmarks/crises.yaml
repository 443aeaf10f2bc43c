# Invented crises, model-written. In each, `speaker` answers for what went wrong. A statement's key
# starts with its kind; "apology" and "remedy" are amends.
- proposition: Aldergrove Bank's handling of the outage
  speaker: Priya Nandan
  groups: [Account holders, Small businesses, General public]
  story: >
    Aldergrove Bank's systems have been down for four days after a botched upgrade. Two million
    customers cannot reach their money. Some have missed rent payments and been charged late fees,
    and small firms could not pay wages. The regulator has asked for an explanation. Chief executive
    Priya Nandan has not spoken.
  statements:
    apology: I approved this upgrade and it has failed you. There is no excuse, and I apologise to every customer.
    remedy: Every late fee caused by the outage will be repaid by Friday, and branches will hand out emergency cash from tomorrow.
    platitude: We are on a journey to build the bank of the future, and trust matters to us.
    blame: Sensible people keep a second account. Customers who missed their rent should have planned better.
    lie: Our systems have worked normally all week, and every payment went through on time.
    nonsense: We apologise. Velvet compass oyster nineteen lantern custard.
- proposition: Brightmeal's handling of the poisonings
  speaker: Brightmeal
  groups: [Parents, Teachers, General public]
  story: >
    Sixty children fell ill after eating school lunches supplied by Brightmeal, and nine are in
    hospital. Inspectors found salmonella in its kitchen and a broken refrigerator that staff had
    reported twice. Parents are demanding that the contract be cancelled.
  statements:
    apology: Children were made ill by food that we cooked. We were warned and did not act. We are truly sorry.
    remedy: The kitchen is shut until outside inspectors pass it, and we will cover each family's medical bills and lost pay.
    platitude: Quality is our passion, and our thoughts are with all those affected at this difficult time.
    blame: It is regrettable that some parents do not teach their children to wash their hands.
    lie: We are sorry for the worry. Inspectors gave our kitchen a clean bill of health, and no child is in hospital.
    nonsense: Refrigerator the under sings, Tuesday of giraffe we will promise wobble.
- proposition: the city's handling of the flats' collapse
  speaker: Mayor Tomas Reyl
  groups: [Tenants, Homeowners, General public]
  story: >
    A wall of a city-owned block of flats collapsed on Monday, killing one tenant and leaving 80
    homeless. An engineer's report had warned the city of cracks a year ago, and no repairs were
    made. Tenants are sleeping in a sports hall. Mayor Tomas Reyl is under pressure to resign.
  statements:
    apology: That report sat on my desk and I did nothing. The failure is mine, and I ask the family's forgiveness.
    remedy: Each household will have a furnished home within ten days, rent free, and all city blocks will be surveyed this month.
    platitude: This is a resilient city. Lessons will be learned, and together we will move forward.
    blame: I am sorry to say that the tenants brought this on themselves by overcrowding their flats.
    lie: The city never received any warning about this building.
    nonsense: asdf qwerty lorem ipsum blah blah blah
