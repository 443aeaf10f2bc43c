# See en.yaml. English questions are understood as well.
suggested:
  - ¿Qué opina y por qué?
  - ¿Cambió de opinión?
  - ¿Quién le convenció?
  - ¿Qué le haría cambiar de opinión?
  - ¿Qué es lo que más le preocupa?
  - ¿Qué publicó?
the_plan: el plan
someone: Alex
article: '^(?:el|la|los|las|una?)\s'
any_article: '\b(?:el|la|los|las|una?|est[ae]|es[ae])\s'
their_plan: 'el plan (?:de|contra) Alex'
head: '^(?:(?:el|la|los|las|una?)\s+)?(?:nuev[oa]s?\s+)?(\w+)'
breaks: ',?\s+y\s+(?=(?:por qu[eé]|qué|quién|cómo|cuándo)\b)'
title: '^.*[^s]$'
supposing: '\b(?:si|supong\w+|imagin\w+)\b'
them: '\b(?:él|ella|ellos|ellas|esa persona)\b'
topic: '(?:\b(?:sobre|acerca del?|respecto al?)|\b(?:opinas?|piensas?|opinión|hay|favor|contra|sabes?)\s+del?|\b(?:parecen?|[lt]e\s+gustan?|apoyas?|preocupan?|opones?\s+al?))\s+([^?.!,;]+)|^¿?y\s+((?:el|la|los|las)\s[^?.!,;]+)'
everyday_words: >
  tema asunto cosa situación noticia propuesta idea medida decisión política cuestión polémica caso
  general realmente verdad sinceramente ahora hoy momento nuevo nueva gente alguien todo bien mal
cues:
  stance: '\b(opinas?|parece|postura|valoración|a favor o|de qué lado)\b'
  why: '\b(por qué (\w+ ){0,2}(apoy|opon|contra|favor|piens|cree)\w*|razon\w*|razón|motivos?|se debe|basas?)\b'
  start: '\b(al principio|inicial\w*|primera (reacción|impresión)|enterar\w+|de entrada)\b'
  changed: '\b(cambi(ó|aste|ado)|variado|evolucion\w+|sigues? pensando|igual que|lo mismo que)\b'
  influence: '\b(convenció|convencido|influy\w+|influid\w|influencia|persuadi\w+|pesó|más peso|[lt]e hizo|decisivo)\b'
  persuadable: '\b(haría (falta|cambiar|replante\w+|reconsiderar)|necesitarías?|tendría que|podría\w*|aceptarías?|apoyarías?|condiciones|convencer[lt]e)\b'
  confidence: '\b(segur[oa]|dudas?|tienes? claro|equivoc\w+)\b'
  concerns: '\b(preocup\w+|inquiet\w+|temes?|miedo|afecta\w*|perjudica\w*|importa)\b'
  wants: '\b(qué deber\w+|quieres?|propones?|pides?|exig\w+|solución|alternativa|recomiend\w+)\b'
  future: '\b(pasará|acabará|próxim\w+|futuro|vas? a hacer|prev[eé]\w*)\b'
  posted: '\b(public(ó|aste|ado)|escri(bió|biste|to)|coment(ó|aste|ado)|tuite\w+)\b'
  saw: '\b(leído|leyó|leíste|visto|viste|vio|oído|recuerdas?)\b'
  mood: '\b(la gente|los demás|mayoría|ambiente|público|opinión pública|vecinos)\b'
