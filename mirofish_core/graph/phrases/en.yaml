space: " "
clause_break: '[?;]|,? (?:and|but|or) (?=(?:who|what|why|how|when|where|which|will|would|does|did)\b)'
angles:
  - "{topic}: supports, backs, welcomes, defends"
  - "{topic}: opposes, criticises, warns, protests"
actor: "{actor}: {topic}"
