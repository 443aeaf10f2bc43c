agree: ["{name} tiene razón. {point}", "Añado algo. {point}", "Sí, y hay más. {point}"]
disagree:
  - "Yo no lo veo así, {name}. {point}"
  - "Eso es solo la mitad de la historia. {point}"
  - "No puedo estar de acuerdo. {point}"
add: ["Eso me recuerda algo. {point}", "Sigo con lo que dice {name}. {point}"]
weigh:
  - "Aún no me decido, pero esto me dio que pensar: «{point}»"
  - "Tengo dudas. No dejo de oír esto: «{point}»"
  - "Antes de decidir quisiera saber si esto es cierto: «{point}»"
cite: ["Sigo pensando en lo que dijo {name}: «{point}»", "{name} lo dijo bien: «{point}»"]
fact: ["Recordemos esto. {point}", "A mí me pesa esto. {point}", "Hay algo que destaca. {point}"]
ask_own: ["{point} ¿Qué dice a eso?", "{point} ¿Cuál es su respuesta?"]
ask_cited:
  - "{name} afirma: «{point}» ¿Cómo responde?"
  - "Le leo las palabras de {name}: «{point}» ¿Se equivoca?"
ask_fact: ["{point} ¿Qué dice a eso?", "{point} ¿Puede comentarlo?"]
pivot: ["Lo que puedo decirle es esto. {point}", "Le respondo así. {point}"]
no_answer:
  - "Hoy no tengo nada más que decir sobre eso."
  - "Tendré que responderle más adelante."
  - "Es una buena pregunta, y no tengo aquí la respuesta."
pass: ["Ya se ha dicho lo que quería decir.", "No tengo nada que añadir."]
call: ["{name}, por favor.", "Sí, {name}.", "Adelante, {name}."]
open: ["Empecemos. ¿Quién quiere hablar primero?"]
chose: ["{name} dijo: «{point}»"]
close: ["Eso es todo por hoy. Gracias.", "Lo dejamos aquí. Gracias."]
