# See en.yaml. `link` is the preposition before the thing, which may hold its article.
patterns:
  - '\b(?:reacci\w+|respond\w+|respuesta|opin\w+|piens\w+|pensar\w*|postura|actitud|debate)(?: \S+){0,5}? (?P<link>ante|frente al?|sobre|acerca del?|respecto al?|al?) (?P<thing>.+?)(?: si .*)?$'
  - '\b(?:opina|piensa|pensará|opinará|dirá)n?(?: \S+){0,4}? (?P<link>del?) (?P<thing>.+)$'
  - '\b(?:impacto|efectos?|consecuencias)(?: tendr\w+| (?P<link>del?)) (?P<thing>.+?)(?: (?:en|sobre|para) .+)?$'
  - '\b(?:si|cuando) (?:se (?:aprueba|crea|implanta|introduce|aplica|impone)n?|(?:sale|sigue)n? adelante|entran? en vigor) (?P<thing>[^,]+)'
  - '^si (?P<clause>[^,]+)'
  - '\b(?:si|cuando) (?P<clause>.+)$'
  - '\b(?:apoy|acept|respald|rechaz|recib|acog|ver|valor|juzg)\w+ (?:(?:el|la|los|las) (?:opinión pública|\w+) )?(?P<thing>(?:el|la|los|las|una?) .+)$'
  - '\b(?:deber\w+|debe\w*|conviene|hay que)(?: \S+){0,4}? (?P<thing>\w+(?:ar|er|ir)(?:se|nos)?\b.*)$'
  - '^(?!(?:cómo|qué|quién|quiénes|cuál|cuáles|por|cuándo|dónde|habrá)\b)(?P<thing>(?:el|la|los|las|una?) [^.]+)$'
trailers: '(?:,? y (?:qué|quién|cómo|por qué)\b.*| en (?:las )?redes(?: sociales)?| (?:en|durante) l[oa]s próxim[oa]s .*)$'
vague: 'esto|eso|ello|(?:la|esta) (?:noticia|historia|situación)'
contractions: {al: "el ", del: "el ", frente al: "el ", acerca del: "el ", respecto al: "el "}
responding: '\b(?:deb\w+|si|conviene|mejor)\b.*?\b(?P<verb>disculp\w+|p[ei]d\w+ (?:perdón|disculpas)|desm[ei]+nt\w+|guard\w+ silencio|responder$)(?: por (?P<matter>(?:el|la|los|las) [^,]+?)(?=,| o |$))?'
handling: "la actuación de {party} ante {matter}"
matter: lo ocurrido
position: "la postura de {party}"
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
general_public: Público general
