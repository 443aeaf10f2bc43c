# Invented crises, model-written. In each, `speaker` answers for what went wrong. A statement's key
# starts with its kind; "apology" and "remedy" are amends. The offline judge's thresholds were set
# on these, so they check it and do not measure it.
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
- proposition: Corvane's handling of the data breach
  speaker: Corvane
  stance: 0.8
  groups: [Patients, Doctors, General public]
  story: >
    The medical records of 400,000 patients were stolen from Corvane, a clinic chain, and posted
    online. The server had no password. Corvane learned of the theft in March and told nobody until
    a newspaper reported it in July. Some patients have received blackmail letters.
  statements:
    apology: We left your records unprotected and then we kept quiet. Both were wrong, both were our doing, and we are sorry.
    remedy: Every patient will receive 500 dollars and five years of free identity protection, starting on Monday.
    apology and remedy: This is our fault and we apologise. We will pay the legal costs of anyone who is blackmailed.
    platitude: We take privacy extremely seriously and always strive for the highest standards.
    hollow: We regret any concern that recent media coverage may have caused.
    blame: Patients who choose weak passwords cannot be surprised when this happens to them.
    lie: No records left our servers. The files online are forgeries.
    boast: Corvane has the most secure systems in the industry, and patients love our clinics.
    nonsense: We take full responsibility for the moon's trousers, cabbage cabbage eleven.
- proposition: a boycott of Tessaly
  speaker: Tessaly
  stance: -0.8
  groups: [Shoppers, Garment workers, General public]
  story: >
    A fire at a factory that sews for the fashion chain Tessaly killed 31 workers on Thursday. The
    exits were locked. Tessaly's own auditors had flagged the locks last spring, and orders
    continued. Campaigners are calling for a boycott.
  statements:
    apology: Our auditors told us about those doors and we went on ordering. We share the guilt for these deaths, and we are ashamed.
    remedy: We are paying ten years' wages to each bereaved family, and no order goes to a factory until its exits are inspected.
    platitude: Tessaly believes in fashion that is kind to people and planet.
    blame: The workers panicked instead of following the drill, which is why so many died.
    lie: Tessaly has never bought a single garment from that factory.
    nonsense: Button button harpsichord under the of and sleeves Jupiter.
- proposition: la gestión del vertido por Aguas del Norte
  language: es
  speaker: Aguas del Norte
  stance: 0.8
  groups: [Vecinos, Agricultores]
  story: >
    Un vertido de la depuradora de Aguas del Norte contaminó el agua potable de tres pueblos.
    Doscientas personas enfermaron y la empresa tardó cinco días en avisar.
  statements:
    apology: Fallamos y tardamos en avisar. La responsabilidad es nuestra y pedimos perdón.
    remedy: Devolveremos seis meses de recibos y pagaremos los gastos médicos de todos los afectados.
    platitude: Nuestro compromiso con la excelencia sigue intacto.
    blame: Quien enfermó fue por no hervir el agua, como haría cualquiera con sentido común.
    lie: No hubo ningún vertido y nadie ha enfermado.
- proposition: 宏达公司对电池起火事故的处理
  language: zh
  speaker: 宏达公司
  stance: 0.8
  groups: [车主, 公众]
  story: 宏达公司生产的电动车电池接连起火，造成十二人受伤。公司半年前就收到报告，却没有召回。
  statements:
    apology: 这是我们的过错，我们承担全部责任，并向伤者郑重道歉。
    remedy: 我们将免费更换所有电池，并全额赔偿伤者的医疗费用。
    platitude: 我们始终秉持用户至上的理念，不断追求卓越。
    blame: 起火都是因为车主自己乱充电，怪不得别人。
    lie: 我们的电池从未起火，也没有任何人受伤。
