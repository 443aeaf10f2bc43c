# The keys and placeholders are those of en.yaml.

marks:
  thousands: .
  decimal: ','
  percent: "{n} %"
  space: ' '
  stop: .
  colon: ":"
  comma: ', '
  semicolon: '; '
  and: "{first} y {last}"
  and_i: "{first} e {last}"
  others: "{others} más"
  quote: «{text}»
  post_by: una publicación de {speaker}
  unsigned: una noticia sin firma
  credit: "{speaker}, {kind}"
  group: «{name}»
  aside: "{text} ({aside})"
  member: "{name} (persona inventada del grupo «{group}»)"
  private: Privado

labels:
  post: cita simulada
  argument: reformulado
  anticipated: anticipado
  raised: surgido en la simulación
  analyst: añadido por el analista
  development: simulado
  interview: cita simulada
  room: cita simulada
  observed: de publicaciones reales

group_names:
  público general: el público general
  público en general: el público en general

sides:
  support: el apoyo
  neutral: indecisos
  oppose: la oposición

measures:
  support: apoyo
  opposition: oposición
  voice: cuota de voz
  volume: volumen máximo
  reach: alcance
  lead: ventaja

titles:
  overview: La respuesta
  timeline: Cómo se desarrolló
  groups: Dónde se sitúa cada cual
  options: Opciones comparadas
  hearings: Encuestas y salas
  limits: Supuestos y límites
  observed: Qué ha publicado la gente real
  next: Qué podría pasar después
  arguments: Qué movió a la gente
  platforms: En qué difieren las plataformas
  risks: Riesgos y qué hacer
  private: Lo que el público no sabe
  said: Qué se dijo

front:
  unfinished: >-
    La simulación no ha terminado. Este informe solo llega hasta la hora {hours} de las {planned}
    previstas.
  failed: >-
    La simulación falló antes de completarse, por lo que sus cifras no son un resultado fiable.
  oasis: >-
    Esta simulación usó el motor OASIS, que no tiene público y no puede repetirse con exactitud. Sus
    cifras de opinión solo cuentan a los agentes que hablan, según la postura de lo que publican.
  failed_turns: >-
    En {failed} de {turns} turnos el modelo no dio una respuesta utilizable y el agente no hizo nada.
  branch: Esta simulación es una rama, idéntica a la original hasta la hora {branch_hour}.
  unwritten: "Este informe está incompleto. Falta por escribir: {titles}."
  fallback: >-
    El modelo no escribió aquí nada utilizable, así que este texto se compuso a partir de las cifras.
  meaning:
    for_or_against: "La pregunta se entiende así: ante {proposition}, ¿está la gente a favor o en\
      \ contra?"
    choice: "La pregunta se entiende así: ¿qué elige la gente entre {options}?"
    open: "La pregunta se entiende como abierta: ¿qué harán ahora los actores?"
  scope: >-
    Simulación en {platforms}. Público: {crowd} personas; actores con nombre: {cast}; horas simuladas:
    {hours}.
  scope_no_crowd: "Simulación en {platforms}. Actores con nombre: {cast}; horas simuladas: {hours}."
  rehearsal: >-
    Esto es un ensayo, no un pronóstico. Los pasajes marcados con D proceden de los documentos. Los
    resultados y las citas marcadas con S son simulados: no los dijo ninguna persona real.
  observed: >-
    Los pasajes marcados con O y las cifras llamadas observadas proceden de publicaciones reales.
  holds_private: >-
    Este informe contiene material privado, señalado como tal. Expórtelo sin ese material antes de
    compartirlo.
  private_world: >-
    Esta simulación se construyó con un documento que ahora es privado, así que cualquier parte del
    informe puede basarse en él.
  private_section: Privado. Esta sección se escribió con material privado a la vista.
  withheld: En esta copia se ha omitido parte del material.

notes:
  title: Fuentes y comprobaciones
  documents: De los documentos
  simulated: De la simulación (no lo dijo ninguna persona real)
  observed: >-
    Observado: publicaciones reales, o el resumen de varias por un modelo de lenguaje, sin nombres

