# How a question names its proposition. The first pattern that matches wins: a `thing` is taken
# as it stands, and a `clause` is turned into a noun phrase.
patterns:
  - '\b(?:react|respond|reaction|response|feel|think|say|make|opinion|view|attitude|sentiment|stand|debate|backlash|mood)s?(?: \w+){0,2}? (?:to|about|of|on|towards?|over|against) (?:the (?:news|fact|announcement) that (?P<clause>.+)|(?P<thing>.+?)(?: (?:evolve|develop|change|shift|unfold|be|look like|go)\b(?: over .*| in .*| after .*)?|(?P<condition> (?:if|unless) .*))?)$'
  - '\b(?:impact|effect|consequence|fallout|risk|reception)s? (?:of|from) (?P<thing>.+?)(?: on .+| for .+| be)?$'
  - '\b(?:if|when|once|should|whether) (?P<thing>[^,]+?)(?P<negated> (?:(?:do|does|did|will) not|never|fails? to))? (?:(?:go(?:es)?|went) (?:ahead|through)|pass(?:es)?|proceeds?|happens?|(?:takes?|comes? into) (?:effect|force|place)|becomes? law)(?:,.*)?$'
  - '^(?:what )?(?:if|when|after|once|suppose|supposing) (?P<clause>[^,]+)'
  - '\b(?:if|when|after|once) (?P<clause>.+)$'
  - '^(?:\w+ ){0,2}(?:will|would|do|does|could|can|might) (?:\S+ ){1,5}?(?:(?:support|back|accept|welcome) or (?:oppose|reject)|support|back|accept|oppose|welcome|embrace|endorse|favou?r|reject|(?:get|rally|stand) behind|(?:go along|put up|agree) with|agree to|object to|approve(?: of)?|vote (?:for|against)|receive|see|view|judge|regard|take|tolerate|resist|trust|forgive|like) (?P<thing>.+)$'
  - '\b(?:who (?:supports?|backs?|opposes?)(?: (?:and|or) (?:who )?\w+)?|(?:support for|opposition to|for or against)) (?P<thing>.+?)(?: (?:grow|fall|hold|rise|change)\b.*)?$'
  - '^(?:how |what )?(?:will|would|does|could|might|is) (?P<thing>.+?) (?:be (?:received|seen|accepted|approved|popular|welcomed)|go down|affect|play out|land|succeed|pass|work|backfire|mean for|hurt|help|change|a good idea|a mistake|right|fair|justified|popular)\b'
  - '\b(?:should|ought|whether) (?P<clause>.+)$'
  - '^(?P<clause>(?:we|i|they) [^.]+)$'
  - '^(?P<thing>(?:the|an?|our|\S+ing|\S+''s) [^.]+)$'
trailers: '(?:,? or not|,? and (?:what|who|how|why|will)\b.*| on (?:social media|twitter|reddit)\b.*| online| (?:over|in|during|within) the (?:next|coming|first|following) .*)$'
vague: 'it|this|that|them|us|me|him|her|what|(?:the|this|these) (?:news|story|article|documents?|events?|situation)'
contractions: {}
spelled_out: {"won't": will not, "can't": can not, cannot: can not, "n't": " not", "'re ": " are "}
# A question that names what to choose between, one that asks for a choice, and what parts a list.
choices:
  - '^(?:who|which)\b[^:]*[:—–]\s*(?P<list>.+)$'
  - '\b(?:between|among|out of) (?P<list>.+?(?:,| and | or ).+?)(?:, (?:who|which)\b.*)?$'
  - '^(?:who|which)\b[^,]*, (?P<list>.+ or .+)$'
  - '\b(?:prefer|choose|pick|vote for|opt for|rather have) (?P<list>.+ (?:or|over) .+)$'
  - '\bprefer (?P<list>(?!to ).+ to (?:the|an?) .+)$'
  - '^(?:will|would|does|can) (?P<list>.+ or .+?) (?:win|prevail|come first|be (?:elected|chosen|preferred|more popular))\b'
  - '^should (?:we|i|they|the \w+) (?P<list>.+ or .+)$'
  - '^(?P<list>.+ (?:vs\.?|versus) [^:,]+)'
