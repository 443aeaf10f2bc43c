# The keys and placeholders are those of en.yaml.

marks:
  thousands: "."
  decimal: ","
  percent: "{n}\u00a0%"
  space: " "
  stop: "."
  colon: ":"
  comma: ", "
  semicolon: "; "
  and: "{first} y {last}"
  and_i: "{first} e {last}"
  others: "{others} más"
  quote: «{text}»
  simulated_quote: «{text}» (cita simulada)
  member: "{name} ({group})"
  post_by: una publicación de {speaker}
  opening: la noticia inicial
  unsigned: una noticia sin firma
  credit: "{speaker}, {kind}"
  group: «{name}»

group_names: {público general: el público general, público en general: el público en general}
positions: {support: a favor, neutral: sin postura definida, oppose: en contra}
measures:
  support: apoyo
  opposition: oposición
  voice: cuota de voz
  volume: volumen máximo
  reach: alcance

titles:
  overview: La respuesta
  timeline: Cómo se desarrolló
  groups: Dónde se sitúa cada cual
  arguments: Los argumentos que circularon
  platforms: Twitter y Reddit
  risks: Riesgos y qué vigilar
  options: Opciones comparadas
  hearings: Encuestas y salas
  limits: Supuestos y límites

front:
  scope: >-
    Simulación en Twitter y Reddit. Público: {crowd} personas; actores con nombre: {cast}; horas
    simuladas: {hours}. Tema sobre el que se miden el apoyo y la oposición: {proposition}.
  scope_no_crowd: >-
    Simulación en Twitter y Reddit. Actores con nombre: {cast}; horas simuladas: {hours}. Tema sobre
    el que se miden el apoyo y la oposición: {proposition}.
  rehearsal: >-
    Esto es un ensayo, no un pronóstico. Los pasajes marcados con D proceden de los documentos. Todo
    lo demás, incluidas las citas marcadas con S, es simulado: no lo dijo ninguna persona real.
  unfinished: La simulación no ha terminado. Este informe solo llega hasta la hora {hours} de las {planned} previstas.
  failed: La simulación falló antes de completarse, por lo que sus cifras no son un resultado fiable.
  oasis: >-
    Esta simulación usó el motor OASIS, que no tiene público y no puede repetirse con exactitud. Sus
    cifras de opinión solo cuentan a los agentes que hablan, según la postura de lo que publican.
  failed_turns: En {failed} de {turns} turnos el modelo no dio una respuesta utilizable y el agente no hizo nada.
  branch: Esta simulación es una rama, idéntica a la original hasta la hora {branch_hour}.
  unwritten: "Este informe está incompleto. Falta por escribir: {titles}."
  fallback: El modelo no escribió aquí nada utilizable, así que este texto se compuso a partir de las cifras.

notes:
  title: Fuentes y comprobaciones
  documents: De los documentos
  simulated: De la simulación (no lo dijo ninguna persona real)

origins:
  document: de los documentos, {place}
  post: publicación simulada en {place}
  argument: argumento simulado, reformulado a partir de los documentos
  interview: entrevista simulada, {place}
  room: intervención simulada en «{place}»

places:
  span: caracteres {start}–{end}
  post: "{platform}, hora {hour}"
  post_id: publicación {id}
  asked: a la pregunta «{question}»
  turn: turno {turn}

tally:
  offline: Compuesto a partir del registro de la simulación, sin modelo de lenguaje.
  model: Escrito por {model}.
  passed: "Cifras tomadas del registro: {figures}. Citas cotejadas con su fuente: {quotes}."
  clean: Todas las frases superaron las comprobaciones.
  caught: "Frases que no superaron una comprobación: reescritas, {rewritten}; eliminadas, {removed} ({causes})."
  cause: "{fault}: {count}"
  fallback: "Secciones compuestas sin el modelo: {count} ({titles})."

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
  opinion: Qué pensaba el público simulado, hora a hora
  activity: Actividad simulada en ambas plataformas
  groups: Cómo se movió el saldo de cada grupo
  options: Cada opción frente a la de referencia