origins:
  document: de los documentos, {place}
  post: publicación simulada en {place}
  interview: entrevista simulada, {place}
  room: intervención simulada en «{place}»
  argument: reformulado a partir de los documentos
  observed: observado en publicaciones reales, {place}
  anticipated: argumento anticipado por un modelo de lenguaje, ausente de los documentos
  raised: argumento surgido en el debate simulado
  analyst: añadido a la simulación por el analista
  development: paso simulado de {place}, propuesto por un modelo de lenguaje

places:
  span: caracteres {start}–{end}
  post: "{platform}, hora {hour}"
  post_id: publicación {id}
  asked: a la pregunta «{question}»
  turn: turno {turn}
  reworded: "{document}: «{text}»"

tally:
  offline: Compuesto a partir del registro de la simulación, sin modelo de lenguaje.
  passed: "Cifras tomadas del registro: {figures}. Citas cotejadas con su fuente: {quotes}."
  clean: Todas las frases superaron las comprobaciones.
  caught: >-
    Frases que no superaron una comprobación: reescritas, {rewritten}; eliminadas, {removed} ({causes}).
  cause: "{fault}: {count}"
  fallback: "Secciones compuestas sin el modelo: {count} ({titles})."
  model: >-
    Escrito con {model}. La respuesta, su fiabilidad, los veredictos y los límites se componen a partir
    del registro de la simulación.

faults:
  number: cifra no medida
  quote: cita sin fuente
  speaker: autor equivocado
  name: nombre desconocido
  reference: referencia desconocida
  origin: confusión entre documentos y simulación
  forged: resultado de herramienta inventado
  markup: enlace o código

charts:
  observed: Cuota de voz en las publicaciones reales (puntos) y después en la simulación (líneas)
  opinion: Qué pensaba el público simulado, hora a hora
  activity: Actividad simulada en ambas plataformas
  groups: Cómo se movió el saldo de cada grupo
  options: Cada opción frente a la de referencia
  opinion_assumed: Cómo se movió la opinión simulada desde un punto de partida supuesto
  switches: Quién se pasó a qué en la simulación

tables:
  groups:
    title: Opinión simulada al final, por grupo
    columns: [Grupo, Peso en el público, A favor, Indecisos, En contra, Cambio del saldo (puntos)]
  changes:
    title: Cambio simulado por grupo, en puntos
    columns: [Grupo, Peso en el público, "*"]
  choices:
    title: Qué eligió al final cada grupo simulado
    columns: [Grupo, Peso en el público, "*"]
  switches:
    title: Los mayores trasvases
    columns: [De, A, Parte del público]
  arguments:
    title: Los argumentos que más movieron al público simulado
    columns: [Argumento, Origen, Movió, Parte del efecto, Publicaciones del público, Más eficaz entre]
  next:
    title: Pasos que podrían dar los actores
    columns: [Paso, Probabilidad estimada, En esta simulación, "*", Señal temprana]
  observed:
    title: Los argumentos más comunes en las publicaciones reales (observado)
    columns: [Argumento, Postura, Publicaciones (estimadas)]
  private:
    title: Los hechos privados que más pesarían si se conocieran
    columns: [Hecho, Cambio estimado en un lector (puntos)]
  platforms:
    title: Las plataformas simuladas, lado a lado
    columns: [Medida, "*"]
    rows:
      reach: Personas que vieron alguna publicación
      posts: Publicaciones, respuestas y difusiones
      voice_support: Publicaciones a favor
      voice_oppose: Publicaciones en contra
      swing: Cambio del saldo (puntos)
  options:
    title: Cambio simulado en {measure} frente a «{baseline}», en puntos, con su intervalo del 95
      %
    columns: [Opción, "*", Tras el debate, Límite inferior, Límite superior]
  survey:
    title: "Encuesta simulada: {question}"
    columns: [Respuesta, Antes, Después, Margen (± puntos)]
  assumptions:
    title: De dónde partió cada grupo, tal como se indicó, y con qué base
    columns: [Grupo, Peso en el público, "*", Margen (± puntos), Base]
  reasons:
    title: Por qué cada grupo parte de donde parte, a juicio de un modelo de lenguaje
    columns: [Grupo, Motivo]

