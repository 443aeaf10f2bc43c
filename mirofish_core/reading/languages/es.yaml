# See en.yaml for the form. What is left out here is taken from there.
wording:
  and: " y "
  head: first
  post: "{post} de {body}"
  relative: "{kin} de {owner}"
  author: Quien lo anuncia
  government: gobierno

words:
  articles: el, la, los, las
  and: y, e, &
  he: él
  she: ella
  it: ""
  they: ellos, ellas
  prepositions: >
    a, al, ante, bajo, con, contra, de, del, desde, durante, en, entre, hacia, hasta, para, por,
    según, sin, sobre, tras, como, mediante, pese
  function_words: >
    el, la, los, las, un, una, unos, unas, este, esta, estos, estas, ese, esa, esos, esas, su, sus, mi,
    nuestro, nuestra, nuestros, nuestras, él, ella, ellos, ellas, yo, usted, ustedes, se, le, les, lo,
    que, quien, quienes, cual, cuando, donde, como, y, e, o, u, ni, pero, sino, aunque, porque, pues,
    si, sí, no, a, al, ante, bajo, con, contra, de, del, desde, durante, en, entre, hacia, hasta, para,
    por, según, sin, sobre, tras, mientras, muchos, muchas, algunos, algunas, varios, varias, todos,
    todas, otro, otra, otros, otras, más, menos, muy, ya, también, además, así, hoy, ayer, mañana,
    ahora, luego, después, antes, entonces, tanto, es, son, era, fue, fueron, ha, han, hay, está, están
  auxiliaries: ha, han, había, habían, es, son, era, eran, fue, fueron, está, están, va, van, puede, pueden
  irregular: dijo, hizo, tuvo, quiso, puso, opuso, propuso, dio, vio, da, ve, pudo, mantuvo, sostuvo, detuvo
  adverbs: también, ya, no, nunca, ahora, hoy, ayer, además, luego, después, siempre, todavía, aún
  says: >
    dijo, dice, dicen, dijeron, dicho, afirmó, afirma, afirman, afirmaron, afirmado, aseguró, asegura,
    aseguran, aseguraron, asegurado, señaló, señala, señalan, señalaron, señalado, explicó, explica,
    explicaron, explicado, añadió, añade, añadido, agregó, agrega, declaró, declara, declarado,
    indicó, indica, indicado, sostuvo, sostiene, sostienen, advirtió, advierte, advierten, advertido,
    denunció, denuncia, denuncian, denunciado, anunció, anunciado, informó, informa, informado,
    opinó, opina, opinan, considera, consideran, consideró, cree, creen, teme, temen, insistió,
    insiste, subrayó, destacó, apuntó, recordó, reconoció, admitió, respondió, replicó, escribió,
    comentó, manifestó, concluyó, lamentó, lamenta, lamentan, argumentó, defendió, confirmó, precisó,
    expresó, sostuvieron, defiende, calcula, estima, estimó, adelantó, alertó, alegó, recalcó, remarcó
  tells: ""
  views: >
    opon*, opus*, apoy*, quier*, respald*, rechaz*, propon*, propus*, aprob*, aprueb*, vot*, decid*,
    neg*, nieg*, exig*, pid*, defend*, defiend*, critic*, amenaz*, orden*, promet*, aplaud*, celebr*
  deeds: >
    apoy*, respald*, rechaz*, propus*, aprob*, aprueb*, decid*, exig*, pid*, critic*, amenaz*, prometi*,
    acus*, conden*, lanzó, lanzaron, prohib*, impus*, firmó, firmaron, recort*, suspend*, vetó, opon*, opus*
  male: Sr, señor, don, alcalde, ministro, rey, doctor, profesor, presidente, concejal, senador, rector
  female: >
    Sra, Srta, Dra, señora, señorita, doña, alcaldesa, ministra, reina, doctora, profesora,
    presidenta, concejala, senadora, rectora
  married: Sra, señora
  before_first_names: don, doña, rey, reina, papa
  honorifics: Sr, Sra, Srta, Dr, Dra, señor, señora, señorita, don, doña, Lic, Ing, Prof
  generations: jr, hijo, padre, ii, iii, iv
  particles: de, del, de la, de los, de las, la, los, las, da, di, van, von, der, bin, al, el, i
  connectors: de, del, la, las, los, el, para, por, contra, y, e, en, &, da, di, van, von, der, bin
  roles: >
    director, directora, jefe, jefa, líder, responsable, coordinador, coordinadora, vicepresidente,
    vicepresidenta, miembro, asesor, asesora, representante, tesorero, tesorera, epidemiólogo,
    epidemióloga, biólogo, bióloga, sociólogo, socióloga, arquitecto, arquitecta, obispo, sacerdote,
    padre, madre, hijo, hija, esposo, esposa, marido, hermano, hermana, hombre, mujer, conde, duque, marqués
  bodies: >
    grupo, organización, entidad, Club, Unión, Comité, Frente, Movimiento, Fuerza, Fuerzas, Servicio,
    Dirección, Administración, Organismo, Orquesta, Cooperativa, Transportes, Industrias, Editorial,
    Selección, Deportivo, Atlético, Real, Cortes, Corte, Organización, Records, FC
  institutions: >
    gobierno, ayuntamiento, ministerio, universidad, colegio, tribunal, parlamento, hospital,
    sindicato, consejo, comisión, municipalidad
  names_in_full: Naciones Unidas, ONU, Unión Europea, UE, OTAN, OPEP, OMS, FMI, Banco Mundial, Congreso, Senado, Gobierno, Reuters, AFP, EFE
  places: >
    Afganistán, Albania, Alemania, Andorra, Angola, Arabia Saudí, Arabia Saudita, Argelia,
    Argentina, Armenia, Australia, Austria, Bangladés, Bélgica, Bielorrusia, Birmania, Bolivia,
    Bosnia, Brasil, Bulgaria, Camboya, Camerún, Canadá, Catar, Chile, China, Chipre, Colombia,
    Congo, Corea, Corea del Norte, Corea del Sur, Costa Rica, Croacia, Cuba, Dinamarca, Ecuador,
    Egipto, El Salvador, Escocia, Eslovaquia, Eslovenia, España, Estados Unidos, EE. UU., EEUU,
    Estonia, Etiopía, Filipinas, Finlandia, Francia, Gales, Georgia, Gran Bretaña, Grecia,
    Guatemala, Guinea, Haití, Holanda, Honduras, Hungría, India, Indonesia, Inglaterra, Irak, Irán,
    Irlanda, Islandia, Israel, Italia, Jamaica, Japón, Jordania, Kenia, Kuwait, Letonia, Líbano,
    Libia, Lituania, Luxemburgo, Malasia, Malta, Marruecos, México, Mongolia, Nepal, Nicaragua,
    Nigeria, Noruega, Nueva Zelanda, Países Bajos, Pakistán, Palestina, Panamá, Paraguay, Perú,
    Polonia, Portugal, Puerto Rico, Reino Unido, República Checa, República Dominicana, Rumania,
    Rumanía, Rusia, Senegal, Serbia, Singapur, Siria, Somalia, Sudáfrica, Sudán, Suecia, Suiza,
    Tailandia, Taiwán, Túnez, Turquía, Ucrania, Uruguay, Venezuela, Vietnam, Yemen, Yugoslavia,
    África, América, América Latina, Latinoamérica, Sudamérica, Norteamérica, Centroamérica, Asia,
    Europa, Oceanía, Antártida, Ártico, Atlántico, Pacífico, Mediterráneo, Caribe, Oriente Medio,
    Occidente, Andalucía, Aragón, Asturias, Baleares, Canarias, Cantabria, Castilla, Cataluña,
    Extremadura, Galicia, Navarra, País Vasco, Madrid, Bilbao, Zaragoza, Málaga, Buenos Aires,
    Bogotá, Caracas, La Habana, Montevideo, Quito, Medellín, Guadalajara, Londres, París, Roma,
    Berlín, Bruselas, Lisboa, Moscú, Pekín, Tokio, Viena, Atenas, Ginebra, Nueva York, Los Ángeles,
    Jerusalén, Gaza
  any_authority: agencia, autoridad
  any_body: grupo, organización, entidad
  public_body: gobierno, ayuntamiento, ministerio, policía, universidad, sindicato, asociación, partido
  things: >
    Ley, Decreto, Real Decreto, Código, Tratado, Acuerdo, Convenio, Protocolo, Reglamento, Ordenanza,
    Plan, Programa, Proyecto, Informe, Constitución, Estatuto, Festival, Feria, Cumbre, Juegos, Copa,
    Campeonato, Torneo, Liga, Premio, Premios, Día, Semana, Guerra, Batalla, Revolución, Calle,
    Avenida, Paseo, Plaza, Puente, Parque, Edificio, Torre, Aeropuerto, Estación, Estadio, Río, Lago,
    Mar, Isla, Islas, Valle, Sierra, Monte, Playa, Provincia, Región, Zona, Barrio, Ciudad, Villa,
    Castillo, Palacio, Catedral, Monasterio, Reino, República, Imperio, Estados, Condado, Teatro,
    Estado de, Océano, Golfo, Cabo, Operación, San, Santa, Puerto, Mercado, Unión Soviética, Gran Premio
  crowds: >
    vecinos, residentes, ciudadanos, votantes, contribuyentes, conductores, automovilistas, taxistas,
    ciclistas, peatones, pasajeros, viajeros, turistas, clientes, consumidores, compradores, usuarios,
    aficionados, padres, madres, familias, niños, jóvenes, estudiantes, alumnos, profesores, maestros,
    docentes, investigadores, científicos, economistas, expertos, médicos, enfermeras, enfermeros,
    pacientes, bomberos, policía, policías, soldados, trabajadores, empleados, obreros, autónomos,
    repartidores, mineros, agricultores, ganaderos, campesinos, pescadores, comerciantes, hosteleros,
    empresarios, proveedores, fabricantes, inversores, accionistas, propietarios, dueños, inquilinos,
    jubilados, pensionistas, migrantes, inmigrantes, refugiados, activistas, manifestantes,
    ecologistas, voluntarios, periodistas, congresistas, diputados, transportistas, camioneros,
    víctimas, afectados, funcionarios, sindicatos, personas mayores, compañías petroleras
  of_many_kinds: propietarios, dueños, trabajadores, conductores, usuarios, empleados, estudiantes
  no_public: >
    críticos, partidarios, niños, concejales, diputados, expertos, analistas, periodistas, policía,
    víctimas, abogados
  periods: minuto*, hora*, día*, noche*, semana*, mes, meses, año*, vez, veces
  mouthpieces: portavoz, vocero, vocera, representante, comunicado
  months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
  weekdays: lunes, martes, miércoles, jueves, viernes, sábado, domingo
  calendar: >
    enero, febrero, marzo, septiembre, octubre, noviembre, diciembre, lunes, martes, miércoles, jueves,
    viernes, sábado, Navidad
  yesterday: ayer, anoche
  tomorrow: ""
  future: próximo, próxima, prevé, va a, van a
  negation: no, nunca, ni, sin, neg*, nieg*, dej*
  first_person: yo, nosotros, nuestro, nuestra, nuestros, nuestras, recomiendo, propongo, creo, *emos, *amos, *amos, *emos
  former: ex*, antiguo, antigua
  contrast: pero, mientras
  nicknames: jose pepe, francisco paco, manuel manolo, ignacio nacho, dolores lola

