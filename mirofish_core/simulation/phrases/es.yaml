leak: "Filtrado de un documento interno: {facts}"
withdrawal: "Se retira y deja de ser una opción: {option}."
so_far: "Lo que se sabe hasta ahora: {text}"
quoting: "{name}: «{text}»"
reactions:
  agreeing: [Exacto., Bien dicho., Totalmente de acuerdo., Yo lo veo igual., Tal cual.]
  disagreeing: [No me lo creo., Yo no lo veo así., "Lo siento, pero no.", No estoy de acuerdo., Eso no me convence.]
  unmoved: [No me hace cambiar de idea., Sigo pensando lo mismo., "Tomo nota, pero lo tengo claro.", Mi opinión no cambia., Lo he leído y sigo igual.]
  unsure: [No sé qué pensar., Me gustaría saber más., Es difícil saberlo., Aún no me decido., Sigo el tema.]