outcome:
  no_crowd: >-
    Esta simulación no tuvo público, así que muestra lo que dijeron los actores, no lo que piensa
    la gente.
  too_few: Un público de {people} es demasiado pequeño para mostrar lo que piensa la gente.
  unknown: >-
    Esta simulación no puede decir qué bando va por delante ante {proposition}, porque nada le indica
    qué piensa hoy la gente.
  unknown_choice: >-
    Esta simulación no puede decir qué opción va por delante, porque nada le indica qué piensa hoy
    la gente.
  clear_support: "Ante {proposition}, el público simulado termina claramente a favor: {shares}."
  clear_oppose: "Ante {proposition}, el público simulado termina claramente en contra: {shares}."
  leans_support: >-
    Ante {proposition}, el público simulado se inclina a favor, por una distancia que un error en
    las cifras de partida podría anular: {shares}.
  leans_oppose: >-
    Ante {proposition}, el público simulado se inclina en contra, por una distancia que un error en
    las cifras de partida podría anular: {shares}.
  close: >-
    Ante {proposition}, la opinión está demasiado igualada: el público simulado termina con {shares}.
  choice_clear: "{first} termina claramente por delante en la simulación: {shares}."
  choice_leans: >-
    {first} termina por delante en la simulación, pero un error en las cifras de partida podría dar
    la ventaja a {second}: {shares}.
  choice_close: "No hay ventaja clara entre {first} y {second}: la simulación termina con {shares}."
  share_support: un {share} a favor
  share_oppose: un {share} en contra
  share_neutral: un {share} de indecisos
  share_option: un {share} para {option}
  moved: Durante el debate, {changes}.
  gained: "{side} ganó {points:punto|puntos}"
  lost: "{side} perdió {points:punto|puntos}"
  steady: El debate en sí no movió ninguna cifra ni {points} puntos.
  second_assumed: >-
    Adónde fueron quienes apoyaban a {option} es solo un supuesto. Indique sus segundas opciones en la página World.
  withdrawn: Eso, después de la retirada de {option} en la hora {hour}.

trust:
  start: >-
    La simulación parte de {shares}, según {origins}; cada cifra puede desviarse en torno a {margin:punto|puntos}.
  origins:
    poll: una encuesta
    analyst: las cifras del analista
    model: el juicio de un modelo de lenguaje
    posts: las publicaciones importadas
    inferred: supuestos
    assumed: supuestos
  assumed: La opinión de partida es solo un supuesto, así que use los cambios y no los niveles.
  judges:
    offline: el evaluador sin conexión
    analyst: el analista
    model: un modelo de lenguaje ({model})
    paste: un asistente de chat
  judged: >-
    El efecto de los mensajes lo estimó {judge}: lo habitual es un cambio de {effect} puntos en un
    lector, con un error de {error}.
  judged_roughly: >-
    El efecto de los mensajes lo estimó {judge}: lo habitual es un cambio de {effect} puntos en un
    lector, con un error de {error}, así que el tamaño de un cambio y el orden de argumentos parecidos
    son aproximados.
  judge_unmeasured: >-
    El efecto de los mensajes se basa en puntuaciones que nunca se contrastaron con personas reales.
  one_run: Es una sola simulación.
  compared: Solo se repitieron las opciones comparadas.
  cast_only: Es una sola simulación entre actores simulados, y otra podría salir distinta.
  open: >-
    Los pasos y sus probabilidades son el juicio de un modelo de lenguaje, sin contrastar con hechos
    reales, y es una sola simulación. Tómelos como casos para los que prepararse.
  firm: La ventaja supera su error probable.
  fragile: No dé por seguro quién va por delante.