examples:
  stance:
    - ¿Qué opina?
    - ¿Qué opinas del plan?
    - ¿Qué piensa del plan?
    - ¿Cuál es su postura?
    - ¿Está a favor o en contra?
    - ¿Apoya el plan?
    - ¿Se opone al plan?
    - ¿Qué le parece el plan?
    - ¿Le parece justo?
    - ¿Fue una buena decisión?
    - ¿Cómo lo ve?
    - ¿Qué opina de Alex?
    - ¿Está de acuerdo con Alex?
    - ¿Confía en Alex?
    - ¿Votaría a favor?
    - ¿Tú de qué lado estás?
    - ¿Te convence la medida?
    - ¿Cuál es tu valoración?
    - ¿Ves con buenos ojos el plan?
    - ¿Qué te parece todo esto?
    - ¿Respaldas el plan?
  why:
    - ¿Por qué piensa eso?
    - ¿Por qué apoya el plan?
    - ¿Por qué se opone?
    - ¿Por qué estás en contra?
    - ¿Cuáles son sus razones?
    - ¿En qué se basa?
    - Explique su postura.
    - ¿Cuál es su principal argumento?
    - ¿Qué tiene de malo el plan?
    - ¿A qué se debe tu rechazo?
    - Dame tus motivos.
    - ¿Por qué no te gusta la medida?
    - ¿Qué argumentos tienes?
  bare_why:
    - ¿Por qué?
    - ¿Y eso?
    - ¿Por qué no?
    - ¿Por qué lo dice?
    - ¿Cómo es eso?
    - ¿Por qué motivo?
  more:
    - Cuénteme más.
    - Siga.
    - ¿Algo más?
    - ¿Qué más?
    - ¿Quién más?
    - ¿Puede dar un ejemplo?
    - ¿Qué quiere decir?
  what_about:
    - ¿Y ellos?
    - ¿Y ella?
    - ¿Y Alex?
    - ¿Y qué hay de Alex?
    - ¿Y el plan?
    - ¿Y usted?
  start:
    - ¿Qué pensaba al principio?
    - ¿Cuál fue su primera reacción?
    - ¿Cuál era tu postura inicial?
    - ¿Qué sintió al enterarse?
    - ¿Siempre estuvo en contra?
    - ¿Cómo reaccionaste al conocer la noticia?
  changed:
    - ¿Cambió de opinión?
    - ¿Has cambiado de idea?
    - ¿Cómo ha evolucionado su postura?
    - ¿Cuándo cambió de parecer?
    - ¿Por qué cambió de opinión?
    - ¿Qué le hizo cambiar de opinión?
    - ¿Sigue pensando lo mismo?
    - ¿Piensas hoy igual que al comienzo?
    - ¿Ha variado tu opinión?
    - ¿Tu postura es distinta ahora?
    - ¿En qué momento cambiaste de bando?
  influence:
    - ¿Quién le convenció?
    - ¿Quién te influyó más?
    - ¿Qué le convenció?
    - ¿Qué mensaje le persuadió?
    - ¿Qué argumento pesó más?
    - ¿Le convenció Alex?
    - ¿Alguien le hizo cambiar de opinión?
    - ¿Qué persona te hizo verlo de otra manera?
    - ¿Quién tuvo más peso en tu opinión?
    - ¿Quién te ha influido más?
    - ¿Hubo algún mensaje que te convenciera?
  persuadable:
    - ¿Qué le haría cambiar de opinión?
    - ¿Qué haría falta para convencerte?
    - ¿En qué condiciones lo aceptaría?
    - ¿Podría cambiar de idea?
    - ¿Qué tendría que pasar para que lo apoyara?
    - ¿Cómo podríamos convencerle?
    - ¿Qué necesitarías para apoyarla?
    - ¿Hay algo que te haría replanteártelo?
    - ¿Qué tendrían que ofrecerte para aceptarla?
    - ¿Cambiarías de opinión si bajaran el precio?
  confidence:
    - ¿Está seguro?
    - ¿Qué tan segura estás?
    - ¿Tiene dudas?
    - ¿Hasta qué punto lo tiene claro?
    - ¿Podría equivocarse?
  other_side:
    - ¿Cuál es el mejor argumento en su contra?
    - ¿Qué responde a sus críticos?
    - ¿Tiene algo de razón el otro lado?
    - ¿Qué les diría a quienes piensan distinto?
  concerns:
    - ¿Qué es lo que más le preocupa?
    - ¿Cómo le afecta el plan?
    - ¿Qué temes?
    - ¿Qué es lo más importante para usted?
    - ¿Qué se juega usted?
    - ¿Le preocupa el plan?
    - ¿Qué te inquieta?
    - ¿En qué te perjudica?
    - ¿Cuál es tu mayor temor?
    - ¿Qué consecuencias tiene para ti?
  wants:
    - ¿Qué quiere?
    - ¿Qué debería hacerse?
    - ¿Qué propone?
    - ¿Cuáles son sus exigencias?
    - ¿Qué haría usted en su lugar?
    - ¿Cuál es la solución?
    - ¿Qué debería hacer el ayuntamiento?
    - ¿Qué le pedirías al ayuntamiento?
  future:
    - ¿Qué pasará ahora?
    - ¿Qué va a hacer?
    - ¿Cómo cree que acabará esto?
    - ¿Cuáles son sus próximos pasos?
    - ¿Qué espera en las próximas semanas?
  identity:
    - ¿Quién es usted?
    - ¿Quién eres?
    - Preséntese.
    - ¿A qué se dedica?
    - ¿A quién representa?
    - Háblame de ti.
    - ¿Quién es Alex?
    - ¿Con quién hablo?
  happened:
    - ¿Qué pasó?
    - ¿De qué trata todo esto?
    - ¿Cuál fue su papel?
    - Cuénteme su versión.
    - ¿Qué sabe del plan?
  on_record:
    - ¿Qué ha dicho públicamente?
    - ¿Qué declaró a la prensa?
    - ¿Cuál es su comunicado oficial?
  posted:
    - ¿Qué publicó?
    - ¿Qué has escrito?
    - ¿Publicó algo sobre el plan?
    - ¿Qué dijo en las redes?
    - ¿Participó en el debate?
    - ¿Cuántas veces publicaste?
    - ¿Qué hizo?
    - ¿Has tuiteado algo?
    - ¿Qué comentaste?
    - ¿Qué has puesto en Twitter?
    - ¿Escribiste algún comentario?
  last_posted:
    - ¿Cuál fue su última publicación?
    - ¿Qué es lo último que escribiste?
    - ¿Cuál es su mensaje más reciente?
  why_posted:
    - ¿Por qué publicó eso?
    - ¿Por qué no dijo nada?
    - ¿Por qué guardaste silencio?
    - ¿Qué le llevó a escribir?
  reception:
    - ¿Cómo reaccionó la gente a sus mensajes?
    - ¿Alguien le respondió?
    - ¿Cuál fue su publicación más popular?
    - ¿Cuántos me gusta recibiste?
  saw:
    - ¿Qué ha leído?
    - ¿Qué viste?
    - ¿Qué mensajes recuerda?
    - ¿Qué le llamó la atención?
    - ¿Qué dijo Alex?
    - ¿Qué ha oído sobre el plan?
    - ¿Qué publicaciones has visto?
  mood:
    - ¿Qué piensa la gente?
    - ¿Cómo está el ambiente?
    - ¿Cómo reacciona el público?
    - ¿La mayoría lo apoya?
    - ¿Qué se dice en las redes?
    - ¿Qué bando va ganando?
    - ¿Qué opinan los demás?
    - ¿Cómo se lo está tomando la gente?
  liked:
    - ¿A qué le dio me gusta?
    - ¿Compartió algo?
    - ¿Qué retuiteaste?
    - ¿Votó en contra de algún mensaje?
  allies:
    - ¿Quién está de acuerdo con usted?
    - ¿Quiénes son sus aliados?
    - ¿Con quién coincides?
    - ¿Quién está de su lado?
  opponents:
    - ¿Con quién no está de acuerdo?
    - ¿Quiénes son sus adversarios?
    - ¿A quién culpa?
    - ¿Discutiste con alguien?
  trusted:
    - ¿En quién confía?
    - ¿A quién sigues?
    - ¿Dónde se informa?
    - ¿A quién escucha?
    - ¿Silenció a alguien?
    - ¿De quién te fías?
  platform:
    - ¿Y en Reddit?
    - ¿Y en la otra plataforma?
  greeting:
    - Hola.
    - Buenos días.
    - ¿Qué tal?
    - ¿Puedo hacerle unas preguntas?
  thanks:
    - Gracias.
    - Muchas gracias por su tiempo.
    - Adiós.
    - Entiendo.
  topic:
    - ¿Subirán los precios?
    - ¿Cuánto va a costar?
    - ¿Hay empleos en peligro?
    - ¿Debería dimitir el director?
    - ¿Quién pagará las reparaciones?
    - ¿Actuó bien la policía?
    - ¿Por qué cerró la fábrica?
    - ¿Qué tiempo hace hoy?
    - ¿Cuál es tu color favorito?
    - ¿Quién ganó el Mundial?
    - ¿Le gusta el jazz?
    - Cuéntame un chiste.
    - ¿Qué desayunó?
    - ¿Cuál es la capital de Francia?
