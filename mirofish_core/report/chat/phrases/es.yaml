# The keys are those of en.yaml, whose examples are used as well.

stand_ins: {subject: el plan, actor: Alex, group: vecinos}

asked:
  outcome: ¿Cuál es el resultado?
  trust: ¿Hasta dónde puedo fiarme?
  action: ¿Qué debería hacer?
  why: ¿Qué argumentos movieron a la gente?
  who: ¿En qué difieren los grupos?
  changed: ¿Cuánta gente cambió de opinión?
  risks: ¿Cuáles son los riesgos?
  next: ¿Qué podría pasar después?
  when: ¿Cuándo giró la opinión?
  actors: ¿De qué lado está cada actor?
  voices: ¿Quién tuvo más influencia?
  posts: ¿Qué publicaciones tuvieron más respuesta?
  reach: ¿Cuánta gente vio la noticia?
  volume: ¿Cuánto se publicó, y cuándo?
  platforms: ¿En qué difirieron las plataformas?
  options: ¿Cuál de las opciones comparadas fue la mejor?
  hearings: ¿Qué mostraron las encuestas y las salas?
  limits: ¿Qué se supone, y quién falta?
  hour: ¿Cómo estaba la opinión en la hora {hour}?
  group_hour: ¿Qué opinaba el grupo {group} en la hora {hour}?
  group: ¿Cómo reaccionó el grupo {group}?
  actor: ¿Cuál es la postura de {actor}?
  actor_posts: ¿Qué publicó {actor}?

examples:
  outcome: [
    Resume los resultados, Cómo reaccionó el público, Cuánta gente apoya el plan,
    Qué porcentaje está en contra, Qué bando va por delante, Quién gana,
    Subió o bajó el apoyo, Cuántos indecisos quedan,
  ]
  trust: [
    Es fiable este resultado, Qué margen de error tiene, Puedo confiar en estas cifras,
    Con qué certeza lo sabes, Podría estar equivocado,
  ]
  action: [
    Qué deberíamos hacer, Qué recomiendas, Cómo debemos responder, Cómo ganamos más apoyo,
    Qué nos aconsejas,
  ]
  why: [
    Por qué cambió la opinión, Cuál fue el argumento más fuerte, Qué convenció a la gente,
    Por qué se opone la gente al plan, Cuáles son las principales objeciones,
    Cuál es el mejor argumento a favor,
  ]
  who: [
    Qué grupo se opone más, Qué grupos apoyan el plan, Desglósalo por grupos,
    Qué segmento se movió más, Dónde es más fuerte el apoyo,
  ]
  changed: [
    Cuántos cambiaron de opinión, Cuánta gente cambió de bando,
    Qué porcentaje cambió de postura, Alguien cambió de idea, Quién se pasó a qué,
  ]
  risks: [
    Cuáles son los principales riesgos, Qué puede salir mal, Qué debería preocuparnos,
    Qué hay que vigilar, Hay algún peligro,
  ]
  next: [
    Qué pasará después, Cuáles son los próximos pasos probables,
    Qué harán ahora los actores, Qué novedades cabe esperar,
  ]
  when: [
    Cuál fue el punto de inflexión, Cuándo cambió el apoyo, Cómo se desarrolló,
    Dame una cronología, Cómo evolucionó la opinión,
  ]
  actors: [
    Quién está a favor y quién en contra, Qué actores se oponen al plan,
    Quién apoya el plan, Quiénes son nuestros aliados, Quién está en contra,
  ]
  voices: [
    Quién fue más influyente, Quién movió más la opinión, Qué actor tuvo más impacto,
    Quién marcó el debate,
  ]
  posts: [
    Cuál fue la publicación más popular, Qué mensaje se hizo viral, Qué se compartió más,
    Muéstrame las publicaciones principales,
  ]
  reach: [
    Cuál fue el alcance, Hasta dónde llegó la noticia, Cuánta gente se enteró,
    Qué parte del público vio algo,
  ]
  volume: [
    Cuántas publicaciones hubo, Cuándo hubo más actividad, Decayó la atención,
    Cuándo fue el pico de la conversación,
  ]
  platforms: [
    Fue distinto en Reddit, Compara Twitter y Reddit, Qué plataforma fue más hostil,
    Qué pasó en Twitter,
  ]
  options: [
    Qué opción es mejor, Qué respuesta funcionó mejor, Qué mostró la comparación,
    Qué comunicado ganó,
  ]
  hearings: [
    Qué dijo la encuesta, Qué pasó en la asamblea, Qué se dijo en la rueda de prensa,
    Resultados de la encuesta,
  ]
  limits: [
    Cuáles son las limitaciones, Cuáles son los supuestos, Quién falta,
    De dónde salen las cifras de partida,
  ]
  hour: [
    Qué porcentaje lo apoya en la hora 24, Cuántos estaban en contra tras 24 horas,
    Cómo estaba la opinión el día 24, Qué pensaban los vecinos en la hora 24,
    Apoyo en la hora 24,
  ]
  group: [
    Cómo reaccionaron los vecinos, Qué piensan los vecinos,
    Están los vecinos a favor del plan, Qué convenció a los vecinos,
    Por qué se oponen los vecinos, Y los vecinos,
  ]
  actor: [
    Cuál es la postura de Alex, Está Alex a favor o en contra, Apoya Alex el plan,
    Cambió Alex de opinión, Qué piensa Alex,
  ]
  actor_posts: [
    Qué publicó Alex, Qué dijo Alex, Muéstrame los mensajes de Alex, Qué escribió Alex,
  ]
  documents: [
    Qué dicen los documentos sobre el coste, Qué dice el artículo sobre Alex,
    Busca en las fuentes el plazo, Según los documentos qué se propone,
  ]
  other: [
    Saldrá adelante el plan, Es el plan una buena idea, Cuánto costará el plan,
    Cuándo empieza el plan, Quién propuso el plan, Qué pasaría si pidiéramos perdón,
    Dimitirá Alex, Quién es Alex, Qué piensa la gente de Alex, Qué debería decir Alex,
    Habrá un boicot, Cuánta gente vive allí, Cuántos empleos se perderán,
    Cuántos vecinos hay, Irán los vecinos a la huelga, Qué piensan las mujeres,
    Qué opinan los jóvenes, Qué dijo Alex en la hora 24,
    Cuál será el apoyo el año que viene, Cómo funciona la simulación, Escribe un comunicado,
    Por qué, Hola, Qué tiempo hace,
  ]
