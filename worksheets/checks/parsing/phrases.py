"""Rewrites the math that a sentence says in words as signs, and drops the labels between them.

It works on a skeleton (see marking.py). Besides the usual signs it writes `~` for a verb such as "is", which
only sometimes means equals, and `®` for "remainder".
"""

import re

from worksheets.checks.parsing.marking import Marked, Q
from worksheets.checks.parsing.rewrites import Rewrites

# A label such as "red apples in the basket" has none of the words that start a new clause.
_CLAUSE = (
    "is|are|was|were|be|so|and|or|but|then|we|you|he|she|they"
    "|it|that|which|because|since|if|when|to|by|from|has|have"
    "|had|gives?|gets?|makes?|equals?|means|plus|minus|times|divided|multiplied|remainder|with|than|will|x"
    "|lengths?|widths?"
)
_WORD = rf"(?!(?:{_CLAUSE})\b)(?:[^\W\d_][^\W\d_'-]*['-]?[^\W\d_]+'?|a(?= [a-z]{{2}}))\b"
_LABEL = rf"(?: {_WORD}){{0,5}}"
_THE = r"(?:the |those |these |her |his |their |another |the remaining |the other )?"
_IS = (
    r"(?:is equal to|are equal to|is the same as|are the same as"
    r"|is equivalent to|equals?|is|are|was|makes?|leaves"
    r"|gives(?: us| you)?|comes to|(?:simplifies|reduces|can be "
    r"(?:simplified|reduced)) to|becomes|will be|would be)"
)
_GIVES = (
    rf",? (?:(?:which |that |this )?(?:{_IS}|(?:brings|takes) us to)"
    rf"|to (?:get|make)|(?:and )?(?:we|you) (?:get|have)|=)"
)
_ABOUT = r"(?:about|approximately|roughly|around|nearly|almost)"
_TERM = rf"{_THE}({Q}){_LABEL}"
_RESULT = rf"{_GIVES} (?={Q}(?! ?[-+×*÷/=x] )|{_ABOUT} )"