choosing: '\bprefer |^(?:who (?:will |would |is going to )?(?:wins?|be (?:elected|chosen)|come first)|which\b.*\b(?:prefer\w*|choose|chosen|pick|wins?|best|favou?r\w*|most (?:popular|support))\b)'
between_options: ',? (?:or|vs\.?|versus) |, and |[,;] '
between_two: ' (?:and|over|to(?= the| an? )) '
# A sentence of a document that sets out one of several lettered or numbered things.
labelled: '^(?:[-•*] )?(?P<label>(?P<kind>[A-Z][a-z]+) (?:[A-F]|[1-6]|[Oo]ne|[Tt]wo|[Tt]hree|[Ff]our))(?: (?:is|would be|would|will|means)|[:,]| [-–—]) (?P<what>.+?)\.?$'
open: '^(?:what (?:happens?|will happen|would happen|comes?)(?: (?:next|now|then|afterwards))?(?: in .*)?|what next|what (?:will|would|might) .+ do(?: next| now)?|how (?:will|does|would) .+ (?:end|unfold|turn out))$'
negation: '\b(?:(?:(?:do|does|did) )?(?:not|never|no longer)|(?:refus|fail|declin)(?:es?|s|ed)? to)\s+'
# A clause with one of these is denied in a way that cannot be mirrored, or names nothing.
unclear: '\b(?:nobody|no one|nothing|none|neither|few|hardly)\b|^(?:\S+ ){1,3}(?:it|this|that|them)$'
mentioned: '(?=\b(the(?: [\w-]+){1,4}))'
negated: "not {thing}"
# A thing that is named as the absence of another.
absence: ['^(?:not|no|without|never) (?P<thing>.+)$', '\b(?:not to|(?:refus|fail|declin)\w+ to) (?P<clause>.+)$']
# What may stand between a subject and its verb without changing what is done.
auxiliaries: '(?: (?:is|are|am|was|were|will|would|should|has|have|had|do|does|did|now|really|finally|(?:going|(?:decid|choos|agree|vote|plan|want|intend)\w*) to))*$'
subject: '(?:(?:the|an?|our|my|this|its|their) )?(?:(?!(?:the|an?|to|that|from|against|if|its|their)\b)\S+ ?){0,4}'
possessive: "{name}(?:'s|')"
# Where the object of a phrase may begin: “… the toll”, “… of tolls”.
objects: ['^\S+ing (?:(?:out|off|up|down|back|of) )?(?P<thing>.+)$', '^(?:\S+ ){1,4}?(?:of|on|to|against) (?P<thing>.+)$', '^the idea that (?:\S+ ){1,4}?(?P<thing>(?:the|its|their) .+)$', '^the idea that (?P<thing>.+?)(?: is| are| gets?)? \S+$']
reacting: "How will people react to {thing}?"
responding: '\b(?:should|if|better to|do we)\b.*?\b(?P<verb>apolog\w+|say sorry|rebut|deny|denies|(?:stays?|keeps?|remains?) (?:silent|quiet)|(?<=we )respond|respond(?= to the (?:crisis|alleg|crit|accus|leak|scandal)|$)|(?<=we )(?:say|do)$|issues? an? (?:statement|apology))\b(?: (?:for|over|about) (?P<matter>(?:the|this|our) [^,]+?)(?=,| or |$))?'
handling: "{party}'s handling of {matter}"
matter: the situation
idea: "the idea that {clause}"
before_a_noun: "(?:\\b(?:the|an?|its|their|our|this|new|of)|'s)$"
passive: '(?P<thing>.+?) (?:is|are|was|were|be|gets?)(?: to be)?'
introducing: '^(?:bringing in|introducing|adopting|imposing|passing|approving|implementing|enacting|announcing|going ahead with|rolling out|launching|proposing) (?=\S)'
# The form to use, then forms whose stems differ.
verbs: >
  abolishing accepting acquiring adding admitting adopting allowing announcing approving arresting
  axing banning
  blocking boycotting bringing/brought building/built buying/bought cancelling capping
  changing charging closing
  cutting delaying demolishing deporting dismissing doubling dropping enacting ending expanding
  expelling extending firing freezing/froze funding giving/gave going/goes/went granting
  grounding halting
  hiring implementing imposing increasing introducing investing joining keeping/kept launching
  laying/laid leaving/left legalising/legalizing lifting limiting lowering making/made mandating
  merging moving offering opening outsourcing passing paying/paid postponing privatising/privatizing
  proposing publishing raising recalling reducing refusing rejecting releasing relocating removing
  renaming reopening repealing replacing requiring resigning restricting returning reversing
  revoking rolling scrapping selling/sold shutting signing sacking starting stopping striking suing/sues
  suspending switching taking/took taxing withdrawing/withdrew