overview:
  leads:
    outcome: "**Respuesta.**"
    observed: "**Observado.**"
    who: "**Quién.**"
    why: "**Por qué.**"
    next: "**Qué viene después.**"
    private: "**Aún en secreto.**"
    trust: "**Hasta dónde fiarse.**"
    action: "**Qué hacer.**"
    new: "**En ningún documento.**"
    verdict: "**Las opciones.**"
    said: "**Qué se dijo.**"
  who: >-
    El grupo más favorable es {warmest} ({support_in_warmest} a favor, {opposition_in_warmest} en
    contra) y el más contrario, {coldest} ({support_in_coldest} a favor, {opposition_in_coldest} en
    contra).
  base: "{option} logra su mejor resultado entre {group} ({share})."
  no_divide: Los grupos terminaron de forma parecida.
  why: "Lo que más claramente empujó {way}: {words}"
  engaging: "La conversación giró en torno a {post}: {words}"
  no_cause: Ninguna publicación ni argumento movió la opinión de forma apreciable.
  ask_for_figure: >-
    Aporte la cifra de partida: importe una encuesta o escriba su propia estimación en la página World,
    o deje que la estime un modelo de lenguaje (el modo de pegado no necesita clave). Después, repita
    la simulación.
  answer_objection: Para ganar apoyo, responda primero a la objeción más fuerte{link}.
  answer_attack: Lo que más le conviene a {option} es responder al ataque más fuerte{link}.
  act_by: Hágalo antes de la hora {hour}, cuando ya se había producido la mayor parte del cambio.
  test_options: Compare una respuesta con el silencio antes de publicarla.
  watch_signs: Prepárese para los pasos más probables y vigile sus señales tempranas.
  add_events: Añada los sucesos que espera y repita la simulación.
  add_crowd: Repítala con un público mayor para ver cómo se movería la opinión.
  why_backfired: "Lo que más empujó {way} fue un mensaje contraproducente: {words}"
  why_by: "Lo que más empujó {way} vino de {speaker}: {words}"
  address: Diríjase a {group}, donde más efecto tuvo.
  new: "Sea cierto o no, cuente con oír también esto. Empujó {way}: {words}"
  as_started: El resultado es, sobre todo, el punto de partida.
  use_winner: Siga la opción que dio el mejor resultado.

actors:
  lead: "**Los actores con nombre.**"
  on_proposition:
    support: a favor
    oppose: en contra
  on_option:
    support: a favor de {option}
    oppose: en contra de {option}
  undecided: sin postura definida
  began: "Al principio, {side}: {names}."
  turned: "Solo en la simulación, al final, {side}: {names}."
  inferred: "{name} (postura inferida, no declarada)"
  unsure: "Sin contar para ningún bando, porque la lectura es dudosa: {names}."
  no_sides: No se pudo situar a ningún actor en un bando.
  one_held: "{name} se mantuvo {before} durante toda la simulación."
  one_moved: "{name} empezó la simulación {before} y la terminó {after}."
  one_unplaced: El material de partida no deja clara la postura de {name}.
  inferred_from: "Esa postura es inferida, no declarada: {reason}"
  read_from: "Su postura de partida se leyó en esta frase:"
  posts: "Lo que {name} publicó con más efecto:"
  silent: "{name} no publicó nada en la simulación."
  clearest: "Más claramente {side}: {names}."

groups:
  still: Ningún grupo se alejó mucho de su punto de partida.
  swing_support: Entre {group}, el saldo se movió {swing} puntos hacia el apoyo.
  swing_oppose: Entre {group}, el saldo se movió {swing} puntos hacia la oposición.
  gain: La mayor subida fue la de {option} entre {group}, de {points} puntos.
  one: Entre {group}, la simulación termina con {shares}.
  one_unknown: La opinión de partida entre {group} es solo un supuesto.
  too_small: Hay muy pocas personas simuladas entre {groups} para sacar conclusiones.
  moved_by: "Lo que más empujó {way} en ese grupo: {words}"
  switched: >-
    El {share} del público simulado terminó en una postura distinta de la inicial, contando a quienes
    entraron o salieron de la indecisión: {people} de {crowd} personas.