tables:
  groups:
    title: Opinión simulada al final, por grupo
    columns: [Grupo, Peso en el público, A favor, Indecisos, En contra, Cambio del saldo (puntos)]
  arguments_support:
    title: Qué movió a la gente hacia el apoyo
    columns: [Argumento, Lo planteó, Parte del efecto, Más eficaz entre]
  arguments_oppose:
    title: Qué movió a la gente hacia la oposición
    columns: [Argumento, Lo planteó, Parte del efecto, Más eficaz entre]
  platforms:
    title: Las plataformas simuladas, lado a lado
    columns: [Medida, Twitter, Reddit]
    rows:
      support: Personas a favor al final
      oppose: Personas en contra al final
      reach: Personas que vieron alguna publicación
      posts: Publicaciones, respuestas y difusiones
      voice_support: Publicaciones a favor
      voice_oppose: Publicaciones en contra
  options:
    title: Cambio simulado en {measure} frente a «{baseline}», en puntos, con su intervalo del 95 %
    columns: [Opción, Cambio, Límite inferior, Límite superior, Repeticiones ganadas]
  survey:
    title: "Encuesta simulada: {question}"
    columns: [Respuesta, Antes, Después, Margen (± puntos)]
  assumptions:
    title: De dónde partió cada grupo, y con qué base
    columns: [Grupo, A favor, En contra, Margen (± puntos), Base]

overview:
  leads:
    outcome: "**Resultado.**"
    timing: "**Cuándo.**"
    who: "**Quién.**"
    why: "**Por qué.**"
    trust: "**Con qué certeza.**"
    options: "**Qué hacer.**"
  standing:
    support_majority: Ante {proposition}, la mayoría del público simulado terminó a favor.
    oppose_majority: Ante {proposition}, la mayoría del público simulado terminó en contra.
    support_ahead: Ante {proposition}, terminó habiendo más gente a favor que en contra, sin llegar a la mayoría.
    oppose_ahead: Ante {proposition}, terminó habiendo más gente en contra que a favor, sin llegar a la mayoría.
    level: Ante {proposition}, el público simulado terminó dividido a partes iguales.
  movement:
    support: "El debate favoreció a los partidarios: {support}, mientras que {oppose}."
    oppose: "El debate favoreció a los detractores: {oppose}, mientras que {support}."
    support_behind: "Pero la distancia se acortó: {support}, mientras que {oppose}."
    oppose_behind: "Pero la ventaja se redujo: {oppose}, mientras que {support}."
    hardened: "Ambos bandos crecieron a costa de los indecisos: {support} y {oppose}."
    steady: "El debate cambió poco las cosas: {support} y {oppose}."
  support_rose: el apoyo subió del {at_start} al {at_end}
  support_fell: el apoyo bajó del {at_start} al {at_end}
  support_held: el apoyo se mantuvo en el {at_end}
  oppose_rose: la oposición subió del {at_start} al {at_end}
  oppose_fell: la oposición bajó del {at_start} al {at_end}
  oppose_held: la oposición se mantuvo en el {at_end}
  no_crowd: Esta simulación no tuvo público, así que muestra lo que dijeron los actores, no lo que piensa la gente.
  speakers: "Entre quienes hablaron, {support} y {oppose}."
  timing: El giro más brusco llegó entre las horas {from_hour} y {to_hour}, y la mayor parte del cambio ya se había producido en la hora {settled_by_hour}.
  timing_at_once: La opinión se movió más deprisa al principio, hasta la hora {to_hour}, y la mayor parte del cambio ya se había producido en la hora {settled_by_hour}.
  timing_gradual: La opinión se desplazó poco a poco, y la mayor parte del cambio ya se había producido en la hora {settled_by_hour}.
  timing_peak: La conversación alcanzó su pico en la hora {busiest_hour}.
  timing_steady: La conversación alcanzó su pico en la hora {busiest_hour}, y el saldo de opinión terminó cerca de donde empezó.
  silent: Nadie publicó nada durante la simulación.
  who: >-
    El apoyo es más fuerte entre {warmest} ({support_in_warmest} a favor) y la oposición, entre
    {coldest} ({opposition_in_coldest} en contra).
  asked: "Entre {group}, el {support_at_end} terminó a favor y el {opposition_at_end}, en contra."
  who_oppose: >-
    En ningún grupo predomina el apoyo. La oposición es más firme entre {coldest}
    ({opposition_in_coldest} en contra) y más débil entre {warmest} ({opposition_in_warmest}).
  who_support: >-
    En ningún grupo predomina la oposición. El apoyo es más firme entre {warmest}
    ({support_in_warmest} a favor) y más débil entre {coldest} ({support_in_coldest}).
  no_divide: "Los grupos reaccionaron de forma parecida: en todos, la oposición terminó entre el {least_opposition} y el {most_opposition}."
  why_support: "El argumento que más apoyo ganó: {argument}"
  why_oppose: "El argumento que más rechazo generó: {argument}"
  voice_support: "En el debate, nada ganó más apoyo que {post}: {words}"
  voice_oppose: "En el debate, nada generó más rechazo que {post}: {words}"
  stalemate: "Los argumentos de ambos bandos se compensaron en gran parte. El mejor a favor fue {best_for} El mejor en contra fue {best_against}"
  engaging: "La conversación giró en torno a {post}: {words}"
  no_cause: Ninguna publicación ni argumento movió la opinión de forma apreciable.
  estimated_fragile: >-
    Con poca. Es una sola simulación, y las opiniones de partida son estimaciones que pueden desviarse
    {margin:punto|puntos}, lo bastante para cambiar qué bando va por delante.
  estimated_firm: >-
    La distancia final supera el error probable de las opiniones de partida, que son estimadas
    ({margin:punto|puntos} en cada sentido), pero es una sola simulación.
  polled_fragile: >-
    Las opiniones de partida proceden de una encuesta, pero su margen de {margin:punto|puntos} basta
    para cambiar qué bando va por delante, y es una sola simulación.
  polled_firm: >-
    Las opiniones de partida proceden de una encuesta, y la distancia final supera lo que explicaría
    su margen de {margin:punto|puntos}. Aun así, es una sola simulación.
  tilted_support: Además, el material de partida argumenta sobre todo a favor, lo que empuja el resultado en ese sentido.
  tilted_oppose: Además, el material de partida argumenta sobre todo en contra, lo que empuja el resultado en ese sentido.
  one_run: Es una sola simulación, y otra podría salir distinta.

