# See en.yaml. `link` is the preposition before the thing, which may hold its article.
patterns:
  - '\b(?:reacci\w+|respond\w+|respuesta|opin\w+|piens\w+|pensar\w*|postura|actitud|debate)(?: \S+){0,5}? (?P<link>ante|frente al?|sobre|acerca del?|respecto al?|al?) (?P<thing>.+?)(?P<condition> si .*)?$'
  - '\b(?:opina|piensa|pensará|opinará|dirá)n?(?: \S+){0,4}? (?P<link>del?) (?P<thing>.+)$'
  - '\b(?:impacto|efectos?|consecuencias)(?: tendr\w+| (?P<link>del?)) (?P<thing>.+?)(?: (?:en|sobre|para) .+)?$'
  - '\b(?:si|cuando) (?P<negated>no )?(?:se (?:aprueba|crea|implanta|introduce|aplica|impone)n?|(?:sale|sigue)n? adelante|entran? en vigor) (?P<thing>[^,]+)'
  - '^si (?P<clause>[^,]+)'
  - '\b(?:si|cuando) (?P<clause>.+)$'
  - '\b(?:apoy|acept|respald|rechaz|recib|acog|ver|valor|juzg)\w+ (?:(?:el|la|los|las) (?:opinión pública|\w+) )?(?P<thing>(?:el|la|los|las|una?) .+)$'
  - '\b(?:deber\w+|debe\w*|conviene|hay que)(?: \S+){0,4}? (?P<thing>\w+(?:ar|er|ir)(?:se|nos)?\b.*)$'
  - '^(?!(?:cómo|qué|quién|quiénes|cuál|cuáles|por|cuándo|dónde|habrá)\b)(?P<thing>(?:el|la|los|las|una?) [^.]+)$'
trailers: '(?: o no|,? y (?:qué|quién|cómo|por qué)\b.*| en (?:las )?redes(?: sociales)?| (?:en|durante) l[oa]s próxim[oa]s .*)$'
vague: 'esto|eso|ello|(?:la|esta) (?:noticia|historia|situación)'
contractions: {al: "el ", del: "el ", frente al: "el ", acerca del: "el ", respecto al: "el "}
responding: '\b(?:deb\w+|si|conviene|mejor)\b.*?\b(?P<verb>disculp\w+|p[ei]d\w+ (?:perdón|disculpas)|desm[ei]+nt\w+|guard\w+ silencio|responder$)(?: por (?P<matter>(?:el|la|los|las) [^,]+?)(?=,| o |$))?'
handling: "la actuación de {party} ante {matter}"
matter: lo ocurrido
idea: "la idea de que {clause}"
before_a_noun: '\b(?:el|la|los|las|una?|su|sus|de|del|nuevo|nueva)$'
passive: '(?P<thing>.+?) (?:es|son|fuera|fueran)'
introducing: '^(?:implantar|introducir|aprobar|imponer|adoptar|anunciar|aplicar|lanzar|establecer|poner en marcha) (?=\S)'
verbs: >
  abrir/abre/abrimos adoptar/adopta ampliar/amplía anunciar/anuncia aplicar/aplica
  aprobar/aprueba/aprobamos aumentar/aumenta/aumentamos bajar/baja/bajamos cambiar/cambia
  cancelar/cancela cerrar/cierra/cierran/cerramos cobrar/cobra/cobramos comprar/compra
  construir/construye despedir/despide dimitir/dimite eliminar/elimina establecer/establece
  implantar/implanta/implantamos imponer/impone introducir/introduce lanzar/lanza/lanzamos
  legalizar/legaliza limitar/limita permitir/permite poner/pone privatizar/privatiza
  prohibir/prohíbe/prohíben recortar/recorta reducir/reduce retirar/retira/retiramos
  subir/sube/suben/subimos suprimir/suprime suspender/suspende trasladar/traslada vender/vende
spelled_out: {}
choices:
  - '^(?:quién|cuál|qué)\b[^:]*[:—–]\s*¿?(?P<list>.+)$'
  - '\bentre (?P<list>.+?(?:,| y | o ).+?)(?:, ¿?(?:quién|cuál|qué)\b.*)?$'
  - '^(?:quién|cuál|qué)\b[^,]*, (?P<list>.+ [ou] .+)$'
  - '\b(?:prefer|prefier|eleg|elig|ganar)\w+ (?:(?:los|las) \w+ (?=el |la |una? ))?(?P<list>.+ [ou] .+)$'
choosing: '^(?:quién (?:va a )?gana|(?:cuál|qué)\b.*\b(?:prefer|prefier|eleg|elig|gana))'
between_options: ',? [ou] |[,;] '
between_two: ' y '
labelled: '^(?:[-•*] )?(?:El |La )?(?P<label>(?P<kind>\w+) (?:[A-F]|[1-6]))(?: (?:es|sería|consiste en)|[:,]| [-–—]) (?P<what>.+?)\.?$'
open: '^(?:y )?(?:qué (?:pasa|pasará|ocurrirá|sucederá|va a pasar)(?: (?:ahora|después|luego|a continuación))?|qué hará.*|cómo (?:acabará|terminará).*)$'
negation: '\b(?:(?:ya )?no|nunca|se niegan? a)\s+'
negated: "no {thing}"
absence: ['^(?:no|sin) (?P<thing>.+)$', '\b(?:de no|negativa a) (?P<thing>.+)$']
auxiliaries: '(?: (?:se|va a|van a|vamos a|finalmente|decide|deciden|quiere))*$'
subject: '(?:(?:el|la|los|las|una?|nuestr[oa]s?) )?(?:(?!(?:el|la|los|las|que|a|contra)\b)\S+ ?){0,4}'
possessive: "(?:de|del|de la) {name}"
objects: ['^\S+(?:ar|er|ir) (?P<thing>.+)$', '^(?:\S+ ){1,3}?(?:del?|al?|contra) (?P<thing>.+)$']
reacting: "¿Cómo reaccionará la gente ante {thing}?"
unclear: '\b(?:nadie|nada|ningun\w*|ningún|apenas)\b'
mentioned: '(?=\b((?:el|la|los|las)(?: [\w-]+){1,4}))'
