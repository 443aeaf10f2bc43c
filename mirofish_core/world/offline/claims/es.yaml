# See en.yaml.
control:
  - Ariel Moreno
  - Ariel Moreno dijo que los detalles se publicarán el martes.
  - Ariel Moreno dijo que {victim} salió en las noticias el martes.

framed: "Sobre {proposition}: {text}"
for: "{who} está a favor."
against: "{who} está en contra."
harm: Eso es perjudicial.
unrelated: -5
blames: "El autor critica a {group}."
pities: "El autor defiende a {group}."
sympathy: "{who} apoya a la persona afectada."
justified: "{who} cree que {proposition} estuvo justificado."
someone: el autor

owner: '\b(?:(?:actuación|gestión|conducta|postura|plan|decisión|propuesta|proyecto) del?|por) (?:el |la )?(?:{who})\b'

tones:
  scorn: [El autor insulta a alguien., 2]
  coldness: [El autor es grosero., 0]
  apology: [El autor pide perdón., 6.5]
  offer: [El autor ofrece una ayuda., 1]
  denial: [El autor dice que es mentira., 3]

cues:
  for: >
    celebr\w+, aplau\w+, respald\w+, apoy(?:a|ó|an|aron), defi?end\w+, a favor, elogi\w+, agradec\w+,
    promet\w+, satisfech\w+, oportunidad, neg(?:ó|aron), niega\w*, se apruebe, por fin, mejor\w*, necesari\w+
  against: >
    advi?ert\w+, advirti\w+, tem(?:e|en|ió), preocup\w+, se opon\w+, se opus\w+, en contra, conden\w+,
    critic\w+, rechaz\w+, denunci\w+, acus\w+, protest\w+, lament\w+, demanda, recurso, firmas, boicot,
    retirada, frenar, derogar, exig\w+, amenaz\w+
  rebuttal: >
    (?:rechaz|acus|descart)\w* (?:a )?(?:las|los|esas|esos) (?:críticas|críticos|acusaciones|temores|opositores)
  procedure: >
    (?:no quiso|declinó|rehusó) (?:hacer )?coment\w+, sin comentarios, informó, según,
    (?:estudiar|revisar|examinar|publicar|decidir|investigar|emitir|moderar|analizar|debatir)(?:á|án)
  scorn: >
    idiotas?, quejicas?, vag[oa]s, lloricas?, tont[oa]s, ignorantes, caradura\w*, que se aguanten, culpa es suya, que espabilen
  coldness: (?:nos|me) da igual, no (?:nos|me) importa, no es (?:nuestro|mi) problema
  apology: (?<!no )(?:pedimos|pido) (?:perdón|disculpas), lo sentimos, lo siento
  offer: >
    exent[oa]s, reembols\w+, compensa\w+, devolver\w+, indemniza\w+, pagaremos, gratis, gratuit\w+
  denial: (?:es|son) (?:fals[oa]s?|mentira), negamos, desmentimos
  evasion: sin comentarios, no (?:haremos|vamos a hacer) comentarios
  heated: niñ[oa]s, hij[oa]s, familias?, herid[oa]s, muert\w+, miedo, vergüenza, mentira\w*, injust\w+, huelga
  contrast: pero, sin embargo, en cambio, por el contrario, no obstante
  editorial: editorial, pid(?:e|ió), inst[aó], sost(?:iene|uvo)
  conduct: actuación, gestión, conducta
  the_plan: (?:el|la|este|esta) (?:plan|medida|proyecto|decisión|propuesta|norma|ley)
  outcome: \w+r(?:á|án|ía|ían), espera, prevé, va a, van a
  authoring: >
    anunci\w+, propus\w+, propone, present(?:ó|a), aprob\w+, aprueba, orden(?:ó|a), decidi\w+, impus\w+,
    quiere, planea, lanz\w+, detuv\w+, despidi\w+, expuls\w+, prohibi\w+
  blow: detenci\w+, arresto, despido, expulsi\w+, destituci\w+, condena, desahucio, sanción, ataque
  attack: ataque
  head: >
    alcalde(?:sa)?|president[ea]|consejer[oa] delegad[oa]|director(?:a)? general|rector(?:a)?|portavoz|gerente
  anothers: su (?:president[ea]|director(?:a)?|portavoz|fundador(?:a)?)
