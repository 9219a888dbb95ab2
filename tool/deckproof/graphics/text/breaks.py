"""Where a line may end."""

import re
import unicodedata

SPACES = " \u3000"
SOFT_HYPHEN = "\u00ad"

_IDEOGRAPHS = (
    "\u2e80-\u312f\u31a0-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff9f\U00020000-\U0003ffff"
)
# Kinsoku, and its kin in French, which puts a space before `?` and inside quotation marks.
_NEVER_FIRST = frozenset(
    "!),:;?]}%»”’…‥、。，．：；？！）］｝〕〉》」』】〙〗〟・ー々〻ゝゞヽヾ〜～％"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡､｣ｰ؟،؛।॥\u200d\u2060\u00a0"
)
_NEVER_LAST = frozenset("([{«“‘（［｛〔〈《「『【〘〖〝｢￥＄\u200d\u2060\u00a0")
_CHANCE = re.compile(
    rf"[{SPACES}\u200b{SOFT_HYPHEN}]+|(?<=\w)[-‐–—](?=[^\W\d])"
    rf"|[{_IDEOGRAPHS}](?![{SPACES}])|.(?=[{_IDEOGRAPHS}])"
)


def break_points(paragraph: str) -> list[int]:
    """The offsets at which a new line may start, and last the paragraph's end."""
    ends = (match.end() for match in _CHANCE.finditer(paragraph))
    return [*(end for end in ends if _may_break(paragraph, end)), len(paragraph)]


def _may_break(paragraph: str, offset: int) -> bool:
    before, after = paragraph[:offset].rstrip(SPACES)[-1:], paragraph[offset : offset + 1]
    if not before or not after or after in SPACES or unicodedata.category(after)[0] == "M":
        return False
    if after == "." and paragraph[offset - 1] != " ":
        return False
    return after not in _NEVER_FIRST and before not in _NEVER_LAST
