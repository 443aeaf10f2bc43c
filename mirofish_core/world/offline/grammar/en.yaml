# Noun phrases.
names_a_stake: 0.62  # The cosine, which runs higher with the multilingual model.
article: '^(?:the|an?) '
determiners: "the a an its their his her our my your 's ’s this these"
definite: {the: the, a: a, an: an, this: the, these: the, "'s": the, "’s": the, its: the}
a_people: '[A-Z][a-z]+(?:ms|ns|ts)'
# Phrases that name a person, a time or nothing in particular, and so are nobody's concern.
vague: >-
  \b(?:incident|situation|issue|matter|factor|manner|case|fact|idea|plan|scheme|move|decision|proposal|report|story|news|event|response|reaction|amount|number|result|member|group|name|chair|director|president|chief|leader|spokes\w+|executive|reporter|specialist|economist|historian|professor|steward|operator|supplier|company|firm|council|city|town|country|boy|girl|son|father|mother|family|youth|user|poster|author|guest|account|website|site|section|paragraph|figure|document|page|statement|interview|letter|email|vote|application|announcement|support|attention|guard|shop|student|limit)s?$|^(?:(?:the|an?|their) )?\w+(?:[^b]er|[^o]or|ist|ent|ant)s?$(?<!water)|^an? \w+$
of: of
prepositions: of about for on in with from over against without by into including and or
after_verbs: the a an its their his her our my your it them him us me this these those up out down off
verb_ending: '\w\w[^e]ed$'
not_a_head: '(?:[^e]ed|[^i]ly|ful|ous|ive|able|ible|ic|ical|ial|less|[^r]est|ern)$'
capital_noun: '(?:phobia|ism)$'
not_nouns: >
  one two three four five six seven eight nine ten eleven twelve eighteen twenty thirty forty fifty
  hundred hundreds thousand thousands million millions billion percent cent half quarter third fifth
  first second last next new many several every another less least fewer enough whole much lot
  day days week weeks month months year years hour hours minute minutes morning today yesterday
  tomorrow ago already still even never always often usually nearly almost simply barely really
  far well long back away around across along outside inside behind near ahead since unless although
  despite without like according including something nothing anything everything everyone everybody
  nobody anyone someone thing things way ways part kind side people person time times worse better
  good bad wrong right able likely sure clear angry sorry free empty alone safe open hardest currently
verbs: >
  accept accuse add admit affect agree allow announce appear apply approve argue arrive ask avoid
  become became begin began believe break broke broken bring brought build built buy bought call
  carry cause choose close come came complain consider continue cover create cut decide defend deny
  depend describe deserve destroy do drive drove earn encourage ensure expect explain face fail fall
  fell fallen fear feel felt find found finish force forget forgotten get got give gave given go
  gone went grow grew grown happen hear heard help hide hit hold held hope hurt improve include
  involve join justify keep kept kill know knew known lead led learn leave left let lose lost make
  made mean meant meet met need offer operate oppose pay paid prevent produce promise propose protect
  provide publish put raise reach receive recover reduce refuse reject remain remove replace
  represent require reverse rise rose risen run ran save see saw seen seek seem sell sold send sent
  serve set shut show shown sit speak spoke spend spent stand start stay stop suffer suggest take
  took taken tell told think thought threaten trust try turn understand urge use wait walk want warn
  welcome win won worry write wrote written

# Making a sentence stand alone.
full_stop: "."
shortest: 5
connectives: "^(?:that(?= (?:the|an?|it|he|she|they|there|[A-Z])\\b)|and|but|so(?! far| many| much| long)|yet|also|however|instead|meanwhile|moreover|furthermore|in addition|therefore|thus|still|then|for example|as a result|at that time|yesterday|additionally|accordingly|finally|because of this)\\b,? | too(?=\\.$)|(?:(?<=have)|(?<=has)) also\\b"
the_company: '\b[Tt]he (?:company|firm|airline|bank)\b'
conjunctions: and but because that when if
before_a_name: "(?:(?:On|In|Last|Yesterday|Today)\\b[\\w ]{0,20}?,? )?(?:[Tt]he )?"
# A pronoun, and what must come before it in the sentence.
antecedents:
  '\bits\b': '^(?!\w+s )[A-Z]|\b(?:[Tt]he|[Aa]n?) | [A-Z]'
  '\b(?:they|them|their)\b': '\b\w{2,}[^su\W]s\b(?<!was)(?<!has)|people|children|staff|police|men\b| and |every|any|nobody|[a-z] [A-Z]|\b[Yy]ou'
  '\b(?:he|him|his|she|her)\b': '^(?!(?:The|We|An?|In|On|My|Our) )[A-Z]\w| [A-Z][a-z]|\b(?:boy|girl|man|woman|child|student|son|daughter|mother|father|worker|driver|mayor)'
