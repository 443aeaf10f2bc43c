sides: [Support, Undecided, Oppose]
yes_or_no: ["Yes", Not sure, "No"]
degrees: [Strongly support, Somewhat support, Undecided, Somewhat oppose, Strongly oppose]
offered:
  support: "Do you support {option}?"
  prefer: Which do you prefer?
  changed: Did you change your mind?
  posted: Did you post anything?
  shared: Did you share any posts?
  liked: Did you like any posts?

# These settle the answers where none are given.
# Patterns ignore letter case and white space; a space to match is written \s.
range: '(?:\bon\sa\sscale\s)?(?:\b(?:from|of)\s)?\b(\d{1,3})\s*(?:to|-|–)\s*(\d{1,3})\b'
open_question: '^\W*(?:what|which|who|whom|why|when|where|how)\b'
asks_for_side: >-
  \b(?:support|favou?r|for|approve)(?:\s\w+)?\sor\s(?:oppose|against|disapprove)\b
  | \bwhat\sdo\syou\s(?:think|make)\b | \bhow\sdo\syou\s(?:feel|view|see|rate)\b
  | \bwhere\sdo\syou\sstand\b | \byour\s(?:opinion|view|position|stance|attitude)\b
  | \bhow\s(?:much|strongly|far)\sdo\syou\s(?:support|oppose|favou?r|approve)\b
  | \bhow\s(?:will|would)\syou\svote\b | \bwhich\sside\b

# The words that the steps of ordinary scales are made of.
unsure: >-
  \b(?:neither\s[\w\s]+\snor\s\w+|not\ssure|don't\sknow|do\snot\sknow|no\s(?:opinion|view)|can't\ssay
  |unsure|undecided|neutral|neither|maybe|abstain|none(?:\sof\sthese)?)\b
dissent: '^\W*no(?=,|\W*$)|\b(?:disagree|false)\b'
assent: '\b(?:yes|agree|true)\b'
negation: "\\b(?:not|do\\snot|don't)\\b"
negative: >-
  \b(?:oppos\w+|against|disapprov\w+|dislike|bad|poor|wrong|unfair|unacceptable|unhappy|dissatisfied
  |negative|unfavou?rable)\b
positive: >-
  \b(?:support\w*|favou?r\w*|approv\w+|like|acceptable|good|right|happy|satisfied|positive
  |^for(?=\W*$))\b
strong: '\b(?:strongly|very|completely|totally|definitely|firmly|fully|extremely)\b'
mild: '\b(?:somewhat|slightly|mildly|moderately|probably|tend|lean\w*|fairly|mostly|rather)\b'

# Wordings that the matcher learns from. X is the proposition or an option, and is read as
# `stand_in`, and `filler` is left out. `head` is the place of the noun among the words that follow an article.
filler: >-
  \b(?:personally|overall|in\sgeneral|generally|currently|would\syou\ssay(?:\sthat)?)\b
  | \b(?:the\s)?(?:new|proposed)\s(?=\x00)
