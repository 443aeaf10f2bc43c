# How a question names its proposition. The first pattern that matches wins: a `thing` is taken
# as it stands, and a `clause` is turned into a noun phrase.
patterns:
  - '\b(?:react|respond|reaction|response|feel|think|say|make|opinion|view|attitude|sentiment|stand|debate|backlash|mood)s?(?: \w+){0,2}? (?:to|about|of|on|towards?|over|against) (?:the (?:news|fact|announcement) that (?P<clause>.+)|(?P<thing>.+?)(?: (?:evolve|develop|change|shift|unfold|be|look like|go)\b(?: over .*| in .*| after .*)?| if .*)?)$'
  - '\b(?:impact|effect|consequence|fallout|risk|reception)s? (?:of|from) (?P<thing>.+?)(?: on .+| for .+| be)?$'
  - '\b(?:if|when|once|should|whether) (?P<thing>[^,]+?) (?:(?:go(?:es)?|went) (?:ahead|through)|pass(?:es)?|proceeds?|happens?|(?:takes?|comes? into) (?:effect|force|place)|becomes? law)(?:,.*)?$'
  - '^(?:what )?(?:if|when|after|once|suppose|supposing) (?P<clause>[^,]+)'
  - '\b(?:if|when|after|once) (?P<clause>.+)$'
  - '^(?:\w+ ){0,2}(?:will|would|do|does|could|can|might) (?:\S+ ){1,5}?(?:support|back|accept|oppose|welcome|embrace|endorse|favou?r|reject|(?:get|rally|stand) behind|(?:go along|put up|agree) with|agree to|object to|approve(?: of)?|vote (?:for|against)|receive|see|view|judge|regard|take|tolerate|resist|trust|forgive|like) (?P<thing>.+)$'
  - '\b(?:who (?:supports?|backs?|opposes?)(?: (?:and|or) (?:who )?\w+)?|(?:support for|opposition to|for or against)) (?P<thing>.+?)(?: (?:grow|fall|hold|rise|change)\b.*)?$'
  - '^(?:how |what )?(?:will|would|does|could|might|is) (?P<thing>.+?) (?:be (?:received|seen|accepted|approved|popular|welcomed)|go down|affect|play out|land|succeed|pass|work|backfire|mean for|hurt|help|change|a good idea|a mistake|right|fair|justified|popular)\b'
  - '\b(?:should|ought|whether) (?P<clause>.+)$'
  - '^(?!(?:how|what|who|why|when|where|which|will|would|is|are|do|does|can|could|tell|predict|simulate|show|analy[sz]e)\b)(?P<thing>[^.]+)$'
trailers: '(?:,? and (?:what|who|how|why|will)\b.*| on (?:social media|twitter|reddit)\b.*| online| (?:over|in|during|within) the (?:next|coming|first|following) .*)$'
vague: 'it|this|that|them|us|(?:the|this|these) (?:news|story|article|documents?|events?|situation)'
contractions: {}
responding: '\b(?:should|if|better to|do we)\b.*?\b(?P<verb>apolog\w+|say sorry|rebut|deny|denies|(?:stays?|keeps?|remains?) (?:silent|quiet)|(?<=we )respond|respond(?= to the (?:crisis|alleg|crit|accus|leak|scandal)|$)|(?<=we )(?:say|do)$|issues? an? (?:statement|apology))\b(?: (?:for|over|about) (?P<matter>(?:the|this|our) [^,]+?)(?=,| or |$))?'
handling: "{party}'s handling of {matter}"
matter: the situation
position: "{party}'s position"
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
general_public: General public
