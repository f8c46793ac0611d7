"""One spelling for each sign, whatever keyboard, editor or model the text came from."""

import unicodedata

from worksheets.checks.parsing.rewrites import Rewrites

_SIGNS = str.maketrans(
    {
        **dict.fromkeys("−–‐‑‒➖", "-"),
        **dict.fromkeys("·∙⋅✕✖⨯∗", "×"),
        **dict.fromkeys("⁄∕", "/"),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("“”", '"'),
        **dict.fromkeys("[{", "("),
        **dict.fromkeys("]}", ")"),
        "➕": "+",
        "➗": "÷",
        "—": " ; ",
        "\t": " ",
    }
)
_BEFORE_FOLDING = Rewrites(
    # Folding would turn 2½ into 21/2 and 5² into 52.
    (r"(?<=\d)(?=[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+⁄)", " "),
    (r"([²³])(?![⁰¹²³⁴-⁹]?⁄)", r"^\1"),
    (r"(?<=\d)[\u2009\u202f](?=\d{3}\b)", ","),
    # Private-use characters stand for numbers later on; the others are invisible.
    (r"[\ue000-\uf8ff\u200b-\u200f\u2060\ufeff\u00ad\ufe0f]", ""),
    (r"\r\n?", "\n"),
)
_MARKUP = Rewrites(
    (r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r" \1/\2"),
    (r"\\[dt]?frac\{([^{}]{1,60})\}\{([^{}]{1,60})\}", r"(\1)/(\2)"),
    (r"\\(?:text|mathrm|textbf|boxed)\{([^{}]{0,80})\}", r" \1"),
    (r"\\(?:times|cdot)", "×"),
    (r"\\div", "÷"),
    (r"\\approx", "≈"),
    (r"\\[()\[\]]|\\left|\\right|\$\$|\*\*|`|<<[^<>\n]{0,80}>>|\\(?=[$%])", ""),
    (r"(?<![\w$])\$([\d(][^$\n]{0,80}=[^$\n]{0,80}[\d)])\$(?!\d)", r"\1"),
    (r" {2,}", " "),
    (r"(?<=\d) ?([a-z]{2,12}|(?<= )m)\^2", r" square \1"),
    (r"(?<=\d) ?([a-z]{2,12}|(?<= )m)\^3", r" cubic \1"),
    # A calculation set out in a column, over a ruled line.
    (
        r"(?m)^ ?([$\d][\d,.]*) ?\n ?([-−+×x*]) ?([$\d][\d,.]*) ?\n ?[-_=─—]{2,} ?\n ?(?=[$\d])",
        r"\1 \2 \3 = ",
    ),
    (r"(?m)^ ?#### ?(?=[$\d])", "The final answer is "),
    (r"(?mi)^ ?(?:(?:[-*•]|#{1,4}) )?(?:step \d{1,2}(?: ?[:.)]| -)|\d{1,2}[.)] (?=\S))? ?", ""),
)


def normalise(text: str) -> str:
    """Plain text without Markdown, LaTeX, bullets or step numbers."""
    folded = unicodedata.normalize("NFKC", _BEFORE_FOLDING.applied_to(text))
    return _MARKUP.applied_to(folded).translate(_SIGNS).strip()
