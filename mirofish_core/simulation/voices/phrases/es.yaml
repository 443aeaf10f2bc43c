# The keys and their meaning are those of en.yaml.
frames:
  institution:
    record:
      - "Para que conste, según lo publicado: «{point}»"
      - "Se confirma lo publicado: «{point}»"
  media:
    fact:
      - "{point}"
      - "Lo que se sabe: {point}"
      - "Antecedentes: {point}"
      - "Otra clave del caso: {point}"
    cited:
      - "{name}: «{point}»"
      - "La postura de {name}: «{point}»"
      - "Habla {name}: «{point}»"
  expert:
    record:
      - "Para que conste, según lo publicado: «{point}»"
      - "Mi papel en esto, según lo publicado: «{point}»"
    fact:
      - "Un dato que merece más atención: {point}"
      - "Un contexto que se está pasando por alto: {point}"
      - "Partamos de lo que consta: {point}"
      - "Conviene sopesarlo antes de opinar: {point}"
  person:
    record:
      - "Esto es lo que se ha publicado sobre mí: «{point}»"
      - "Para quien pregunte, según lo publicado: «{point}»"
    fact:
      - "No perdamos esto de vista: {point}"
      - "No dejo de darle vueltas a esto: {point}"
      - "Esto debería saberlo más gente: {point}"
      - "Por si alguien no lo ha visto: {point}"
      - "Para mí, lo importante es esto: {point}"
  group:
    record: ["Lo que se ha publicado sobre nuestra labor: «{point}»", "Para que conste: «{point}»"]
    fact:
      - "No perdamos esto de vista: {point}"
      - "Por esto nos importa: {point}"
      - "Esto debería saberlo más gente: {point}"
crediting: ["Como dice {name}: «{point}»", "En palabras de {name}: «{point}»", "Ya lo ha dicho {name}: «{point}»"]
openers:
  institution:
    agree: ["Gracias, {name}. {point}", "Así es. {point}", "De acuerdo. {point}"]
    disagree:
      - "Eso es solo una parte, {name}. {point}"
      - "La inquietud se entiende, pero la postura se mantiene. {point}"
      - "Con todo respeto, no. {point}"
    add: ["Una aclaración: {point}", "Sobre ese punto, {name}: {point}", "Cabe añadir: {point}"]
    pivot: ["La postura es esta, {name}: {point}", "Se toma nota. Lo que importa es esto: {point}"]
  media:
    add: ["Algo de contexto. {point}", "Sobre el mismo asunto. {point}", "Más sobre esto. {point}"]
    pivot: ["Nuestra opinión: {point}", "Así lo vemos: {point}"]
  expert:
    agree: ["{name} tiene razón. {point}", "De acuerdo, y hay más. {point}", "En efecto. {point}"]
    disagree:
      - "Yo lo interpreto de otro modo, {name}. {point}"
      - "Ahí falta algo. {point}"
      - "No creo que se pueda concluir eso. {point}"
    add: ["Algo de contexto, {name}. {point}", "Añado una cosa. {point}", "Esto también cuenta. {point}"]
    pivot: ["Yo lo miraría de otra forma. {point}", "Para mí la cuestión es otra. {point}"]
  person:
    agree: ["Exacto. {point}", "Bien dicho, {name}. {point}", "Sí, y hay más. {point}", "Tal cual. {point}"]
    disagree:
      - "Yo no lo veo así, {name}. {point}"
      - "Lo siento, pero no. {point}"
      - "Eso es solo media verdad. {point}"
      - "No puedo estar de acuerdo. {point}"
    add: ["Y luego está esto. {point}", "Una cosa más, {name}. {point}", "Vale la pena añadir esto. {point}"]
    pivot: ["Te digo lo que pienso, {name}. {point}", "Solo puedo decir esto. {point}"]
  group:
    agree: ["Coincidimos, {name}. {point}", "Bien dicho. {point}", "Sí, y hay más. {point}"]
    disagree: ["Lo vemos de otro modo, {name}. {point}", "Eso es solo media verdad. {point}"]
    add: ["Añadimos una cosa. {point}", "Una cosa más, {name}. {point}"]
    pivot: ["Esta es nuestra postura, {name}. {point}", "Lo que nos importa es esto. {point}"]
