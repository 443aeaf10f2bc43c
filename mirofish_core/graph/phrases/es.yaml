space: " "
clause_break: '[¿?;]|,? (?:y|pero|o) (?=(?:quién|quiénes|qué|por qué|cómo|cuándo|dónde|cuál)\b)'
angles:
  - "{topic}: apoya, respalda, celebra, defiende"
  - "{topic}: rechaza, critica, advierte, protesta"
actor: "{actor}: {topic}"
sides: {support: estar a favor, neutral: no tener postura, oppose: estar en contra}
memory:
  frame: "Simulación, {platform}, hora {hour}: {what}"
  posted: "{who} escribió «{quote}» (me gusta: {likes}; respuestas: {replies})."
  answered: "{who} respondió a {whom}: «{quote}» (me gusta: {likes}; respuestas: {replies})."
  reposted: "{who} compartió una publicación de {whom}."
  followed: "{who} empezó a seguir a {whom}."
  muted: "{who} silenció a {whom}."
  turned: "{who} cambió de postura sobre {proposition}: pasó de {before} a {after}."
  gained: "entre {who}, {proposition} ganó {points:.1f} puntos durante la simulación."
  lost: "entre {who}, {proposition} perdió {points:.1f} puntos durante la simulación."