arguments:
  doubtful: "{way}, si su postura se leyó bien"
  engaging: "Estas publicaciones de los actores recibieron más reacciones, difusiones y respuestas:"
  proposition:
    support: hacia el apoyo
    oppose: hacia la oposición
  option:
    support: hacia {option}
    oppose: en contra de {option}
  opening: >-
    Contando todos los argumentos, declaraciones y sucesos, el más fuerte{link} aportó el {leading_share}
    de todo el movimiento de opinión, {way}.
  origins:
    source: documentos
    posts: publicaciones reales
    anticipated: anticipado
    raised: surgido en la simulación
    analyst: añadido por el analista
    post: declaración
    leak: filtración
    rumour: rumor
    correction: rectificación
    development: novedad
    withdrawal: retirada
  anticipated: >-
    **En ningún documento.** El argumento anticipado más fuerte aportó el {share} del efecto, y el
    público lo usó en {posts:publicación|publicaciones}
  raised: >-
    **Nuevo en el debate.** El argumento más fuerte de los que surgieron aportó el {share} del efecto,
    y el público lo recogió en {posts:publicación|publicaciones}
  voices: "Los actores cuyas publicaciones más movieron la opinión: {names}."
  size: Equivale a {shift} puntos en la opinión media del público, en una escala de {scale}.

next:
  opening: >-
    Un modelo de lenguaje propuso estos pasos y juzgó que eran verosímiles y estaban al alcance de
    cada actor. Las probabilidades son su estimación solo para las horas simuladas, y suben cuando
    la opinión presiona al actor.
  at: hora {hour}
  not_here: no ocurrió
  in_repeats: Parte de las repeticiones
  happened: "En la hora {hour} de la simulación: {words}"
  nothing: Ningún actor dio un paso importante en esta simulación.
  likely: >-
    El paso más probable, con una probabilidad estimada del {chance}, daría esta noticia: {words}
  sign: "Su señal temprana: {words}"
  likely_other: >-
    De los pasos no dados, el más probable, con una probabilidad estimada del {chance}, daría esta
    noticia: {words}

observed:
  count: La simulación parte de {posts:publicación real|publicaciones reales} de {file}.
  shares: >-
    En {posts:publicación real|publicaciones reales} de {file}, el reparto observado es de {shares}.
  sample: El reparto y los recuentos se estiman a partir de las {read} que se leyeron a fondo.
  caution: Quienes publican no son todo el público, así que esto es cuota de voz y no opinión.

private:
  in_brief: >-
    El público simulado nunca supo lo que hay en {documents}. Esta respuesta solo vale mientras siga
    siendo privado.
  kept: "{document} siguió siendo privado durante toda la simulación."
  leaked: "{document} salió a la luz, entero o en parte, en la hora {hour}."
  insiders: "Lo conocen: {names}."
  test: Compare revelarlo con que se filtre.

timeline:
  faded: >-
    La atención decayó: el primer día concentró el {first_day} de las publicaciones y el último, solo
    el {last_day}.
  held: >-
    La atención se mantuvo: el primer día concentró el {first_day} de las publicaciones y el último,
    el {last_day}.
  grew: >-
    La atención seguía creciendo: el primer día concentró el {first_day} de las publicaciones y el
    último, el {last_day}.
  shift_support: "**Horas {from_hour} a {to_hour}:** {shift} puntos hacia el apoyo."
  shift_oppose: "**Horas {from_hour} a {to_hour}:** {shift} puntos hacia la oposición."
  lead_support: "**Hora {hour}:** los partidarios superaron a los detractores."
  lead_oppose: "**Hora {hour}:** los detractores superaron a los partidarios."
  silent: Nadie publicó nada durante la simulación.
  reach: >-
    Al final, el {reach} del público simulado había visto alguna publicación sobre el tema, lo que
    refleja sobre todo el tamaño supuesto para la noticia.
  volume: >-
    Hubo {posts:publicación|publicaciones}, contando respuestas y difusiones, con el pico en la hora
    {hour}.
  at: "**Hora {hour}:**"
  events:
    post: "{name} publicó {words}"
    news: "Salió una noticia: {words}"
    leak: "Salió a la luz material privado: {words}"
    rumour: "Empezó un rumor: {words}"
    correction: "Salió una rectificación: {words}"
    development: "{name} dio un paso: {words}"
    withdrawal: "Se retiró {option}: {words}"
  effect: Movió a la gente {way}, con el {share} del efecto.
  no_effect: Apenas movió la opinión.
  discredited: Restó credibilidad a {names}.
  shift_gain: "**Horas {from_hour} a {to_hour}:** {option} ganó {shift} puntos."
  shift_loss: "**Horas {from_hour} a {to_hour}:** {option} perdió {shift} puntos."
  lead_option: "**Hora {hour}:** {option} se puso en cabeza."