stand_in: the plan
articles: [the, a, an, this]
head: -1
questions:
  support: >
    Do you support X? | Do you support it? | Do you still support X? | Are you in favour of X? |
    Are you in favor of it? | Do you favor X? | Do you back X? | Do you approve of X? |
    Do you agree with X? | Do you agree or disagree with X? | Is X a good idea? | Is it a good thing? |
    Do you think X is a good idea? | Should X go ahead? | Should they go ahead with X? |
    Should X be introduced? | Should the city bring in X? | Should the government adopt X? |
    Should the council introduce X? | Should the company go ahead with X? | Would you vote for X? |
    Will you vote for X? | Are you for X? | Do you like X? | Are you happy with X? |
    Are you satisfied with X? | How satisfied are you with X? | Is X right? | Is X justified? |
    Is X acceptable? | How much do you support X? | How strongly do you support X? |
    To what extent do you support X? | Would you welcome X? | I support X. | X is a good idea. |
    Would you support X? | Do you want X? | Overall, do you support this proposal? |
    Was X the right decision? | Do you think X should go ahead? |
    Is X a good policy? | How far do you support X? | Should we adopt X? | Should X be brought in?
  oppose: >
    Do you oppose X? | Do you oppose it? | Are you against X? | Are you against it? |
    Are you opposed to X? | Do you disapprove of X? | Do you disagree with X? | Do you object to X? |
    Is X a bad idea? | Do you think X is a mistake? | Is X wrong? | Should X be scrapped? |
    Should it be dropped? | Should X be cancelled? | Should X be stopped? | Should X be reversed? |
    Should the city scrap X? | Would you vote against X? | How much do you oppose X? |
    How strongly do you oppose X? | I oppose X. | X is a bad idea. | Are you unhappy with X? |
    Should X be abolished? | Should the government drop X? | Do you think X should be stopped?
  side: >
    Do you support or oppose X? | Do you favour or oppose it? | Are you for or against X? |
    Do you approve or disapprove of X? | What do you think of X? | What do you think about it? |
    How do you feel about X? | How do you feel about it? | Where do you stand on X? |
    What is your opinion of X? | What is your view of X? | What's your position on X? |
    How do you rate X? | How would you rate X? | Rate X | How would you vote on X? |
    To what extent do you support or oppose X? | Is X a good or a bad idea? |
    Do you have a favourable or unfavourable view of X? | Would you support or oppose X?
  prefer: >
    Which do you prefer? | Which option do you prefer? | Which of these plans do you prefer? |
    Who would you vote for? | Who will you vote for? | Which candidate would you vote for today? |
    Which would you choose? | Which one do you support? | Who do you support? | Who do you prefer? |
    Which is your first choice? | Which do you like best? | Which is the best option? |
    How would you vote? | Do you prefer X or X? | Which do you prefer: X, X or X? |
    If the election were today, who would you vote for? | Would you vote for X or X?
  changed: >
    Did you change your mind? | Have you changed your mind? | Did you change your mind about X? |
    Has your opinion changed? | Has your view of X changed? | Did your opinion of it change? |
    Have you switched sides? | Did you change sides? | Did the debate change your mind? |
    Have you changed your position on X?
  posted: >
    Did you post anything? | Did you post anything about X? | Have you posted about it? |
    Did you post about X? | Did you comment on X? | Have you written anything about X online? |
    Did you tweet about it? | Did you write a post? | Did you reply to any posts?
  shared: >
    Did you share any posts? | Did you share anything about X? | Have you shared a post about it? |
    Did you repost anything? | Did you retweet anything about X? | Have you reposted any posts?
  liked: >
    Did you like any posts? | Did you like any posts about X? | Have you liked a post about it? |
    Did you upvote anything? | Have you upvoted any posts about X? | Have you liked any posts?
  other: >
    Will X be scrapped? | Will X go ahead? | Will it be introduced? | Do you think X will be stopped? |
    Was X cancelled? | Has X changed? | Is X good for you? | Is X bad for the city? |
    Is it good for the company? | Do they support X? | Does the council support X? |
    Do you think the government supports X? | Do you support the council? |
    Do you approve of the government? | Are you happy with the company? | Do you like the city? |
    Did you support X? | Were you against X? | Did you post against X? | Did you vote for X? |
    Would you change your mind? | Will you post about X? | Would you share X? | Will you vote? |
    Should X be changed? | Would you change X? | What would change your mind? |
    Who do you think will be the best? | Who is against X? | Who will vote for X? |
    What do you like about X? | What is wrong with X? | What is the best thing about X? |
    What do you think of the debate? | Do you have an opinion of X? | Do you think about X? |
    Do you support a vote on X? | Should the city vote on X? | Do you want a debate about X? |
    Do you support the decision to scrap X? | Are you against the decision to scrap X? |
    Would you support X if it were changed? | Do you agree with the posts about X?
