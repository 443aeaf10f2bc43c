# The keys and their meaning are those of en.yaml.
unsigned: Noticia
numbered: "Persona {number}"
choice: {phrase: "la elección entre {others} y {last}", between: ", "}
life: {between: ", ", age: "{} años", household: "{}", stake: "lo que más le importa: {}"}
frames:
  institution:
    record:
      - "Para que conste, según lo publicado: {point}"
      - "Esto es lo que se ha publicado: {point}"
  media:
    fact:
      - "{point}"
      - "Lo que se sabe: {point}"
      - "Antecedentes: {point}"
      - "Otra clave del caso: {point}"
  expert:
    record:
      - "Para que conste, según lo publicado: {point}"
      - "Mi papel en esto, según lo publicado: {point}"
    fact:
      - "Un dato que merece más atención: {point}"
      - "Un contexto que se está pasando por alto: {point}"
      - "Partamos de lo que consta: {point}"
      - "Conviene sopesarlo antes de opinar: {point}"
  person:
    record:
      - "Esto es lo que se ha publicado sobre mí: {point}"
      - "Para quien pregunte, según lo publicado: {point}"
    fact:
      - "No perdamos esto de vista: {point}"
      - "No dejo de darle vueltas a esto: {point}"
      - "Esto debería saberlo más gente: {point}"
      - "Por si alguien no lo ha visto: {point}"
  group:
    record: ["Lo que se ha publicado sobre nuestra labor: {point}", "Para que conste: {point}"]
    fact:
      - "No perdamos esto de vista: {point}"
      - "Esto debería saberlo más gente: {point}"
quoted: ["{name}: «{point}»", "En palabras de {name}: «{point}»", "Habla {name}: «{point}»"]
reported: ["Sobre {name} se ha publicado: {point}", "Según lo publicado sobre {name}: {point}"]
doubts:
  - "Aún no me decido, pero esto me dio que pensar. {point}"
  - "Tengo dudas. No dejo de oír esto. {point}"
  - "Antes de decidir quisiera saber más sobre esto. {point}"
questions: ["{point} ¿Qué dice a eso?", "{point} ¿Cuál es su respuesta?", "{point} ¿Puede comentarlo?"]
openers:
  institution:
    agree: ["Gracias, {name}. {point}", "Así es. {point}", "De acuerdo. {point}"]
    disagree:
      - "Eso es solo una parte, {name}. {point}"
      - "La inquietud se entiende, pero la postura se mantiene. {point}"
      - "Con todo respeto, no. {point}"
    add: ["Una aclaración: {point}", "Sobre ese punto, {name}: {point}", "Cabe añadir: {point}"]
  media:
    add: ["Algo de contexto. {point}", "Sobre el mismo asunto. {point}", "Más sobre esto. {point}"]
  expert:
    agree: ["{name} tiene razón. {point}", "De acuerdo, y hay más. {point}", "En efecto. {point}"]
    disagree:
      - "Yo lo interpreto de otro modo, {name}. {point}"
      - "Ahí falta algo. {point}"
      - "No creo que se pueda concluir eso. {point}"
    add: ["Algo de contexto, {name}. {point}", "Añado una cosa. {point}", "Esto también cuenta. {point}"]
  person:
    agree: ["Exacto. {point}", "Bien dicho, {name}. {point}", "Sí, y hay más. {point}", "Tal cual. {point}"]
    disagree:
      - "Yo no lo veo así, {name}. {point}"
      - "Lo siento, pero no. {point}"
      - "Eso es solo media verdad. {point}"
      - "No puedo estar de acuerdo. {point}"
    add: ["Y luego está esto. {point}", "Una cosa más, {name}. {point}", "Vale la pena añadir esto. {point}"]
  group:
    agree: ["Coincidimos, {name}. {point}", "Bien dicho. {point}", "Sí, y hay más. {point}"]
    disagree: ["Lo vemos de otro modo, {name}. {point}", "Eso es solo media verdad. {point}"]
    add: ["Añadimos una cosa. {point}", "Una cosa más, {name}. {point}"]
