# Publics that a story can imply without naming them: one about a school concerns parents.
# A public is used only if its `cue` recurs in the documents or describes one of the cast.
# `size` is how many of them might follow a story, where a single trade is 1.
publics:
  - {size: 4, en: [Parents, 'parent|school(?!\w)|pupil|child|nurser'], es: [Familias con hijos, 'padres|colegio|escuela|niñ[oa]s|hij[oa]s'], zh: [家长, '家长|孩子|中学|小学|幼儿园']}
  - {size: 3, en: [Students, 'student|undergraduate'], es: [Estudiantes, 'estudiant|alumn'], zh: [学生, '学生|校园']}
  - {size: 1.5, en: [Teachers, 'teacher|classroom|school district|school board'], es: [Docentes, 'docente|maestr[oa]|profesorado|aula'], zh: [教师, '教师|老师|课堂']}
  - {size: 1, en: [Lecturers, 'lecturer|faculty'], es: [Profesorado universitario, 'catedrátic|claustro'], zh: [高校教师, '讲师|教职工']}
  - {size: 4, en: [Drivers, '(?<!taxi )(?<!bus )driver|motorist|parking|petrol|cars\b'], es: [Conductores, 'conductor|coches|gasolin|aparcamiento|automóvil'], zh: [车主, '车主|停车|私家车|开车']}
  - {size: 4, en: [Commuters, 'commut'], es: [Personas que se desplazan al trabajo, 'ir al trabajo|hora punta'], zh: [上班族, '通勤|上班']}
  - {size: 3, en: [Bus passengers, 'bus(?:es)?\b'], es: [Usuarios del transporte público, 'autob[uú]s|metro\b|transporte público'], zh: [乘客, '公交|地铁|乘客']}
  - {size: 3, en: [Rail passengers, 'trains\b|rail(?:way)?\b'], es: [Viajeros de tren, 'tren(?:es)?\b|ferrocarril'], zh: [铁路旅客, '铁路|高铁|火车']}
  - {size: 4, en: [Air travellers, 'airline|airport|flight|airplane|aircraft'], es: [Pasajeros de avión, 'aerolínea|aeropuerto|vuelo'], zh: [航空旅客, '航班|机场|航空']}
  - {size: 1, en: [Pilots and crew, 'pilots|flight ?crew|cabin crew'], es: [Pilotos y tripulantes, 'pilotos|tripula'], zh: [机组人员, '飞行员|机组']}
  - {size: 1, en: [Taxi drivers, 'taxi|cabs?\b'], es: [Taxistas, 'taxi'], zh: [出租车司机, '出租车']}
  - {size: 1, en: [Cyclists, 'cyclist|bike|bicycle'], es: [Ciclistas, 'ciclista|bici'], zh: [骑行者, '骑车|自行车|电动车']}
  - {size: 1.5, en: [Shopkeepers, 'shopkeeper|traders|shops\b|shop owner'], es: [Comerciantes, 'comerciante|tiendas|comercios'], zh: [商户, '商户|店主|商家']}
  - {size: 1.5, en: [Small business owners, 'small (?:business|firm)|restaurant|caf[eé] owner|pub\b|diner'], es: [Pequeños empresarios, 'autónomo|pyme|hosteler'], zh: [小企业主, '小企业|个体户|餐馆']}
  - {size: 5, en: [Customers, 'customer|consumer|refund|shopper'], es: [Consumidores, 'consumidor|cliente|comprador'], zh: [消费者, '消费者|顾客|客户|用户']}
  - {size: 3, en: [Workers, 'workers|employee|staff\b|jobs\b|wages?\b'], es: [Trabajadores, 'trabajador|emplead|empleos|plantilla|salario'], zh: [员工, '员工|工人|职工|就业']}
  - {size: 1.5, en: [Investors, 'investor|shareholder|share price'], es: [Inversores, 'inversor|accionista'], zh: [投资者, '股东|投资者|股价']}
  - {size: 4, en: [Local residents, 'resident|neighbou?r|village'], es: [Vecinos, 'vecin|barrio|residente'], zh: [居民, '居民|村民|小区']}
  - {size: 3, en: [Tenants, 'tenant|rents?\b|renter'], es: [Inquilinos, 'inquilin|alquiler'], zh: [租客, '租客|房租|租房']}
  - {size: 1, en: [Landlords, 'landlord|property owner'], es: [Propietarios, 'casero|arrendador'], zh: [房东, '房东']}
  - {size: 3, en: [Patients, 'patient|hospitals|clinics'], es: [Pacientes, 'paciente|hospitales'], zh: [患者, '患者|病人|看病']}
  - {size: 1, en: [Health workers, 'nurses|doctors|medical staff'], es: [Personal sanitario, 'enfermer|médicos|sanitari'], zh: [医护人员, '护士|医护']}
  - {size: 3, en: [Pensioners, 'pension|retire[de]|elderly'], es: [Jubilados, 'jubila|pensi[oó]n'], zh: [老年人, '退休|养老|老年']}
  - {size: 3, en: [Taxpayers, 'taxpayer|public money|council tax'], es: [Contribuyentes, 'contribuyente|dinero público'], zh: [纳税人, '纳税']}
  - {size: 1.5, en: [Farmers, 'farm|shepherd|crops|livestock'], es: [Agricultores, 'agricult|ganader|regante'], zh: [农民, '农民|农田|庄稼']}
  - {size: 1, en: [Fishermen, 'fisher|trawler'], es: [Pescadores, 'pescador|pesquer'], zh: [渔民, '渔民']}
  - {size: 1.5, en: [Environmentalists, 'climate|emissions|wildlife|pollution|environmental'], es: [Ecologistas, 'ecologista|contaminaci|ambiental|renovable'], zh: [环保人士, '环保|污染|排放']}
  - {size: 2, en: [People in science and tech, 'science|scientist|software|tech\b|start-?up'], es: [Gente de la ciencia y la tecnología, 'ciencia|científic|tecnolog'], zh: [科技从业者, '科技|软件|程序员']}
  - {size: 4, en: [Internet users, 'internet|blog|message board|online forum'], es: [Internautas, 'internet|internauta'], zh: [网民, '网民|网友|互联网']}
  - {size: 1.5, en: [Civil rights campaigners, 'civil (?:rights|libert)|human rights|discriminat|islamophob|racis|persecut|liberty|censor'], es: [Defensores de los derechos civiles, 'derechos (?:humanos|civiles)|discrimina|racis'], zh: [维权人士, '维权|歧视']}
  - {size: 2, en: [Muslims, 'muslim|islam|mosque'], es: [Musulmanes, 'musulm|islam|mezquita'], zh: [穆斯林, '穆斯林|清真']}
  - {size: 2, en: [Churchgoers, 'churchgoer|christian|catholic|pastor|parish'], es: [Creyentes, 'católic|cristian|parroquia'], zh: [信众, '信徒|教会']}
  - {size: 1, en: [Migrants, 'migrant|refugee|asylum'], es: [Migrantes, 'migrante|refugiad|asilo'], zh: [外来人口, '移民|难民|外来']}
  - {size: 4, en: [Fans, 'fans\b|match day|season ticket|supporters trust'], es: [Aficionados, 'afici[oó]n|hincha'], zh: [粉丝, '球迷|粉丝']}
  - {size: 2, en: [Tourists, 'touris'], es: [Turistas, 'turis'], zh: [游客, '游客|旅游']}
  - {size: 0.7, en: [Police officers, 'police'], es: [Policías, 'policía'], zh: [警察, '警察|民警']}
# Groups that a text may mention, but that are not a part of the public that posts.
not_publics:
  en: 'children|kids|babies|boys|girls|people|individuals|others|members|critics|supporters|opponents|councill?ors|lawmakers|ministers|officials|senators|dignitaries|leaders|managers|bosses|experts|analysts|reporters|sources|authorities|victims|finalists|thieves|attackers|visitors|owners|engineers'
  es: 'niñ[oa]s|personas|gente|miembros|críticos|partidarios|concejales|diputados|congresistas|presidentes|ministros|autoridades|expertos|compañías.*|empresas.*'
  zh: '孩子们?|众人|人们|大家|官员|专家|记者|人员'