timeline:
  start: >-
    En la simulación, la noticia se conoció con un {support_at_start} del público a favor, un
    {opposition_at_start} en contra y un {undecided_at_start} indeciso.
  reach: Al final, el {reach_at_end} había visto alguna publicación sobre el tema.
  reach_early: Las publicaciones habían llegado al {reach_by_then} de la gente en la hora {hour}, y al {reach_at_end} al final.
  turns: "Cuándo se movió con más fuerza el saldo de opinión (apoyo menos oposición):"
  no_turns: "No hubo ningún punto de inflexión: el saldo de opinión (apoyo menos oposición) nunca se movió con brusquedad."
  shift_support: "**Horas {from_hour} a {to_hour}:** {shift} puntos hacia el apoyo."
  shift_oppose: "**Horas {from_hour} a {to_hour}:** {shift} puntos hacia la oposición."
  cause: "El mayor impulso vino de {post}: {words}"
  scripted_cause: "El mayor impulso vino de {post}, programada en el escenario: {words}"
  opening_cause: El mayor impulso vino directamente de {post}{link}.
  same_cause: El mayor impulso vino de {post}, que repetía una idea ya citada{link}.
  lead_support: "**Hora {hour}:** los partidarios superaron a los detractores."
  lead_oppose: "**Hora {hour}:** los detractores superaron a los partidarios."
  statement: "En la hora {hour}, el escenario añadió {post}:"
  statement_support: "En la hora {hour}, el escenario añadió {post}, que movió a sus lectores hacia el apoyo:"
  statement_oppose: "En la hora {hour}, el escenario añadió {post}, que movió a sus lectores hacia la oposición:"
  statement_unfelt: "En la hora {hour}, el escenario añadió {post}, que apenas movió la opinión:"
  volume: >-
    Hubo {posts:publicación|publicaciones}, contando respuestas y difusiones. La ronda más activa tuvo
    {posts_at_peak} y terminó en la hora {busiest_hour} ({local_time}, hora local).
  faded: "La atención decayó: el primer día concentró el {first_day} de las publicaciones y el último, solo el {last_day}."
  held: "La atención se mantuvo: el primer día concentró el {first_day} de las publicaciones y el último, el {last_day}."
  grew: "La atención seguía creciendo: el primer día concentró el {first_day} de las publicaciones y el último, el {last_day}."

