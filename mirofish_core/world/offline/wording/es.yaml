# See en.yaml. No frame puts “a” or “de” before a phrase, which might start with “el”.
space: " "
and: " y "

aims:
  support: "Quiere ganar apoyos para {proposition}."
  oppose: "Quiere que la gente rechace {proposition}."
  neutral: "No ha tomado partido sobre {proposition}."
  unsure: "Los documentos no aclaran su postura sobre {proposition}."
  reporting: "Quiere informar con rapidez y rigor sobre {proposition}."
stakes: "Se preocupa sobre todo por {stakes}."
manners:
  institution: [Formal y con mesura., Breve y sin salirse del guion., Cortés y prudente., Firme y oficial.]
  media: [Breve y con datos., Ágil; siempre cita la fuente., Da las dos versiones.]
  expert: [Paciente; lo explica todo., Con precisión; corrige errores., Va al grano.]
  person: [Informal y sin rodeos., Habla claro., En tono de conversación., Con sinceridad.]
traits:
  '(?i)\b(?:yo|mis?|me)\b': Habla desde su experiencia.
  '(?i)\b(?:nos|nuestr[oa]s?)\b': Habla en nombre de otros.
  '\d|por ciento': Se apoya en cifras.
  '(?i)\b(?:deb\w+|justo|merece\w*)\b': Apela a lo que es justo.
  '[?!]': Le gustan las frases tajantes.
remark: "{name}: «{words}»"
sample: "En sus palabras: «{quote}»"

passing_on:
  - "{point}"
  - "Conviene saberlo: {point}"
  - "Por si no lo habéis visto: {point}"
  - "Acabo de leer esto. {point}"
  - "Sobre {concern}: {point}"
quoting:
  agreeing:
    - "«{point}» Bien dicho, {name}."
    - "En esto estoy con {who}: «{point}»"
    - "«{point}» Ahí {who} tiene razón."
    - "«{point}» Menos mal que {who} lo dice claro."
  neutral:
    - "Dice {who}: «{point}» Que cada cual juzgue."
    - "Interesante lo que dice {who}: «{point}»"
    - "«{point}» Lo dice {who}. ¿Opiniones?"
reporting:
  agreeing: ["{who} tiene razón. {point}", "{point} Hace bien {who} en decirlo."]
  neutral: ["{point} Eso dice {who}, al menos.", "Según {who}: {point}"]
