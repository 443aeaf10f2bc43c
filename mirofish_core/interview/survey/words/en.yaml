# Patterns ignore letter case and white space; a space to match is written \s.
sides: [Support, Undecided, Oppose]
yes_or_no: ["Yes", Not sure, "No"]
degrees: [Strongly support, Somewhat support, Undecided, Somewhat oppose, Strongly oppose]
example: "Do you support {proposition}?"
range: '\b(\d{1,3})\s*(?:to|-|–)\s*(\d{1,3})\b'
open_question: '^\W*(?:what|which|who|whom|why|when|where|how)\b'
asks_for_side: >-
  \b(?:support|favou?r|for|approve)(?:\s\w+)?\sor\s(?:oppose|against|disapprove)\b
  | \bwhat\sdo\syou\s(?:think|make)\b | \bhow\sdo\syou\s(?:feel|view|see|rate)\b
  | \bwhere\sdo\syou\sstand\b | \byour\s(?:opinion|view|position|stance|attitude)\b
  | \bhow\s(?:much|strongly|far)\sdo\syou\s(?:support|oppose|favou?r|approve)\b
  | \bhow\s(?:will|would)\syou\svote\b | \bwhich\sside\b

changed: >-
  \b(?:changed?|shift(?:ed)?|switch(?:ed)?)\s(?:your\s)?(?:mind|opinion|view|position|sides?)\b
  | \b(?:mind|opinion|view|position)\s(?:changed?|shift(?:ed)?)\b
posted: '\b(?:did|have)\syou\s(?:ever\s)?(?:post|comment|tweet|writ|repl)\w*'
shared: '\b(?:did|have)\syou\s(?:ever\s)?(?:shar|repost|retweet)\w*'
liked: '\b(?:did|have)\syou\s(?:ever\s)?(?:upvot\w*|liked?\s(?:any|a)\s?(?:thing|posts?))'

unsure: >-
  \b(?:neither\s\w+\snor\s\w+|not\ssure|don't\sknow|do\snot\sknow|no\s(?:opinion|view)|can't\ssay
  |unsure|undecided|neutral|neither|maybe|abstain|on\sthe\sfence)\b
filler_phrases: '\b(?:would\syou\s(?:say|like\sto\ssee)|right\snow|to\swhat\sextent|reason\sfor)\b'
dissent: '^\W*no(?=,|\W*$)|\b(?:disagree|false|unlikely)\b'
assent: '\b(?:yes|agree|true)\b'
negation: "\\b(?:no|not|never|\\w+n't)\\b"
negative: >-
  \b(?:oppos\w+|against|disapprov\w+|dislike|object|reject\w*|bad|wrong|unfair|unjust\w*|mistake
  |unacceptable|unreasonable|unhappy|angry|dissatisfied|negative(?:ly)?|unfavou?rabl[ey]|poor)\b
reversal: >-
  \b(?:scrap|cancel|abolish|repeal|revers|withdraw|drop|stop|block|abandon|overturn|halt)\w*
positive: >-
  \b(?:support\w*|favou?r\w*|approv\w+|back(?:ing)?|like|welcome|accept\w*|good|right|fair|justified
  |reasonable|appropriate|correct|happy|satisfied|positive(?:ly)?|go\sahead|introduced|adopted|kept
  |(?:vote|you)\sfor|^for(?=\W*$)|for(?=\sor\b))\b
strong: '\b(?:strongly|very|completely|totally|definitely|firmly|fully|extremely)\b'
mild: '\b(?:somewhat|slightly|mildly|probably|tend|lean\w*|fairly|mostly|rather)\b'
# Small words that make it another question: about other people, times or conditions.
qualifier: >-
  \b(?:he|she|they|them|their|his|her|who|why|when|before|after|if|until|only|but|more|most|than
  |again|other|some|too|few)\b
filler: >-
  \b(?:think|make|feel|believe|consider|view|see|opinion|position|stance|stand|attitude|towards?
  |side|vote|rate|scale|likely|overall|personally|general(?:ly)?|currently|today|idea|thing|plan
  |proposal|proposed|policy|decision|new|anything|posts?|online|since|start|debate|following
  |statement|still)\b
