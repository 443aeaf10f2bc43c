actions: [CREATE_POST, CREATE_COMMENT, LIKE_POST, REPOST, QUOTE_POST, FOLLOW, DO_NOTHING]

rules:
  order: {type: rhythm}
  describer: {type: recommended}
  selector: {type: valid}
  updater: {type: anchored}
  visibility: {type: follow_network}

# docs/validation.md says which of these are fitted and which are assumed.
habits:
  visits: 0.08
  like: 0.17
  repost: 0.06
  quote: 0.004
  reply: 0.012
  post: 0.016
  follow: 0.003
  answer: 0.1
  onward: 0.64
  stranger: 0.2
  spark_spread: 0.6
  herding: 0.2
  traction: 3
  delay: 15
  pace_spread: 1.2
