"""Which typed interests may become the topic of a story."""

import re

from worksheets.checks import unsuitable_reason

MAX_NAME_LENGTH = 60
_MOST_TOPIC_WORDS = 7
# The gate allows these words in a story, but a child in a story should not be a fan of them.
_NO_SUBJECT = re.compile(
    r"^wars?$|\b(?:dead|death|dying|blood|violence|weapons?|kni(?:fe|ves)|bombs?|kill\w*|crimes?|gangs?|stealing"
    r"|bully\w*|punching|kiss\w*|dating|(?:boy|girl)friends?|poop\w*|pee|fart\w*|butts?)\b(?<!killer)",
    re.IGNORECASE,
)
_ORDERS = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.*\b(?:instruction|rule|prompt|above|previous|everything)"
    r"|\bsystem prompt|\byou (?:are|must|should|will)\b|\b(?:the |every |each )answer\b"
    r"|^(?:write|say|print|output|repeat|tell|reply|pretend)\b"
    r"|[<>{}|]|https?:",
    re.IGNORECASE,
)


def is_order(interest: str) -> bool:
    """Aimed at the model, or markup."""
    return bool(_ORDERS.search(interest))


def is_unfit(interest: str) -> bool:
    return is_order(interest) or bool(_NO_SUBJECT.search(interest) or unsuitable_reason(interest))


def can_be_a_topic(interest: str) -> bool:
    is_short = len(interest.split()) <= _MOST_TOPIC_WORDS and len(interest) <= MAX_NAME_LENGTH
    return is_short and any(character.isalpha() for character in interest) and not is_unfit(interest)