groups:
  camp_support: Los partidarios terminaron por delante entre {groups}.
  camp_oppose: Los detractores se impusieron entre {groups}.
  camp_split: Ningún bando logró una ventaja clara entre {groups}.
  all_support: Los partidarios terminaron por delante en todos los grupos.
  all_oppose: Los detractores terminaron por delante en todos los grupos.
  all_split: En ningún grupo hubo una ventaja clara para un bando.
  still: Ningún grupo se alejó mucho de su punto de partida.
  swing_support: El mayor cambio se dio entre {group}, donde el saldo se movió {swing} puntos hacia el apoyo.
  swing_oppose: El mayor cambio se dio entre {group}, donde el saldo se movió {swing} puntos hacia la oposición.
  contrary: Entre {groups} fue en sentido contrario.
  crossed: La ventaja cambió de bando entre {groups}.
  one: >-
    Entre {group} (el {size} del público simulado), el apoyo pasó del {support_at_start} al
    {support_at_end} y la oposición, del {opposition_at_start} al {opposition_at_end}.
  moved_support: "Lo que más apoyo ganó entre {group}:"
  moved_oppose: "Lo que más rechazo generó entre {group}:"
  cast: "**Los actores con nombre.**"
  cast_support: "A favor desde el principio: {names}."
  cast_oppose: "En contra desde el principio: {names}."
  nobody_support: Ningún actor partía a favor.
  nobody_oppose: Ningún actor partía en contra.
  cast_to_support: La simulación llevó a {names} a ponerse a favor.
  cast_to_oppose: El debate simulado llevó a {names} a ponerse en contra.
  cast_to_neutral: "Al final de la simulación, sin postura definida: {names}."
  cast_held: Ninguno cambió de bando durante la simulación.
  cast_undecided: Ningún actor partía de una postura a favor o en contra.
  actor: "{name} empezó la simulación {before} y la terminó {after}."
  actor_held: "{name} se mantuvo {before} durante toda la simulación."
  actor_posts: "Lo que publicó con más efecto:"
  actor_silent: No escribió ninguna publicación.
  actor_source: "Su postura de partida se leyó en esta frase:"

arguments:
  none: Ninguno de los argumentos en circulación movió al público.
  engaging: "Estas publicaciones recibieron más reacciones, difusiones y respuestas:"
  unanswered: Ninguna publicación recibió reacciones, difusiones ni respuestas.
  none_support: Ningún argumento movió al público hacia el apoyo.
  none_oppose: Ningún argumento movió al público hacia la oposición.
  only_support: La posición favorable descansó en un único argumento.
  only_oppose: La posición contraria descansó en un único argumento.
  dominant_support: La posición favorable se apoyó sobre todo en un argumento, que aportó el {leading_share} de su efecto y funcionó mejor entre {group}.
  dominant_oppose: La posición contraria se apoyó sobre todo en un argumento, que aportó el {leading_share} de su efecto y funcionó mejor entre {group}.
  spread_support: La posición favorable recurrió a varios argumentos, y el mejor aportó el {leading_share} del efecto.
  spread_oppose: >-
    Ningún argumento sostuvo por sí solo la posición contraria. El más fuerte aportó el
    {leading_share} del efecto, así que responder solo a ese dejaría en pie la mayor parte.
  voices_support: Nadie hizo más por el apoyo que {names}.
  voices_oppose: Nadie alimentó más la oposición que {names}.
  post_support: El mensaje más persuasivo del debate fue {post}, que se vio {views:vez|veces} y movió a sus lectores hacia el apoyo
  post_oppose: El mensaje más persuasivo del debate fue {post}, que se vio {views:vez|veces} y movió a sus lectores hacia la oposición
  same_thread: De ese mensaje nació también el hilo más grande, con {responses:reacción|reacciones} en {platform}.
  thread: El hilo más grande, con {responses:reacción|reacciones} en {platform}, nació de {post}

platforms:
  alike: Las mismas personas partieron de la misma opinión en ambas plataformas, y terminaron casi en el mismo punto.
  apart: >-
    Las mismas personas partieron de la misma opinión en ambas plataformas, pero el saldo terminó
    siendo {gap} puntos menos favorable en {colder} que en {warmer}.
  even: La actividad fue parecida en ambas.
  busier: "{busier} tuvo {ratio} veces las publicaciones de {quieter}."
  harsher: >-
    El tono fue más hostil en {harsher}, donde el {posts_against} de las publicaciones iba en contra,
    frente al {posts_against_elsewhere} en {milder}.

