# See en.yaml. English questions are understood as well.
sides: [A favor, Sin decidir, En contra]
yes_or_no: [Sí, No lo sé, "No"]
degrees: [Muy a favor, Algo a favor, Sin decidir, Algo en contra, Muy en contra]
example: "¿Apoya usted {proposition}?"
range: '\b(\d{1,3})\s*al?\s*(\d{1,3})\b'
open_question: '^\W*(?:(?:por|en|a|de|con)\s)?(?:qué|cuál\w*|quién\w*|cómo|cuándo|dónde|cuánt\w+)\b'
asks_for_side: >-
  \b(?:favor|apoyas?)\so\s | \bqué\s(?:opinas?|piensas?|[lt]e\sparece)\b
  | \bcómo\s(?:valora|ve)s?\b | \b[st]u\s(?:opinión|postura|posición)\s(?:sobre|ante|de)

changed: '\bcambi\w+\sde\s(?:opinión|idea|parecer|postura|bando)\b'
posted: '\b(?:public(?:ó|aste|ado)|coment(?:ó|aste|ado)|escri(?:bió|biste|to))\b'
shared: '\b(?:comparti(?:ó|ste|do)|retuite(?:ó|aste|ado))\b'
liked: '\b(?:dio|diste|dado)\sme\sgusta\b'

unsure: >-
  \b(?:ni\s[\w\s]+\sni\s[\w\s]+|no\s(?:lo\s)?(?:sé|sabe)|sin\s(?:decidir|opinión)|indecis[oa]s?
  |neutral|tal\svez|quizás?|ns/nc)\b
filler_phrases: '\b(?:en\squé\smedida|hasta\squé\spunto|diría\sque)\b'
dissent: '\b(?:en\sdesacuerdo|falso)\b'
assent: '\b(?:sí|de\sacuerdo|verdadero)\b|^si$'
negation: '\b(?:nunca|nada)\b|\bno\s(?=\w)'
negative: >-
  \b(?:en\scontra|opon\w+|rechaz\w+|desaprueb\w+|mal[oa]?|injust\w+|error|inaceptable|negativ[oa])\b
reversal: '\b(?:retir|cancel|derog|anul|elimin|suprim|deten|fren|revoc)\w*'
positive: >-
  \b(?:a\sfavor|apoy\w+|aprueb\w+|respald\w+|acept\w+|buen[oa]?|bien|just[oa]|justificad[oa]
  |correct[oa]|razonable|positiv[oa]|seguir\sadelante)\b
strong: '\b(?:muy|totalmente|completamente|firmemente)\b'
mild: '\b(?:algo|probablemente|ligeramente|bastante)\b'
qualifier: '\b(?:él|ell[oa]s?|quién|por\squé|cuando|antes|después|si|solo|pero|más|menos|otr[oa]s?)\b'
filler: >-
  \b(?:usted|cree\w*|opin\w+|piensas?|parece|considera\w*|valora\w*|ves?|postura|posición|vot\w+
  |escala|general|idea|plan|propuesta|medida|decisión|nuev[oa]|deber\w+|debe|estás?|has?|redes)\b
