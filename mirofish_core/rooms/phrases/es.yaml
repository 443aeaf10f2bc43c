dodge: ["No voy a entrar en eso, pero puedo decirle esto. {point}", "No tengo aquí la respuesta. Lo que sí puedo decir es esto. {point}"]
no_answer:
  - "Hoy no tengo nada más que decir sobre eso."
  - "Tendré que responderle más adelante."
  - "Es una buena pregunta, y no tengo aquí la respuesta."
pass: ["Ya se ha dicho lo que quería decir.", "No tengo nada que añadir."]
call: ["{name}, por favor.", "Sí, {name}.", "Adelante, {name}."]
open: ["Empecemos. ¿Quién quiere hablar primero?"]
chose: ["{name} dijo: «{point}»"]
close: ["Eso es todo por hoy. Gracias.", "Lo dejamos aquí. Gracias."]
you_said: ["Ha dicho: «{point}» {question}", "Sus palabras han sido: «{point}» {question}"]
follow_ups:
  responsibility:
    - ¿De qué se hace responsable exactamente, y desde cuándo lo sabía?
    - ¿Qué hará por los afectados, y en qué plazo?
    - ¿Rendirá cuentas alguien?
  remedy:
    - ¿A quién se aplica exactamente, y cuándo estará hecho?
    - ¿Quién lo paga, y quién comprobará que se cumple?
    - ¿Por qué no se hizo antes?
  blames:
    - ¿Está culpando a los afectados? ¿Qué pruebas tiene?
    - ¿Se lo diría a la cara, o lo va a retirar?
    - ¿No acepta ninguna responsabilidad?
  empty:
    - ¿Qué significa eso en la práctica?
    - ¿Puede citar una sola cosa que vaya a cambiar?
  contradicts:
    - ¿Cómo encaja eso con lo que se ha publicado?
    - ¿Hará públicas las pruebas?
