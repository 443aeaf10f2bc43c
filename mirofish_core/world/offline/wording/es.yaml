# See en.yaml. No frame puts “a” or “de” before a phrase, which might start with “el”.
space: " "
and: " y "
issue_public: "Personas preocupadas por {issue}"

aims:
  support: "Quiere ganar apoyos para {proposition}."
  oppose: "Quiere que la gente rechace {proposition}."
  neutral: "No ha tomado partido sobre {proposition}."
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
sample: "En sus palabras: «{quote}»"

making:
  support:
    - "{point} A mí con eso me basta."
    - "Yo apoyo {proposition}. {point}"
    - "{point} Poco se puede discutir ahí."
    - "{point} Así que sí, estoy a favor."
    - "Quienes critican {proposition} se saltan esta parte. {point}"
    - "{point} Me parece razonable."
    - "Para mí la clave está en {concern}. {point} Estoy a favor."
  oppose:
    - "{point} ¿Y esto os parece normal?"
    - "No puedo apoyar {proposition}. {point}"
    - "{point} Conmigo que no cuenten."
    - "{point} ¿Alguien lo ha pensado bien?"
    - "Cuanto más leo sobre {proposition}, menos me gusta. {point}"
    - "{point} Con eso está todo dicho."
    - "¿Es que nadie piensa en {concern}? {point}"
  neutral:
    - "{point} Todavía no sé qué pensar."
    - "Acabo de leer esto. {point}"
    - "Sigo sin tener clara mi opinión sobre {proposition}. {point}"
    - "{point} ¿Alguien sabe más?"
    - "{point} A ver en qué queda."
    - "{point} Me pregunto qué supone para {concern}."
agreeing:
  support: ["{who} tiene razón. {point}"]
  oppose: ["{point} Hace bien {who} en decirlo."]
  neutral: ["{point} Eso dice {who}, al menos."]
quoting:
  support:
    - "«{point}» Bien dicho, {name}."
    - "En esto estoy con {who}: «{point}»"
    - "Por esto que dice {who} apoyo {proposition}: «{point}»"
    - "«{point}» Ahí {who} tiene razón."
  oppose:
    - "«{point}» Tal cual, {name}."
    - "Que alguien responda a lo que dice {who}: «{point}»"
    - "Mi problema con {proposition} lo resume {who}: «{point}»"
    - "«{point}» Menos mal que {who} lo dice claro."
  neutral:
    - "Dice {who}: «{point}» Que cada cual juzgue."
    - "Interesante lo que dice {who}: «{point}»"
    - "«{point}» Lo dice {who}. ¿Opiniones?"
