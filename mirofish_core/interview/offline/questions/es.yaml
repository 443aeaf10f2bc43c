# Example wordings of each kind of question, from which the matcher learns. The first of each is
# the one that is shown. `the_plan` stands for the proposition and `someone` for anyone named.
# `other` holds questions that cannot be answered without a language model.
the_plan: el plan
someone: Alex
articles: [el, la, los, las, este, esta]
pronouns: [él, ella, ellos, ellas]
on_topic: "¿Qué recuerda sobre «{words}»?"
examples:
  stance:
    - ¿Qué opina y por qué?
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
    - ¿Votaría a favor?
    - ¿Tú de qué lado estás?
    - ¿Te convence la medida?
    - ¿Cuál es tu valoración?
    - ¿Ves con buenos ojos el plan?
    - ¿Qué te parece todo esto?
    - ¿Respaldas el plan?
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
  changed:
    - ¿Cambió de opinión?
    - ¿Qué pensaba al principio?
    - ¿Cuál fue su primera reacción?
    - ¿Cuál era tu postura inicial?
    - ¿Qué sintió al enterarse?
    - ¿Siempre estuvo en contra?
    - ¿Cómo reaccionaste al conocer la noticia?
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
  pros:
    - ¿Qué es lo mejor que tiene?
    - ¿Qué le gusta del plan?
    - ¿Qué ventajas tiene?
    - ¿Qué han hecho bien?
  cons:
    - ¿Qué es lo peor que tiene?
    - ¿Qué no le gusta del plan?
    - ¿Cuál es su principal crítica?
    - ¿Qué es lo que más te enfada?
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
  allies:
    - ¿Quién está de acuerdo con usted?
    - ¿Quiénes son sus aliados?
    - ¿Con quién coincides?
    - ¿Quién está de su lado?
  opponents:
    - ¿Quién no está de acuerdo con usted?
    - ¿Con quién no está de acuerdo?
    - ¿Quiénes son sus adversarios?
    - ¿Discutiste con alguien?
  blame:
    - ¿A quién culpa?
    - ¿De quién es la culpa?
    - ¿Quién es el responsable?
  trusted:
    - ¿En quién confía?
    - ¿A quién sigues?
    - ¿Dónde se informa?
    - ¿A quién escucha?
    - ¿Silenció a alguien?
    - ¿De quién te fías?
  person:
    - ¿Qué opina de Alex?
    - ¿Está de acuerdo con Alex?
    - ¿Confía en Alex?
    - ¿Y ellos?
    - ¿Y ella?
    - ¿Y Alex?
    - ¿Y qué hay de Alex?
    - ¿Le convenció Alex?
    - ¿Quién es Alex?
    - ¿Qué dijo Alex?
    - ¿Qué piensas de Alex?
    - ¿Qué publicó Alex?
    - ¿Le cree a Alex?
    - ¿Tiene razón Alex?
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
    - ¿Qué ha oído sobre el plan?
    - ¿Qué publicaciones has visto?
  liked:
    - ¿A qué le dio me gusta?
    - ¿Compartió algo?
    - ¿Qué retuiteaste?
    - ¿Votó en contra de algún mensaje?
  why_liked:
    - ¿Por qué compartió eso?
    - ¿Por qué le diste me gusta?
    - ¿Por qué lo retuiteaste?
  mood:
    - ¿Qué piensa la gente?
    - ¿Cómo está el ambiente?
    - ¿Cómo reacciona el público?
    - ¿La mayoría lo apoya?
    - ¿Qué se dice en las redes?
    - ¿Qué bando va ganando?
    - ¿Qué opinan los demás?
    - ¿Cómo se lo está tomando la gente?
  rumours:
    - ¿Vio algún rumor o desmentido?
    - ¿Leyó algo falso?
    - ¿Circularon bulos?
  timeline:
    - ¿Cómo lo vivió, día a día?
    - ¿Qué pasó el segundo día?
    - Cuénteme estos tres días paso a paso.
  identity:
    - ¿Quién es usted?
    - ¿Quién eres?
    - Preséntese.
    - ¿A qué se dedica?
    - ¿A quién representa?
    - Háblame de ti.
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
  weakest:
    - ¿Qué argumento le convenció menos?
    - ¿Cuál fue el argumento más flojo?
    - ¿Qué afirmaciones descartó?
    - ¿Qué es lo menos convincente que leíste?
  pressure:
    - ¿Se dejó llevar por la mayoría?
    - ¿Sintió presión de los demás?
    - ¿Es su opinión o sigue a otros?
    - ¿Te influyó que tanta gente pensara igual?
  platforms:
    - ¿Es distinto en la otra plataforma?
    - ¿Y en Reddit?
    - ¿Y en la otra plataforma?
    - ¿Notó diferencias entre Twitter y Reddit?
  action:
    - ¿Haría algo al respecto?
    - ¿Qué va a hacer?
    - ¿Cuáles son sus próximos pasos?
    - ¿Firmaría una petición?
    - ¿Irías a una manifestación?
  outlook:
    - ¿Hacia dónde va el debate?
    - ¿Qué pasará ahora?
    - ¿Cómo cree que acabará esto?
    - ¿Qué espera en las próximas semanas?
    - ¿Se calmarán las cosas?
  stands_by:
    - ¿Mantiene lo que publicó?
    - ¿Se arrepiente de algo que escribió?
    - ¿Retirarías algún comentario?
    - ¿Escribiría hoy lo mismo?
  distrusted:
    - ¿De quién se fía menos?
    - ¿De quién desconfía?
    - ¿A quién no le crees?
    - ¿Quién ha perdido su confianza?
  topic:
    - ¿Qué recuerda sobre ese tema?
    - ¿Qué opina de las pensiones?
    - ¿Y la biblioteca?
    - ¿Qué ha oído sobre la fusión?
    - ¿Publicó algo sobre los despidos?
    - ¿Apoya la monarquía?
    - ¿Qué sabe de la auditoría?
    - ¿Qué piensas del arte moderno?
    - ¿Qué recuerda sobre «peajes»?
    - ¿Qué recuerda sobre «salarios»?
    - ¿Qué recuerda sobre «biblioteca»?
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
  other:
    - ¿Y el plan?
    - ¿Y usted?
    - ¿Cambiarías de opinión si bajaran el precio?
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
    - ¿Debería dimitir Alex?
    - ¿Qué hará Alex?
    - ¿Qué nos oculta?
    - ¿Lo aceptaría con un descuento?
    - ¿Funcionará el plan?
    - ¿A quién beneficia el plan?
    - ¿Volvería a comprar a Alex?