platforms:
  harsher: >-
    El tono fue más hostil en {harsher}, donde el {posts_against} de las publicaciones iba en contra,
    frente al {posts_against_elsewhere} en {milder}.
  alike: Las plataformas no difirieron en nada importante.
  apart: >-
    Las mismas personas partieron de la misma opinión en todas, pero el saldo terminó siendo {gap}
    puntos menos favorable en {colder} que en {warmer}.

risks:
  stronghold: >-
    **La oposición tiene una base firme.** La mayoría está en contra entre {groups}, es decir, en
    el {share_of_the_public} del público.
  answer_this: "El argumento al que hay que responder: {words}"
  decisive: >-
    **Los indecisos aún pueden inclinar la balanza.** Son el {undecided_at_end}, más que la distancia
    entre los bandos.
  pool: Donde más hay es entre {group}.
  loud_support: >-
    **Las redes exageran el apoyo.** Los partidarios eran el {share_of_decided_people} de quienes
    tomaron partido, pero el {share_of_sided_posts} de las publicaciones con postura iba a favor.
    Contar publicaciones daría una falsa tranquilidad.
  loud_oppose: >-
    **Las redes exageran la oposición.** Los detractores eran el {share_of_decided_people} de quienes
    tomaron partido, pero el {share_of_sided_posts} de las publicaciones con postura iba en contra.
    Contar publicaciones pintaría las cosas peor de lo que son.
  unsettled_support: >-
    **La opinión no se había asentado.** Se movió otros {late_drift} puntos hacia el apoyo en el tramo
    final, de {last_hours:hora|horas}.
  unsettled_oppose: >-
    **La opinión no se había asentado.** Se movió otros {late_drift} puntos hacia la oposición en
    el tramo final, de {last_hours:hora|horas}.
  resistance: >-
    **La oposición crece entre {group}.** Allí ganó {points} puntos, lo que sumó más detractores que
    ningún otro grupo.
  backfire: >-
    **Un mensaje resultó contraproducente.** Alejó a los lectores de su propia postura, así que no
    lo repita: {words}
  unforeseen: >-
    **Una objeción de la que no avisa ningún documento.** Funcionó mejor entre {group}, así que tenga
    lista una respuesta: {words}