risks:
  none: Esta simulación no muestra oposición creciente, ni muchos indecisos, ni movimientos tardíos que vigilar.
  no_crowd: Sin público, esta simulación no puede mostrar cómo se movería la opinión. Repítala con público para ver los riesgos.
  resistance: >-
    **La oposición crece entre {group}.** Allí pasó del {opposition_at_start} al {opposition_at_end},
    lo que sumó más detractores que ningún otro grupo.
  objection: "**La objeción a la que responder.** Generó más rechazo que ninguna otra, sobre todo entre {group}: {argument}"
  backfire: "**Un mensaje resultó contraproducente.** Los lectores se movieron en sentido opuesto tras leer {post}: {words}"
  stronghold: "**La oposición tiene una base firme.** La mayoría está en contra entre {groups}, es decir, en el {share_of_the_public} del público."
  answer_this: "El argumento al que hay que responder: {argument}"
  decisive: "**Los indecisos aún pueden inclinar la balanza.** Son el {undecided_at_end}, más que la distancia entre los bandos."
  undecided: "**Muchos no han tomado partido.** Al final, el {undecided_at_end} seguía indeciso."
  pool: Donde más hay es entre {group}.
  loud_support: >-
    **Las redes exageran el apoyo.** Los partidarios eran el {share_of_decided_people} de quienes
    tomaron partido, pero el {share_of_sided_posts} de las publicaciones con postura iba a favor.
    Contar publicaciones daría una falsa tranquilidad.
  loud_oppose: >-
    **Las redes exageran la oposición.** Los detractores eran el {share_of_decided_people} de quienes
    tomaron partido, pero el {share_of_sided_posts} de las publicaciones con postura iba en contra.
    Contar publicaciones pintaría las cosas peor de lo que son.
  window: "**Hay poco margen de tiempo.** Una respuesta posterior a la hora {settled_by_hour} llegaría con la mayor parte del cambio ya consumado."
  unsettled_support: "**La opinión no se había asentado.** Se movió otros {late_drift} puntos hacia el apoyo en el tramo final, de {last_hours:hora|horas}."
  unsettled_oppose: "**La opinión no se había asentado.** Se movió otros {late_drift} puntos hacia la oposición en el tramo final, de {last_hours:hora|horas}."
  unreached: "**Muchos aún no se han enterado.** El {never_reached} del público no vio ninguna publicación, así que una cobertura mayor podría cambiar el panorama."

options:
  none: En este proyecto todavía no se han comparado opciones.
  method: Se hicieron {repeats} repeticiones de {options}, con el mismo azar y los mismos supuestos.
  verdicts:
    winner: >-
      {leader} dio el mejor resultado en {measure}: superó a {rival} por {lead} puntos de media, y en
      {wins} de {repeats} repeticiones.
    uncertain: >-
      No hay un ganador claro en {measure} entre {leader} y {rival}: la ventaja de {lead} puntos puede
      deberse al azar.
    small: >-
      {leader} aventaja a {rival} en {measure}, pero por {lead} puntos, menos de los {margin} que hacen
      falta para declarar un ganador.
    same: "No hubo diferencia en {measure} entre {leader} y {rival}: terminaron igual en todas las repeticiones."
    alone: >-
      No se ha probado ninguna alternativa. En {repeats} repeticiones, el nivel de {measure} terminó
      casi siempre entre {lowest_level} y {highest_level} puntos.
  segment: Su mayor efecto se dio entre {group}, con {effect} puntos de {measure}.
  harmful: El resultado fue claramente peor con {options} que con {baseline}.
  recorded: >-
    Las publicaciones de los actores se escribieron una sola vez por opción, así que los intervalos no
    recogen cuánto podría haber variado lo que dijeron.

hearings:
  none: Para esta simulación no se ha hecho ninguna encuesta ni sala.
  survey: Una encuesta simulada planteó {question} a {people:persona|personas}. La respuesta más frecuente fue {choice}, con el {share}.
  changed: El cambio más claro fue el de {choice}, que pasó del {before} al {after}.
  unchanged: Ninguna respuesta cambió más que el margen de la encuesta.
  room: "En la sala simulada {title} hubo {contributions:intervención|intervenciones} de {speakers:participante|participantes}, entre ellas:"

