# See en.yaml. English questions are understood as well.
sides: [A favor, Sin decidir, En contra]
yes_or_no: [Sí, No lo sé, "No"]
degrees: [Muy a favor, Algo a favor, Sin decidir, Algo en contra, Muy en contra]
offered:
  support: "¿Apoya usted {option}?"
  prefer: ¿Cuál prefiere?
  changed: ¿Ha cambiado de opinión?
  posted: ¿Ha publicado algo?
  shared: ¿Ha compartido algo?
  liked: ¿Ha dado me gusta a algo?

range: '(?:\ben\suna\sescala\s)?(?:\bdel?\s)?\b(\d{1,3})\s*al?\s*(\d{1,3})\b'
open_question: '^\W*(?:(?:por|en|a|de|con)\s)?(?:qué|cuál\w*|quién\w*|cómo|cuándo|dónde|cuánt\w+)\b'
asks_for_side: >-
  \b(?:favor|apoyas?)\so\s | \bqué\s(?:opinas?|piensas?|[lt]e\sparece)\b
  | \bcómo\s(?:valora|ve)s?\b | \b[st]u\s(?:opinión|postura|posición)\s(?:sobre|ante|de)

unsure: >-
  \b(?:ni\s[\w\s]+\sni\s[\w\s]+|no\s(?:lo\s)?(?:sé|sabe)|sin\s(?:decidir|opinión)|indecis[oa]s?
  |neutral|tal\svez|quizás?|ns/nc|ningun[oa])\b
dissent: '\b(?:en\sdesacuerdo|falso)\b'
assent: '\b(?:sí|de\sacuerdo|verdadero)\b|^si$'
negation: '\bnada\b|\bno\s(?=\w)'
negative: '\b(?:en\scontra|opon\w+|rechaz\w+|desaprueb\w+|mal[oa]?|inaceptable|negativ[oa])\b'
positive: '\b(?:a\sfavor|apoy\w+|aprueb\w+|aceptable|buen[oa]?|bien|positiv[oa])\b'
strong: '\b(?:muy|totalmente|completamente|firmemente)\b'
mild: '\b(?:algo|probablemente|ligeramente|bastante)\b'

filler: '\b(?:usted|personalmente|en\sgeneral)\b'
stand_in: el plan
articles: [el, la, los, las, un, una, del, al]
head: 0
questions:
  support: >
    ¿Apoya usted X? | ¿Apoyas X? | ¿Lo apoya? | ¿Está a favor de X? | ¿Estás a favor X? |
    ¿Está de acuerdo con X? | ¿Aprueba X? | ¿Respalda X? | ¿Es X una buena idea? |
    ¿Le parece bien X? | ¿Debería seguir adelante X? | ¿Votaría a favor X? |
    ¿En qué medida apoya X? | ¿Cree que X es una buena idea?
  oppose: >
    ¿Se opone a X? | ¿Te opones X? | ¿Está en contra de X? | ¿Estás en contra X? | ¿Rechaza X? |
    ¿Es X una mala idea? | ¿Le parece mal X? | ¿Debería retirarse X? | ¿Debería cancelarse X? |
    ¿Votaría en contra X? | ¿Cree que X es un error?
  side: >
    ¿Está a favor o en contra X? | ¿Está usted a favor o en contra de X? | ¿Qué opina X? |
    ¿Qué opinas de X? | ¿Qué le parece X? | ¿Cómo valora X? | ¿Qué piensa de X? |
    ¿Cuál es su opinión sobre X? | ¿Cuál es tu postura ante X?
  prefer: >
    ¿Cuál prefiere? | ¿Qué opción prefieres? | ¿A quién votaría? | ¿Por quién votará? |
    ¿Cuál elegiría? | ¿A quién apoya? | ¿Prefiere X o X?
  changed: ¿Ha cambiado de opinión? | ¿Cambiaste de idea? | ¿Cambió de opinión sobre X?
  posted: ¿Ha publicado algo? | ¿Publicó algo sobre X? | ¿Has comentado algo en las redes?
  shared: ¿Ha compartido algo? | ¿Compartió algo sobre X? | ¿Has retuiteado algo?
  liked: ¿Ha dado me gusta a algo? | ¿Dio me gusta a algo sobre X? | ¿Has dado me gusta?
  other: >
    ¿Cree que X va a seguir adelante? | ¿Se retirará X? | ¿Quién se opone a X? | ¿Ha cambiado X? |
    ¿Es X buena para usted? | ¿Por qué apoya X? | ¿Qué le gusta de X? | ¿Publicó algo en contra X?