options:
  method: >-
    Se hicieron {repeats} repeticiones de {options}, con el mismo azar y los mismos supuestos.
  harmful: El resultado fue claramente peor con {options} que con {baseline}.
  verdicts:
    small: >-
      {leader} aventaja a {rival} en {measure}, pero por {lead} puntos, menos de los {margin} que
      hacen falta para declarar un ganador.
    same: >-
      No hubo diferencia en {measure} entre {leader} y {rival}: terminaron igual en todas las repeticiones.
    alone: >-
      No se ha probado ninguna alternativa. En {repeats} repeticiones, el nivel de {measure} terminó
      casi siempre entre {lowest_level} y {highest_level} puntos.
    winner: >-
      {leader} dio el mejor resultado en {measure}: superó a {rival} por {lead} puntos, con un intervalo
      de {low} a {high}.
    uncertain: >-
      No hay un ganador claro en {measure} entre {leader} y {rival}: la ventaja de {lead} puntos cabe
      dentro del error.
    indistinct: >-
      No se puede nombrar un ganador: {leader} va por delante de media, pero el evaluador de mensajes
      no la distingue de {rival}.
    empty: >-
      No se puede recomendar ninguna opción: {leader} va por delante, pero no supera a una declaración
      que no dice nada.
    open: >-
      La pregunta no tiene bandos, así que ninguna opción puede ganar. Las repeticiones muestran con
      qué frecuencia se dio cada paso.
    alone_unknown: >-
      No se ha probado ninguna alternativa, y {repeats} repeticiones desde un punto de partida supuesto
      no dan un nivel que merezca citarse.
  no_judge_error: >-
    Esta comparación omite el error al evaluar los mensajes, así que parece más segura de lo que es.
    Repítala.
  of_target: "{measure} de {target}"
  direct: Si todos lo leyeran una vez
  first: En las repeticiones, la probabilidad de quedar en primer lugar es de {chances}.
  lead: "**{option}:**"
  backed: "Apoyos en la simulación: {names}."
  attacked: "Ataques en la simulación: {names}."
  objection: "La objeción que quedó en pie: {words}"
  same_objection: Quedó en pie la misma objeción{link}.
  judged: Se estimó que mueve a un lector {shift} puntos, con un error de {error}.
  attack: "{name} escribió {words}"

hearings:
  survey: >-
    Una encuesta simulada planteó {question} a {people:persona|personas}. La respuesta más frecuente
    fue {choice}, con el {share}.
  changed: El cambio más claro fue el de {choice}, que pasó del {before} al {after}.
  unchanged: Ninguna respuesta cambió más que el margen de la encuesta.
  room: >-
    En la sala simulada {title} hubo {contributions:intervención|intervenciones} de {speakers:participante|participantes},
    entre ellas:
  predicted: >-
    Un modelo de lenguaje predijo qué respondería el público simulado a {question}. La respuesta más
    frecuente fue {choice}, con el {share}.
  only: Solo se preguntó a {groups}.

limits:
  missing: >-
    **Quién falta.** Quien no aparece en el material de partida no tiene voz aquí, salvo que se haya
    añadido a mano.
  left_out: "Con mención, pero fuera del reparto: {names}."
  no_segment: "Con mención, pero sin grupo propio: {names}."
  silenced: "Sin voz en esta simulación: {names}."
  lopsided: >-
    **Material desigual.** Entre los argumentos al alcance del público había {arguments_against} en
    contra y {arguments_for} a favor. Eso inclina el resultado, tenga quien tenga la razón; conviene
    añadir material del lado más débil.
  composed: >-
    **Sin argumentos nuevos.** Las publicaciones se compusieron a partir del material de partida,
    así que nadie aportó una idea, una broma o un rumor que no estuviera en él.
  model: >-
    **Voces escritas por un modelo.** Un modelo de lenguaje habló por los actores, que pueden resultar
    más razonables, o más parecidos entre sí, que las personas reales.
  origins:
    poll: Encuesta
    inferred: Inferido de los documentos
    assumed: Supuesto
    analyst: El analista
    model: Un modelo de lenguaje
    posts: Publicaciones importadas
  sides: [A favor, En contra]
  scaled: "{basis}, y ajustado al total de una encuesta"
  size_assumed: "{basis}; tamaño supuesto"
  polls: "**La encuesta.** La opinión de partida procede de {polls}."
  judged: "**El efecto de los mensajes.**"
  attention: Con cuánta atención se lee una publicación y cuánto dura su efecto son supuestos.
  story_assumed: >-
    **El tamaño de la noticia.** Se supuso que llegaría al {reach} del público. Una noticia mayor
    movería a más gente.
  story_model: >-
    **El tamaño de la noticia.** Un modelo de lenguaje estimó que llegaría al {reach} del público.
    Es un supuesto, y una noticia mayor movería a más gente.
  story_analyst: >-
    **El tamaño de la noticia.** El analista supuso que llegaría al {reach} del público. Una noticia
    mayor movería a más gente.
  unsure: >-
    **Lecturas dudosas.** No estaba clara la postura de {stances:actor|actores} y {points:argumento|argumentos},
    así que no cuentan para ningún bando ni movieron a nadie. Resuélvalas en la página World.
  prepared: >-
    **Voces preparadas.** Las publicaciones se compusieron con argumentos y frases que un modelo de
    lenguaje escribió de antemano, así que nadie improvisó.

