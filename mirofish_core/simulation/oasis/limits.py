"""What a user must know before choosing the OASIS engine."""

OPINION_LABEL = "the voiced agents, read from their posts"
LIMITS = (
    "OASIS has no crowd. Its opinion shares count the voiced agents alone, each by the stance of "
    "what it has posted, or by its starting stance until it posts.",
    "OASIS ignores these settings: crowd size, openness, influence, reply delays, hot topics, feed "
    "weights, echo chamber, viral threshold, rule components, the story's size and developments. "
    "Every event is a plain post, an agent takes at most one turn a round, and Twitter recommends "
    "posts at random.",
    "An OASIS run cannot be repeated exactly, resumed, branched or compared.",
)
ONE_OPTION_ONLY = (
    "OASIS can only measure for and against, so it cannot play a choice or an open question. "
    "Use the native engine."
)
NO_RESUME = (
    "An OASIS run cannot be resumed: OASIS keeps its agents' memories only while it runs. "
    "The rounds that it finished can still be read. Start a new run to go further."
)
NO_BRANCH = (
    "An OASIS run cannot be branched: OASIS never plays the same way twice, so the hours before "
    "the branch would differ. Use the native engine."
)
NO_MODEL = (
    "The OASIS engine needs a language model, and Python 3.10 or 3.11 for its own environment. "
    "Set a model in Settings (LLM_MODEL_NAME), or use the native engine."
)
AT_THE_CAP = (
    "OASIS was stopped at the project's spending cap, and cannot be resumed. The rounds that it "
    "finished can be read. Raise the cap in Settings (LLM_TOKEN_CAP, LLM_MONEY_CAP), then start a "
    "new run."
)