# One sign for × and one for a blank, and no rate ("/hour"), square unit or aside in the way of a calculation.
_TIDYING = Rewrites(
    (r"\*", "×"),
    (r"□|☐|_{2,}", "?"),
    (rf"(?<={Q})-(?=[a-z]{{2}})", " "),
    (rf"(?<={Q})\.(?= [-+×÷/=x] )", ""),
    (rf"(?:(?<={Q})|(?<=[a-z]{{2}}))/[a-z]{{2,}}", ""),
    (rf"(?<={Q}) (?:sq\b\.?|square|cubic) [a-z]+", " units"),
    (r"(?<=[^-+×÷/=(]) \((?![^()]*(?:remainder|left|round|approx))[a-z][a-z' ,]{2,60}\)", ""),
)
_REMAINDERS = Rewrites(
    (
        rf"({Q}){_LABEL},? ?\(?(?:(?:with|and) )?(?:an? |the )?"
        rf"(?:remainder(?: of| is| =|:)?|rem\.?|r\.?) ?({Q})",
        r"\1®\2",
    ),
    (
        rf"({Q}){_LABEL},? \(?(?:with|and|plus|leaving)(?: there are)? ({Q}){_LABEL}"
        rf"(?: are| is)? (?:left|leftover|remaining|extra|to spare|as (?:a|the) remainder)\b",
        r"\1®\2",
    ),
)
_VERBS = Rewrites(
    (rf"\b(?:add|adding|the sum of|the total of) {_TERM} (?:and|to) {_TERM}{_RESULT}", r"; \1 + \2 ~ "),
    (rf"\b(?:subtract|subtracting|take|taking)(?: away)? {_TERM} from {_TERM}{_RESULT}", r"; \2 - \1 ~ "),
    (rf"\b(?:multiply|multiplying|the product of) {_TERM} (?:by|and) {_TERM}{_RESULT}", r"; \1 × \2 ~ "),
    (rf"\b(?:divide|dividing|the quotient of) {_TERM} (?:by|and) {_TERM}{_RESULT}", r"; \1 ÷ \2 ~ "),
    (rf"({Q}) goes into ({Q}),? (?:exactly )?({Q}) times", r"; \2 ÷ \1 ~ \3"),
    (rf"\b(?:twice|double|doubling) ({Q}){_LABEL}{_RESULT}", r"; \1 + \1 ~ "),
    (rf"({Q}) (?:more than|after|later than|past) ({Q}){_RESULT}", r"; \2 + \1 ~ "),
    (rf"({Q}) (?:less than|fewer than|before|earlier than) ({Q}){_RESULT}", r"; \2 - \1 ~ "),
    (rf"({Q}) (?:equal )?(?:groups|rows|sets) of (?={Q})", r"\1 × "),
    (rf" (?:plus|added to) (?={_THE}[(]?{Q})", " + "),
    (rf" (?:minus|take away) (?={_THE}[(]?{Q})", " - "),
    (rf" (?:times|multiplied by) (?=[(]?{Q})", " × "),
    (rf" (?:divided by|shared (?:equally )?(?:by|among)) (?=[(]?{Q})", " ÷ "),
)
_SIGNS = Rewrites(
    (
        rf"(?:(?<={Q})|(?<=\))) ?x ?(?={Q}|\()|(?<={Q}|[a-z)]) x (?={Q}|\(|[a-z]\b|length|width|height|side)",
        " × ",
    ),
    (rf"(?:= ?|{_IS} ){_ABOUT} (?={Q})|~ ?{_ABOUT} ", "≈ "),
    (rf"({Q}){_LABEL}(?= ?[-+×÷/=≈] ?(?:{_THE}|[a-z]+'s )[(-]?{Q}| ?\) ?[-+×÷/=])", r"\1"),
    (rf"(?<=[+×÷] )(?:{_THE}|[a-z]+'s )(?={Q})", ""),
    (
        rf"({Q}) (?:simplifies|reduces|can be (?:simplified|reduced)|is (?:equal|equivalent)) to (?={Q})",
        r"\1 = ",
    ),
    (rf"({Q}) (?:equals|is the same as) (?={Q})", r"\1 = "),
    (rf"({Q}|\)){_LABEL}(?:, which| which)? {_IS} (?={Q})", r"\1 ~ "),
)
_SPANS = [
    rf"(?P<start>{Q}) ?(?:to|until|till|→|->) ?(?P<end>{Q})(?:{_GIVES}|:|,? "
    rf"(?:that's|there are|there is|it is|takes|lasts)) (?:exactly |another )?(?P<span>{Q})",
    rf"between (?P<start>{Q}) and (?P<end>{Q})(?:{_GIVES}|,? there (?:are|is)) (?P<span>{Q})",
    rf"(?P<span>{Q})(?: pass| passed)? (?:from|between) "
    rf"(?P<start>{Q}) (?:to|until|and) (?P<end>{Q})(?!{_GIVES})",
]
_SPAN_PATTERNS = [re.compile(pattern) for pattern in _SPANS]
_DIFFERENCE = re.compile(rf"difference (?:between|of) {_TERM} and {_TERM}{_RESULT}")
_PART_OF = re.compile(rf"({Q}) of {_THE}(?={Q})")
_MOVED_CLOCK = re.compile(rf"({Q}) (?:is|was) ({Q}) (after|later than|before|earlier than) ({Q})")


def to_signs(sentence: str, marked: Marked) -> str:
    """The sentence with its math in signs."""
    sentence = _clock_phrases(_TIDYING.applied_to(sentence), marked)
    sentence = _DIFFERENCE.sub(lambda match: _difference(match, marked), sentence)
    sentence = _PART_OF.sub(
        lambda match: f"{match[1]} × " if marked[match[1]].form in ("fraction", "percent") else match[0],
        sentence,
    )
    if re.search("[a-z]", sentence):
        for rewrites in (_VERBS, _REMAINDERS, _SIGNS):
            sentence = rewrites.applied_to(sentence)
    return sentence


def _clock_phrases(sentence: str, marked: Marked) -> str:
    if sum(quantity.form == "clock" for quantity in marked.within(sentence)) < 2:
        return sentence

    def span(match: re.Match[str]) -> str:
        start, end, length = (marked[match[name]] for name in ("start", "end", "span"))
        if start.form == end.form == "clock" and length.is_duration:
            return f"; {match['end']} - {match['start']} = {match['span']}"
        return match[0]

    def moved(match: re.Match[str]) -> str:
        sign = "+" if match[3] in ("after", "later than") else "-"
        return f"; {match[4]} {sign} {match[2]} = {match[1]}"

    for pattern in _SPAN_PATTERNS:
        sentence = pattern.sub(span, sentence)
    return _MOVED_CLOCK.sub(moved, sentence)


def _difference(match: re.Match[str], marked: Marked) -> str:
    smaller, larger = sorted(match.groups(), key=lambda mark: marked[mark].base)
    return f"; {larger} - {smaller} ~ "
