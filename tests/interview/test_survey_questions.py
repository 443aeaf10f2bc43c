"""Offline surveys on ordinary wordings, model-written, most of them unlike its examples."""

import pytest

from mirofish_core.interview.survey.meaning import meaning_of
from mirofish_core.pipeline.audience import local_readers
from tests.support.worlds import sample_world

QUESTIONS = {
    "support": """
        Do you personally support the congestion charge? | Are you in favour of the new charge? |
        Do you think the council should go ahead with the charge? | Do you back it? |
        Would you say you support the charge? | Should the congestion charge be brought in? |
        Do you think the charge is a good thing? | Is the congestion charge a good policy? |
        Do you approve of the proposed congestion charge? | Are you happy with the plan? |
        Would you vote in favour of the charge? | Should we have the charge? |
        How far do you agree with the congestion charge? | Is the charge the right thing to do?""",
    "oppose": """
        Are you against the new congestion charge? | Should the council drop the charge? |
        Do you think the charge should be scrapped? | Is the charge a mistake? |
        Should the congestion charge be abolished? | Do you oppose the proposal?""",
    "side": """
        Overall, do you support or oppose the congestion charge? | What's your view on the charge? |
        In general, how do you feel about the charge? | What is your position on the plan? |
        Are you in favour of or against the charge? | How would you rate the proposal?""",
    "changed": "Have you changed your opinion of the charge? | Did your view change?",
    "posted": "Have you posted anything about the charge? | Did you comment online?",
    None: """
        Will the charge be scrapped? | Is it bad for the poor? | Is the charge too high? |
        Do you approve of the police's handling? | Would you pay the charge? | Do you own a car? |
        Will you drive less? | Do you trust the mayor? | Do you think the charge will go ahead? |
        Is the charge good for the city? | Do you support the mayor? |
        Have you heard of the charge? |
        Do you think the government is right? | Would you vote for the council? |
        Will the charge change anything? | Should the charge be higher? | Do you like buses? |
        Do you think they are happy with the charge? | Did you like the charge? |
        Would you support scrapping the charge? | Do you oppose the decision to drop the charge? |
        Is the council against the charge? | Should there be a vote on the charge? |
        Do you agree with the council? | Would you post about the charge? | Are you happy? |
        Do you think the city will be happy with it? | Is the charge fair to drivers? |
        Do you want the charge stopped or changed? |
        Would you still support it if the council changed it?""",
}


@pytest.mark.local_models
def test_most_answerable_questions_are_answered_and_hardly_any_other(kit):
    world, (_, embedder) = sample_world(), local_readers(kit)
    read = [
        (question.strip(), kind, meaning and meaning.kind)
        for kind, questions in QUESTIONS.items()
        for question in questions.split("|")
        for meaning in [meaning_of(question.strip(), world, embedder)]
    ]
    wrong = [(question, found) for question, kind, found in read if found not in (kind, None)]
    missed = [question for question, kind, found in read if kind and not found]
    print(wrong, missed)
    assert len(wrong) <= 1
    assert len(missed) <= 10
