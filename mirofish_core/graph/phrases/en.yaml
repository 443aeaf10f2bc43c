space: " "
clause_break: '[?;]|,? (?:and|but|or) (?=(?:who|what|why|how|when|where|which|will|would|does|did)\b)'
angles:
  - "{topic}: supports, backs, welcomes, defends"
  - "{topic}: opposes, criticises, warns, protests"
actor: "{actor}: {topic}"
sides: {support: for, neutral: undecided, oppose: against}
memory:
  frame: "Simulated, {platform}, hour {hour}: {what}"
  posted: "{who} wrote “{quote}” (likes: {likes:,}; replies: {replies:,})."
  answered: "{who} answered {whom}: “{quote}” (likes: {likes:,}; replies: {replies:,})."
  reposted: "{who} reposted {whom}."
  followed: "{who} followed {whom}."
  muted: "{who} muted {whom}."
  turned: "{who} changed stance on {proposition}, from {before} to {after}."
  gained: "among {who}, {proposition} gained {points:.1f} points over the run."
  lost: "among {who}, {proposition} lost {points:.1f} points over the run."