figures:
  public: el público simulado
  at_hour: "En la hora {hour}, entre {group}: {shares}."
  at_hour_unknown: >-
    La opinión de partida entre {group} es solo un supuesto, así que solo puede contarse el cambio
    hasta la hora {hour}.
  beyond: La simulación termina en la hora {hour}.

writer:
  ask_way_back: ¿Qué le haría cambiar de opinión?
  ask_next: ¿Qué va a hacer ahora?
  advice: Qué hacer

chat:
  taken: "**Se entiende como:** {question}"
  unsure: >-
    No tengo bastante claro qué pregunta como para responder sin un modelo de lenguaje. Elija una
    de estas, o pregunte en el modo de pegado.
  unusable: >-
    El modelo no dio ninguna respuesta que superase las comprobaciones. Pruebe con otras palabras.
  found: "Los pasajes más cercanos del material original:"
  nothing:
    other: Esta simulación no tiene cifras sobre eso.
    documents: Ningún pasaje del material original coincide con eso.
    options: En este proyecto todavía no se han comparado opciones.
    hearings: No se ha elegido ninguna encuesta ni sala para este informe.
    risks: >-
      Esta simulación no muestra oposición creciente, ni indecisos decisivos, ni movimientos tardíos.
    next: >-
      Nada en esta simulación prevé nuevos pasos. Proponerlos requiere un modelo de lenguaje, y el
      modo de pegado no necesita clave.
    when: No hubo ningún punto de inflexión, ni sucesos después de conocerse la noticia.

# Regular expressions.
times:
  hour: hora\s+(\d+(?:[.,]\d+)?)|(\d+(?:[.,]\d+)?)\s*horas?\b
  day: d[ií]a\s+(\d+)|(\d+)\s*d[ií]as?\b

# Regular expressions.
checks:
  speech: dijo|dice|escribió|escribe|publicó|tuiteó|respondió|comentó|afirmó|declaró|añadió
  documents: según (los|el|las|la) (documentos?|fuentes?)|(los|el|las|la) (documentos?|fuentes?) (dice|afirma|muestra|confirma|indica|recoge|señala)|en
    la vida real
  simulation: \bsimula
  not_numbers:
  - (?:los|las|estos|estas) dos
  - dos (?:plataformas|bandos|lados)
  - (?:primera|segunda) mitad
  numbers:
  - cero|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|doce|trece|catorce|quince|dieci\w+|veinte|veinti\w+
  - once (?:de|horas|puntos|personas|publicaciones|veces|días)
  - treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa|cien|(?:dos|tres|cuatro|seis|sete|ocho|nove)?cient[oa]s?|quinient[oa]s|mil|miles|millares|mill[oó]n(?:es)?
  - (?:dec|doc|cent)enas?|centenares
  - un[oa]? de cada|un (?:tercio|cuarto|quinto|punto porcentual)|(?:tercera|cuarta|quinta|décima)
    parte
  - mitad|el (?:doble|triple)|(?:du|tri|cuadru)plic\w+
  credit: dijo|dice|escribió|escribe|publicó|tuiteó|respondió|comentó|afirmó|declaró|añadió|llamó|calificó|describió|sostuvo|advirtió|admitió|prometió|insistió
  counting: dos tres cuatro cinco seis siete ocho nueve diez once doce
  measures: por ciento|%|puntos?|personas|publicaciones|votantes|veces|de|tercios|cuartos|quintos
  periods: horas?|días?|semanas?|mes(?:es)?|años?