limits:
  origins: {poll: Encuesta, inferred: Inferido de los documentos, assumed: Supuesto}
  one_run: >-
    **Una sola simulación.** Con otro azar u otros supuestos de partida, las cifras serían otras.
    Repetirla en una comparación muestra cuánto.
  repeated: "**Una sola simulación.** Solo se repitieron las opciones comparadas. Las demás cifras variarían con el azar y los supuestos de partida."
  no_poll: >-
    **Sin encuesta de partida.** El tamaño y la opinión inicial de los grupos son estimaciones, y todos
    los niveles de este informe heredan su error.
  part_poll: "**Encuesta solo parcial.** La opinión de partida es una estimación para {groups}."
  missing: "**Quién falta.** Quien no aparece en el material de partida no tiene voz aquí, salvo que se haya añadido a mano."
  left_out: "Con mención, pero fuera del reparto: {names}."
  no_segment: "Con mención, pero sin grupo propio: {names}."
  silenced: "Sin voz en esta simulación: {names}."
  no_stance: No se pudo leer una postura para {names}.
  lopsided: >-
    **Material desigual.** Entre los argumentos al alcance del público había {arguments_against} en
    contra y {arguments_for} a favor. Eso inclina el resultado, tenga quien tenga la razón; conviene
    añadir material del lado más débil.
  composed: >-
    **Sin argumentos nuevos.** Las publicaciones se compusieron a partir del material de partida, así
    que nadie aportó una idea, una broma o un rumor que no estuviera en él.
  model: "**Voces escritas por un modelo.** Un modelo de lenguaje habló por los actores, que pueden resultar más razonables, o más parecidos entre sí, que las personas reales."
  closed: "**Un mundo cerrado.** No hay televisión, mensajería privada ni más noticias que los sucesos del escenario."

writer:
  background: "El punto de partida, en palabras del material original:"
  ask_changed: ¿Cambió de opinión?
  changed: "Una de las personas que cambiaron de opinión entre {group}, entrevistada al terminar:"
  ask_way_back: ¿Qué le haría cambiar de opinión?
  way_back: "Una persona contraria, de entre {group}, sobre qué le haría cambiar de opinión:"
  found: "Los pasajes más cercanos del material original:"
  nothing: >-
    Ni la simulación ni el material original contienen nada sobre eso. Pregunte por el resultado, los
    puntos de inflexión, un grupo o un actor por su nombre, los argumentos, las plataformas, los
    riesgos o los límites.

cues:
  documents: \b(documentos?|fuentes?|articulo|documents?|sources?)\b
  options: \b(opcion(es)?|compara\w+|alternativas?|deberia\w*|que hacer|options?)\b
  hearings: \b(encuestas?|salas?|rueda de prensa|asamblea|surveys?)\b
  limits: \b(limit\w*|supuestos?|faltan?|fiab\w+|certeza|confiar|assum\w+)\b
  platforms: \b(twitter|reddit|plataformas?|platforms?)\b
  risks: \b(riesgos?|vigilar|preocup\w+|peligr\w+|indecis\w+|risks?)\b
  timeline: \b(cuando|inflexion|desarroll\w+|pico|evolucion\w*|cronologia|when)\b
  arguments: \b(por que|argument\w+|persua\w+|convenc\w+|influ\w+|viral|mensajes?|publicacion\w*|hilos?|why)\b
  groups: \b(quien(es)?|grupos?|segmentos?|actores|reparto|who)\b
  overview: \b(resum\w+|resultados?|apoy\w+|oposicion|opinion|reacci\w+|paso|ocurri\w+|summar\w+|outcome)\b

checks:
  speech: dijo|dice|escribió|escribe|publicó|tuiteó|respondió|comentó|afirmó|declaró|añadió
  documents: según (los|el|las|la) (documentos?|fuentes?)|(los|el|las|la) (documentos?|fuentes?) (dice|afirma|muestra|confirma|indica|recoge|señala)|en la vida real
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
    - un[oa]? de cada|un (?:tercio|cuarto|quinto|punto porcentual)|(?:tercera|cuarta|quinta|décima) parte
    - mitad|el (?:doble|triple)|(?:du|tri|cuadru)plic\w+
