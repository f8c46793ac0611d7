"""Problems as conversations, in the prompt format of the app's open writer."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from pipeline.examples import Example
from worksheets.request import Request
from worksheets.standards import resolve
from worksheets.stories.open_prompt import build_prompt

Conversation = dict[str, Any]


def conversation(rows: Sequence[Example]) -> Conversation:
    """The app's prompt with these rows as its examples. The loss begins at the first reply."""
    codes = rows[0].standards
    standards = [item for code in codes for item in resolve(code)]
    request = Request(standards=codes, interest="")
    messages = build_prompt(request, standards, [row.as_problem() for row in rows], "")
    return {
        "prompt": messages[:2],
        # The last two messages ask for a new problem.
        "completion": messages[2:-2],
        "chat_template_kwargs": {"enable_thinking": False},
    }


def conversations(rows: Sequence[Example], size: int, seed: int) -> list[Conversation]:
    """Each holds up to `size` problems on one combination of standards."""
    by_standards = defaultdict(list)
    for row in rows:
        by_standards[row.standards].append(row)
    groups = [same[at : at + size] for same in by_standards.values() for at in range(0, len(same), size)]
    random.Random(seed).shuffle(groups)
    return [conversation(group) for group in groups]