# Reported speech, as it would have been spoken.
direct_speech:
  ',? and declined to .*': ""
  ' and that (?!is|was)': " and "
  '\b(I|[Ww]e) (?:felt|believed|thought)\b': '\1 believe'
  '\b(I|[Ww]e) had (?=\w+(?:ed|ne|en)\b)': '\1 have '
  '^(I|[Ww]e) would (?!have|like|rather)': '\1 will '
  '^(I|[Ww]e) also ': '\1 '
dangling: "\\b(?:the other side|(?:in|at) that time|done the same|those (?:fears|claims)|such an? |this (?:issue|matter|section|paragraph)|as follows|(?:above|below)[.,])|^(?:(?:he|she|they|his|her|their|its|such|these|those|both|others?|neither|one of them|among those|the (?:same|former|latter|other|rest|poster|post))\\b|(?:this|that|it)\\b(?!(?:'s|’s| is| was| would be) (?:not |very |only |simply )?(?:\\w+ ){1,2}(?:to|that|for)\\b| (?:year|week|month|city|town|country)\\b))"
stand_in: "^(?:it|this|that)(?= (?:would|will|could|can|should|must|is|was|has|had)\\b)"
first_person: "\\b(?:I|[Mm]y|me|[Ww]e|[Oo]ur|us|[Yy]ou|[Yy]our)\\b"
aside: \b(?:who|which|that) (\w+ \w+)
reporting: "\\b(?:said|says|told|tweeted|wrote|added|noted|according to|reportedly|allegedly)\\b"
speech_cut: ",? (?:and|but) (?:also )?(?:said|says|added|argued|warned|pointed out|told|wrote|insisted|noted)\\b.*"
person:
  subject: I
  pronouns: {he: I, she: I, him: me, his: my, her: my, himself: myself, herself: myself}
  agreement: {is: am, has: have, does: do, was: was, are: am, were: was}
  others: boy girl man woman child student pupil driver worker teacher mayor minister son daughter mother father wife husband patient nurse doctor officer president chief
organization:
  subject: we
  pronouns: {it: we, its: our, itself: ourselves}
  agreement: {is: are, has: have, does: do, was: were}
  others: company council city university government firm agency school board union paper country state
# Reports of an opinion, as its holder would put them.
opinions:
  welcomed: welcome
  backed: back
  supported: support
  endorsed: endorse
  opposed: oppose
  rejected: reject
  condemned: condemn
  criticised: criticise
  criticized: criticize
  praised: praise
  applauded: applaud
  defended: stand by
  denied: deny
  accused: accuse
  urged: urge
  demanded: demand
  advised: advise
  promised: promise
  feared: fear
  dismissed: reject
verdict: "^(?:called|calls|described|describes|branded|dubbed) (?P<thing>(?:the|this) (?:[\\w-]+ ){0,2}?[\\w-]+|it) (?:as )?(?P<verdict>(?:an?|long|too|the) .+|[“\"].+|\\w+(?: and \\w+)?[.,]?$)"

roles:
  media: "journalist|reporter|correspondent|editor|columnist|blogger|media|news|broadcast|press outlet|publication"
  expert: "expert|professor|academic|research|scien|economist|analyst|doctor|physician|specialist|historian|engineer|lawyer|think ?tank|\\bdr\\b"
  institution: "official|executive|spokes|politician|mayor|minister|president|provost|chancellor|regulator|councill?or|senator|governor|director"
