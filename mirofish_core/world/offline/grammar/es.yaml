# See en.yaml.
names_a_stake: 0.8
article: '^(?:el|la|los|las|una?) '
determiners: el la los las un una del al
definite: {el: el, la: la, los: los, las: las, un: el, una: la, del: el, al: el}
a_people: "$^"
vague: '\b(?:situación|medida|plan|proyecto|decisión|noticia|caso|asunto|respuesta|cantidad|entrevista|apoyo|alcalde(?:sa)?|presidente|ciudad|país|estados?|concejal)(?:e?s)?$'
before_a_name: "(?:El|La|Los|Las) "
of: de
prepositions: ""
after_verbs: el la los las un una su sus
verb_ending: '\w\w(?:ó|aron|ieron|aba|aban|ían|ará|arán|erá|erán|irá|irán|aría|ería|iría|ando|iendo|ar|er|ir|an|en|mos|mente|[ai]do)$'
not_a_head: '^$'
capital_noun: '^$'
not_nouns: >
  dos tres cuatro cinco seis siete ocho nueve diez cien ciento mil millones primer primera primeros
  segundo último última día días semana semanas mes meses año años hora horas vez veces momento
  mismo misma parte manera gente personas caso lugar punto incluso ahora siempre nunca
verbs: >
  tuvo hizo dijo puso dio tiene hace dice puede debe quiere teme pide cree sigue va supone afirma
  asegura cuesta paga sube baja queda deja llega prevé

the_company: '\b[Ll]a (?:empresa|compañía)\b'
full_stop: "."
shortest: 5
connectives: "^(?:que|y|pero|además|sin embargo|por su parte|también|así|por tanto|en ese momento|no obstante|semanas después|mientras tanto)\\b,? "
dangling: "^(?:él|ella|ellos|ellas|su|sus|est[oa]s?|este|es[oa]s?|ese|ello|ambos|otros|dich[oa]s?|en otros)\\b"
first_person: "(?i)\\b(?:yo|mis?|me|nos|nosotr[oa]s|nuestr[oa]s?|ustedes|\\w\\w+[aei]mos|tengo|creo|veo|puedo|estoy|soy|quiero)\\b"
aside: \b(?:que|quien) (\w+ \w+)
reporting: "\\b(?:dijo|dice|afirmó|declaró|añadió|aseguró|según)\\b"

roles:
  media: "periodista|reporter[oa]|corresponsal|diario|periódico|medio"
  expert: "expert[oa]|profesor|catedrátic|investigador|economista|analista|médic[oa]|doctor|ingenier|abogad"
  institution: "alcalde|ministr|president|portavoz|concejal|director|rector|gobernador|administrador"
