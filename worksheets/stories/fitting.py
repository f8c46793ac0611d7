from threading import Event
from worksheets.models.interface import LanguageModel
from worksheets.stories.lookup import Known
from worksheets.stories.profile import Profile


def fit_interest(interest: str, known: Known | None, model: LanguageModel, *, note: str, stop: Event | None) -> Profile:
    if known:
        return Profile(interest=interest, topic=known.topic, family=known.family, source="family")
    return Profile(interest=interest, topic=interest, family="everyday", source="generic")