patterns:
  boilerplate: >-
    \b(?:Fotos?|Fotografía|Imagen|Ilustración|Crédito|V[ií]deo|Fuente)(?::|\ de\ archivo)
    | ©|(?i:todos\ los\ derechos\ reservados|política\ de\ cookies)|Getty\ Images|Creative\ Commons
    | ^Por\ <capital>[^.]{0,90}(?<!\.)$|^(?:Suscríbete|Lee\ también|Leer\ más|Síguenos|Comparte|Publicidad)
    | (?i:\b(?:fax|tel|teléfono)\b[.:]?\ ?[\d+(])|\w@\ ?\w+\.[a-z]{2,}
  announces: (?:[^,¤]{3,40},\ )?(?i:nuestr[oa]s?|\w+mos)\b
  author_line: ^(?i:de|remitente|firmado):[ ]

  place_before: >-
    (?i:\b(?:(?:ciudad|pueblo|localidad|municipio|provincia|estado|isla|distrito|región|comarca|condado|puerto|barrio|norte|sur|este|oeste)\ del?|río|lago|monte|calle|avenida)\ )$
  thing_name: ^(?:(?:Primera?|Segund[oa]|Gran)\ )?<things>(?=\ )|^(?!<bodies>).*\ (?:del\ (?:Norte|Sur)|Occidental|Oriental)$
  body_name: ^(?:Real\ )?<bodies>|^Selección|\ (?:S\.?A|S\.?L|FC|Records)\.?$
  ends_in_body: ^<bodies>$
  takes_of: ^(?:<bodies>|<things>|<crowds>).*\ (?:de|del|para|contra)(?:\ (?:el|la|los|las))?$|^<crowds>\ (?:en|por)$
  takes_and: ^<bodies>.*\ del?[ ]
  sheds_article: \ |^<bodies>|^[A-Z]{2}
  loose_opening: (?:ó|aba|aban|ía|ían|aron|ieron|ando|iendo|mente)$
  also_called: \ ?[,(]\ ?(?:(?:entonces|también|más|antes)\ )?(?:conocid[oa]\ como|antes|alias)\ (?:(?:el|la)\ )?
  own_article: ^(?:el|la|los|las)[ ]
  people_of: (?!)
  own_body: ^(?:(?P<its>(?i:su))|(?P<our>(?i:nuestr[oa])))[ ]
  small_body: (?:empresa|compañía|asociación|sindicato|plataforma|organización|agrupación|firma|colectivo|ONG)\b
  acts: <speaks>
  subordinate: (?<=\w),?\ (?:donde|cuando|porque|después\ de\ que)\ $
  household: (?!)
  no_company: <public_body>|^(?:Diario|Radio|Servicio|Tribunal|Instituto)\b
  offshoot: (?!)
  bare_subject: (?:^|[\n.,"”»]\ ?|\b(?:[Pp]ero|y)\ )$

  plain_word: (?!<function_words>|<irregular>|<says>)[^\W\d_ƤƠƝƓ][\w-]*+(?<!ó)(?<!ron)(?<!mente)
  group: >-
    (?<![\w-])(?P<group>(?P<head><crowds>)
    (?:(?<=s)\ [a-záéíóúñ]+(?:ales|arios|icos|eros)\b|(?<=dueños)\ de\ [a-záéíóúñ]{3,}s\b|(?:(?<=ores)|(?<=arios)|(?<=antes))\ de\ (?!l[oa]s\b|sus\b|est[oa]s\b|otr[oa]s\b)[a-záéíóúñ]{4,}\b)?)
  verb_may_follow: (?!)
  definite: (?i:\b(?:los|las|estos|estas))\ $
  quantity: (?:(?<![\w-])(?:(?i:la|los|las|algun[oa]s|much[oa]s|vari[oa]s|otr[oa]s|tod[oa]s|un[oa]s|cientos\ de|miles\ de|la\ mayoría\ de)|[\d.]+)\ )+$

  its_government: (?!)
  acting_place: >-
    (?P<names>(?:(?i:el|la)\ <roles>\ de\ (?=<place_mark><speaks>)|(?i:el|la|los)\ )?<place_mark>(?:(?:,\ <place_mark>)*\ [ye]\ <place_mark>)?)
    (?:,\ (?!<place_mark>)[^,;¤]{3,90},)?<acts_as_state>
  acts_as_state: <helper>\ (?:<deeds>|<says>)
  location_before: (?:(?i:\b(?:en|de|del|desde|hacia|hasta))\ (?:(?:el|la|los)\ )?|Ɲ,\ )$

  descriptor: >-
    (?:(?i:incluso|también)\ )?(?i:el|la|su)\ (?:<plain_word>|<group_mark>)(?:\ <plain_word>){0,2}(?:<affiliation>(?:\ <plain_word>)?)?,?[ ]
  article: \b(?i:el|la|los|las)\ $
  affiliation: \ (?:de|del|en)\ (?:(?:el|la|los|las)\ )?(?:<any_name>|<group_mark>|<plain_word>)(?:\ <any_name>)?
  person_title_before: >-
    (?<![\w-])(?P<title>(?:(?i:el|la|un|una|su)\ )?(?:ex\ ?)?<roles>(?:\ (?:y\ <roles>|[a-záéíóúñ]+(?:al|ivo|iva|ico|ica|ista|ano|ana|ense|és|esa)\b))?(?:<affiliation>){0,2}?|(?i:el|la)\ (?:[a-záéíóúñ]+(?:er[oa]|ora?|ista|ante|ari[oa]|[óo]log[oa]))(?!,))(?P<comma>,)?\ $
  person_title_after: >-
    (?:,\ de\ \d{1,3}\ años(?=,))?
    (?P<title>,\ (?:(?:un|una|quien|que)\ |(?=(?:(?:el|la)\ )?(?:ex\ ?)?<roles>)|del?\ (?=(?:la\ )?<any_name>))[^,;:¤]{3,140}?(?=,|;|\.?$)
    | \ \((?=[^)]*(?:<roles>|<organization_mark>))[^)]{1,80}\))
  organization_title_before: (?<![\w-])(?:(?i:el|la)\ )?(?P<title>(?=[a-z])<bodies>(?:\ <plain_word>)?)(?P<comma>,)?\ $
  organization_title_after: (?:\ \([^)]{2,20}\))?(?P<title>,\ (?:un|una|que)\ [^,;:¤]{3,140}?(?=,|;|\.?$))
  title_opening: ^[,\s(]*(?:(?i:el|la|un|una|quien|que|de\ la|del|de)\ )?|\)$
  complement: \ (?:de|del|en|para|que)[ ]
  own_relative: (?i:(?P<owner>su))\ (?P<kin>padre|madre|hij[oa]|espos[oa]|marido|herman[oa])$
  indefinite: ^(?i:una?|otr[oa])[ ]
  pointer: \b(?:(?i:él|ella|ellos|ellas)\b|(?i:el|la|un|una|otro|otra|su)\ (?:<roles>|<mouthpieces>|<bodies>))
  qualifier: (?:<affiliation>){1,2}
  aside: (?:\ \([^)]{1,60}\))?(?:,\ (?:sin\ embargo|por\ su\ parte|de\ \d+\ años|(?:que|quien|cuy[oa])\ [^,;¤]{3,140}|(?![yeo]\ |<finite>)[a-z][^,;¤]{3,90}(?=,<verb>))(?=,))?(?:,(?=<verb>))?

  adverb: (?:<adverbs>|[a-záéíóú]+mente\b|(?:el|este)\ <weekdays>|se\b|les?\b|lo\b)
  finite: (?:<auxiliaries>|<irregular>|<says>|[a-záéíóúñ]+(?:ó|ron|rá|rán|ría|rían|aba|aban|ía|ían)\b)
  verb: (?:\ <adverb>)*\ (?:<finite>|(?!<function_words>)[a-záéíóúñ]{2,}[ae]\b(?!\ <finite>))|:[ ]
  plural_verb: (?:\ <adverb>)*\ (?:<finite>|(?!<function_words>)[a-záéíóúñ]{2,}[ae]n\b)
  passive: (?:\ <adverb>)*\ (?:es|son|era|eran|fue|fueron|han?\ sido|será)\b|:[ ]
  possessive: (?!)
  joins: \ (?:y|e|como)[ ]
  opener: (?:(?i:<prepositions>|cuando|aunque|si|mientras|sin\ embargo|además|afuera|fuera|enfrente|ayer|hoy|el\ \d+|el\ <weekdays>|[a-záéíóú]+(?:ndo|mente)|(?:\w+\ ){1,2}después)\b[^,;¤]{0,110})
  clause_start: ^(?:(?:Pero|Y)\ )?(?:<opener>,\ ){0,2}(?:(?i:tanto|ayer|hoy)\ |En\ \d{4}\ |<paper_of>)?$|(?:;|,\ (?:pero|mientras\ que|y)(?:\ tanto)?)\ $
  paper_of: (?i:una?|el|la|los)\ (?:encuesta|sondeo|informe|estudio|análisis|datos|carta|comunicado)\ del?[ ]
  verb_precedes: (?:(?<!\w)(?!<auxiliaries>)<finite>|\b(?:l[aoe]s?|[Ss]e)\ [a-z]+[ae](?<!\ de)(?<!\ que)|[ai]d[oa]s?\ por)\ (?:(?i:el|la)(?:\ <plain_word>){1,3},?\ )?$
  person_relative: (?:,\ (?!que|quien)[^,;¤]{3,60})?,\ (?:que|quien)(?=<verb>)
  organization_relative: (?:\ \([^)]{2,20}\))?,\ (?:[^,;¤]{3,40}?\ )??que(?=<verb>)
  next_clause: (?:;|,?\ (?:pero|mientras\ que)|,\ (?:y|y\ tanto|aunque))\ $
  preposition_before: (?:<prepositions>|\bque)\ $
  done_by: "[ai]d[oa]s?\\ por\\ (?:(?:el|la)\\ )?$"
  only_describes: (?!)
  agent_before: \bpor\ $
  discourse_opening: ^(?:(?i:pero|y|tanto|sin\ embargo|además|por\ su\ parte|mientras\ tanto|no\ obstante)\b,?\ )+
  trails_off: :$

  helper: (?:\ (?:<adverb>(?<!no)(?<!nunca)|han?\b|había\b))*
  speaks: <helper>\ <says>
  setting: >-
    (?:\ (?:<adverb>(?<!no)|en\ (?:una?|el|la|su)\ (?:comunicado|entrevista|carta|rueda\ de\ prensa|reunión|informe|discurso|mensaje)
    | (?:a|en)\ (?:(?:el|la|los)\ )?(?:<any_name>|<group_mark>|prensa|medios)))*
  speech_verb: <helper>\ <says><setting>
  reports: <speech_verb>(?:\ (?:en\ |de\ )?que\ |:\ )|:\ (?=[^;]+[.!?]$)
  speaker_resumes: (?!)
  and_says: ',?\ y(?=<speech_verb>)'
  reports_without_subject: (?:(?:Además|Asimismo|También),?\ )?(?:[Hh]a\ )?<says><setting>\ que[ ]|(?:A\ su\ juicio|En\ su\ opinión),[ ]
  past_deed: (?:\ <adverb>)*\ [a-záéíóúñ]+(?:ó|ron)(?:\ \S+){2}
  introduces_quote: (?:<speech_verb>(?:\ que)?[,:]?|[^¤]{0,80}:)\ ?(?=¤{12,}+(?:\W*$|\ ¤))
  speaker_follows: (?:(?<=¤),?|,)\ (?:(?:según\ )?(?:han?\ )?<says><setting>|según)\ $|^(?:Según|Para|De\ acuerdo\ con|A\ juicio\ de|En\ opinión\ de)\ $|\ —<says>\ $|(?<=¤)\ ?[-–—]\ ?$
  bare_quote: ¤{12,}+(?:,?<speech_verb>|,(?:\ se)?\ [a-záéíóúñ]+)?\W*(?:¤++\W*)?

  leans_back: ^(?i:él|ella|ellos|ellas|sus?|est[oa]s?|este|es[oa]s?|ese|ello|ambos|otros|dich[oa]s?)\b
  of_the_matter: ^Est[aeo]\b
  third_person: \b(?i:él|ella|sus?)\b
  noun_phrase: >-
    \b(?:el|la|los|las|del|al|un|una)\ (?P<phrase>(?=[a-z])<plain_word>
    (?:\ de\ (?=[a-z])<plain_word>|\ [a-záéíóúñ]+(?:al|ales|ic[oa]s?|ari[oa]s?|iv[oa]s?)\b))
  no_thing: ^(?:<roles>|<crowds>|<bodies>|<periods>)|<periods>$

  month_name: <months>
  month_first: (?P<month>(?!))(?P<day>)(?P<year>)
  day_first: \b(?P<day>\d{1,2})º?\ de\ (?P<month><month_name>)(?:\ del?\ (?P<year><year_number>))?
  month_and_year: (?:(?i:en|desde)\ |(?=\w+\ de\ \d{4}))(?P<month><month_name>)(?:\ del?\ (?P<year><year_number>))?
  year_alone: (?i:\b(?:en|desde|durante)\ )(?P<year><year_number>)
