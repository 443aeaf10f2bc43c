space: " "
clause_break: '[¿?;]|,? (?:y|pero|o) (?=(?:quién|quiénes|qué|por qué|cómo|cuándo|dónde|cuál)\b)'
angles:
  - "{topic}: apoya, respalda, celebra, defiende"
  - "{topic}: rechaza, critica, advierte, protesta"
actor: "{actor}: {topic}"
