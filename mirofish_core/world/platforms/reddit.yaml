actions:
  - CREATE_POST
  - CREATE_COMMENT
  - LIKE_POST
  - DISLIKE_POST
  - LIKE_COMMENT
  - DISLIKE_COMMENT
  - SEARCH_POSTS
  - SEARCH_USER
  - TREND
  - REFRESH
  - FOLLOW
  - MUTE
  - DO_NOTHING

rules:
  order: {type: rhythm}
  describer: {type: hot}
  selector: {type: valid}
  updater: {type: anchored}
  visibility: {type: forum}

# docs/validation.md says which of these are fitted and which are assumed.
habits:
  visits: 0.14
  like: 0.17
  dislike: 0.05
  reply: 0.025
  post: 0.004
  follow: 0.001
  mute: 0.001
  answer: 0.25
  onward: 0.25
  spark_spread: 0.67
  herding: 0.2
  traction: 6
  delay: 30
  pace_spread: 1.0
