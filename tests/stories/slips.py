"""Slips of the templates that no printed text may show."""

import re

# Template syntax, doubled words, "1 beads", a wrong article, a sentence in lower case.
SLIPS = re.compile(
    r"[{}\[\]|]|<[a-z]|[a-z]>|(?<!_)_(?!_)|\((?:s?he|it)\)"
    r"|  |(?<![,+−×÷=]) [.,?](?!\d)|\b(in|on|up|at|for|to) \1\b|\b(?i:the (?:the|an?)|an? the) "
    r"|(?<![\d/.,:])(?<!Formula )\b1 (?!equals|has|was|means|shows|stands|gives|becomes|[a-z]+saurus\b)"
    r"[a-z]+[^s\W]s\b"
    r"|\ba (?!one|and|as |is |in |eu)[aei]|[.?] [a-z](?<![ap]\.m\. .)(?<!T\. r)(?<!in\. .)"
)
