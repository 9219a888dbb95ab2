"""Changes a YAML text so that it holds new data, and leaves alone all that need not change."""

import json
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import chain, zip_longest

import yaml

from deckproof.failure import Failure
from deckproof.sources.yaml_edit_tree import Data, Typed, typed_documents
from deckproof.sources.yaml_edit_values import (
    inline,
    item_lines,
    key_text,
    means,
    pair_lines,
)

_GAP = re.compile(r"(?:\s|#.*)*+")
_YES_OR_NO = re.compile(r": +(yes|no|true|false) *[,}\n]", re.IGNORECASE)


def rewritten(text: str, documents: Sequence[Typed], wanted: Sequence[Data]) -> str:
    """`documents` are the text's own, and `wanted` has the data for each, or for a first one.

    An alias whose data is not changed stays, and so follows a change at its anchor.
    """
    if not documents:
        return _ended(text) + "".join(f"{line}\n" for line in _sections(wanted[0]))
    editor = _Editor(text, set())
    while True:
        for document, data in zip(documents, wanted, strict=True):
            editor.document(document, data)
        # An alias cannot outlive its anchor, so it is written out in full.
        aliases = (each for top in documents for each in top.walk() if each.target)
        orphans = {each for each in aliases if each.target in editor.gone} if editor.gone else set()
        if orphans <= editor.orphans:
            break
        editor = _Editor(text, editor.orphans | orphans)
    result = editor.result()
    try:
        is_right = all(map(_holds, typed_documents(result), wanted))
    except (yaml.YAMLError, KeyError):
        is_right = False
    if not is_right:
        message = "this part of the file is written in a way that cannot be edited here"
        raise Failure(f"{message}, so nothing was changed", "make this change in a text editor")
    return result


def _holds(typed: Typed, wanted: Data) -> bool:
    if typed.kind == "alias" or means(typed.data, wanted):
        return True
    if typed.kind == "list" and isinstance(wanted, list) and len(wanted) == len(typed.children):
        return all(map(_holds, typed.children, wanted))
    if typed.kind != "mapping" or not isinstance(wanted, dict):
        return False
    own = {key.data: value for key, value in reversed(typed.pairs)}
    is_whole = own.pop("<<", None) is not None or own.keys() == wanted.keys()
    return is_whole and all(key in wanted and _holds(own[key], wanted[key]) for key in own)


def _sections(data: Data) -> list[str]:
    return [line for key, value in data.items() for line in pair_lines(key, value, is_block=True)]


def _ended(text: str) -> str:
    return text if text.endswith("\n") or not text else f"{text}\n"


def _matched(old: list[Data], new: list[Data]) -> Iterator[tuple[int | None, int | None]]:
    """The indexes of each old item and of the new one that it becomes, in order."""
    shortest = min(len(old), len(new))
    head = next((at for at in range(shortest) if not means(old[at], new[at])), shortest)
    rest = range(shortest - head)
    tail = next((at for at in rest if not means(old[-1 - at], new[-1 - at])), len(rest))
    ours, theirs = (
        [json.dumps(item) for item in items[head : len(items) - tail]] for items in (old, new)
    )
    yield from ((at, at) for at in range(head))
    for _, start, end, new_start, new_end in SequenceMatcher(None, ours, theirs).get_opcodes():
        yield from zip_longest(
            range(head + start, head + end), range(head + new_start, head + new_end)
        )
    yield from ((len(old) - at, len(new) - at) for at in range(tail, 0, -1))


class _Editor:
    """Gathers splices that do not overlap. A member is an item, or a key with its value."""

    def __init__(self, text: str, orphans: set[Typed]) -> None:
        self.text, self.orphans = text, orphans
        self.splices: list[tuple[int, int, str]] = []
        self.gone: set[Typed] = set()
        flag = _YES_OR_NO.search(text)
        self.like = flag[1] if flag else ""

    def result(self) -> str:
        parts, at = [], 0
        for start, end, new in sorted(self.splices, key=lambda splice: splice[:2]):
            parts += [self.text[at:start], new]
            at = max(at, end)
        return "".join(parts) + self.text[at:]

    def document(self, typed: Typed, data: Data) -> None:
        if typed.data is None and data:
            self.splice(typed.end, typed.end, "".join(f"{line}\n" for line in _sections(data)))
        else:
            self.value(typed, data, None, False)

    def splice(self, start: int, end: int, new: str) -> None:
        self.splices.append((start, end, new))

    def is_current(self, typed: Typed, data: Data) -> bool:
        return means(typed.data, data) and not (self.orphans and self.orphans & {*typed.walk()})

    def value(self, typed: Typed, data: Data, key: Typed | None, in_brackets: bool) -> None:
        if self.is_current(typed, data):
            return
        # `[a: b]` holds a mapping with no braces to add to.
        is_open = not typed.style or self.text[typed.body] == typed.style
        if typed.kind == "mapping" and isinstance(data, dict) and data and typed.data and is_open:
            self.mapping(typed, data)
        elif typed.kind == "list" and isinstance(data, list) and data and typed.data:
            self.items(typed, data)
        else:
            self.replace(typed, data, key, in_brackets)

    def replace(self, typed: Typed, data: Data, key: Typed | None, in_brackets: bool) -> None:
        self.gone.update(typed.walk() if typed.children else ())
        old = self.text[typed.body : typed.end]
        if typed.style in ("|", ">") and self.refill(typed, data):
            return
        is_scalar = typed.kind == "scalar" and not isinstance(data, dict | list)
        new = inline(data, in_brackets, old if is_scalar and old else self.like)
        start, end = typed.body, typed.end
        if key and not in_brackets:
            indent = self.column(key.start)
            _, *lines = pair_lines("key", data, self.like, is_block=not indent)
            if lines or (typed.children and not typed.style):
                # The old value or the new one stands below its key, whose comment stays.
                start = typed.start + len(self.text[typed.start : start].rstrip())
                start = start if start > typed.start else self.text.index(":", key.end) + 1
                last = self.line_end(start)
                is_beside = typed.body <= last
                self.splice(start, end if is_beside else start, "" if lines else f" {new}")
                below = "".join(f"\n{' ' * indent}{line}" for line in lines)
                self.splice(self.line_end(end) if is_beside else last, self.line_end(end), below)
                return
        if start == end:
            has_colon = not key or ":" in self.text[key.end : start]
            start, end = (start, end) if has_colon or not key else (key.end, key.end)
            new = ("" if has_colon else ":") + " " * (self.text[start - 1] != " ") + new
        self.splice(start, end, new)

    def refill(self, typed: Typed, data: Data) -> bool:
        """A text under `>-` or `|-` stays under it, if it is one plain line."""
        header, _, body = self.text[typed.body : typed.end].partition("\n")
        is_line = isinstance(data, str) and data and data.isprintable() and data == data.strip()
        if not (is_line and body.strip() and re.fullmatch(r"[|>]-( +#.*| *)", header)):
            return False
        self.splice(typed.end - len(body.lstrip()), typed.end, data)
        return True

    def mapping(self, typed: Typed, data: dict[str, Data]) -> None:
        pairs = typed.pairs
        own = {key.data: place for place, (key, _) in reversed([*enumerate(pairs)])}
        merge = own.pop("<<", None)
        # Nothing takes one key out of a merge, so then all that it brought is written out.
        keeps_merge = merge is not None and (
            typed.data.keys() - own.keys() <= data.keys()
            and all(name in data for name in own if self.is_merged(pairs[merge][1], name))
            and not self.orphans & {*pairs[merge][1].walk()}
        )
        removed = {
            place
            for place, (key, _) in enumerate(pairs)
            if not (keeps_merge if key.data == "<<" else key.data in data)
        }
        added: dict[int, list[list[str]]] = {}
        place = 0
        for name, value in data.items():
            if name in own:
                place = own[name] + 1
                self.value(pairs[own[name]][1], value, pairs[own[name]][0], bool(typed.style))
            elif not (keeps_merge and name in typed.data and means(typed.data[name], value)):
                is_top = not self.column(pairs[0][0].start)
                lines = (
                    [f"{key_text(name)}: {inline(value, True, self.like)}"]
                    if typed.style
                    else pair_lines(name, value, self.like, is_block=is_top)
                )
                added.setdefault(place, []).append(lines)
        self.gone.update(each for place in removed for it in pairs[place] for each in it.walk())
        self.members(
            typed, [(key.start, max(key.end, it.end)) for key, it in pairs], removed, added
        )

    @staticmethod
    def is_merged(merge: Typed, name: str) -> bool:
        sources = merge.data if isinstance(merge.data, list) else [merge.data or {}]
        return any(name in source for source in sources)

    def items(self, typed: Typed, data: list[Data]) -> None:
        items, place = typed.children, 0
        removed: set[int] = set()
        added: dict[int, list[list[str]]] = {}
        mappings = [item for item in items if item.kind == "mapping"]
        is_block = not mappings[-1].style if mappings else None
        for old, new in _matched(typed.data, data):
            place = place if old is None else old + 1
            if old is not None and new is not None:
                self.value(items[old], data[new], None, bool(typed.style))
            elif old is not None:
                removed.add(old)
                self.gone.update(items[old].walk())
            elif new is not None and typed.style:
                added.setdefault(place, []).append([inline(data[new], True, self.like)])
            elif new is not None:
                added.setdefault(place, []).append(item_lines(data[new], self.like, is_block))
        if removed or added:
            ends = [item.end for item in items]
            dashes = (self.past_gap(end) for end in (typed.body, *ends[:-1]))
            starts = [item.start for item in items] if typed.style else dashes
            self.members(typed, list(zip(starts, ends, strict=True)), removed, added)

    def members(
        self,
        typed: Typed,
        spans: list[tuple[int, int]],
        removed: set[int],
        added: dict[int, list[list[str]]],
    ) -> None:
        """`added` has the lines of the new members that go before each place."""
        if typed.style:
            new = {place: [lines[0] for lines in group] for place, group in added.items()}
            self.members_in_brackets(spans, removed, new)
        else:
            self.members_on_lines(spans, removed, added)

    def members_in_brackets(
        self, spans: list[tuple[int, int]], removed: set[int], added: dict[int, list[str]]
    ) -> None:
        kept = [place for place in range(len(spans)) if place not in removed]
        if not kept:
            self.splice(spans[0][0], spans[-1][1], ", ".join(chain(*added.values())))
            return
        is_tall = all(self.starts_line(start) for start, _ in spans)
        comma = f",\n{' ' * self.column(spans[0][0])}" if is_tall else ", "
        for place, new in added.items():
            if before := [each for each in kept if each < place]:
                end = spans[before[-1]][1]
                self.splice(end, end, "".join(comma + each for each in new))
            else:
                start = spans[kept[0]][0]
                self.splice(start, start, "".join(each + comma for each in new))
        for place in removed:
            start, end = spans[place]
            after = self.past_gap(end)
            end = after + 1 if self.text[after] == "," else end
            if self.starts_line(start) and self.past_gap(end) > self.line_end(end):
                self.splice(start - self.column(start) - 1, self.line_end(end), "")
            elif place < kept[-1]:
                self.splice(start, len(self.text) - len(self.text[end:].lstrip(" ")), "")
            elif "#" in self.text[spans[place - 1][1] : start]:
                self.splice(start, end, "")
            else:
                self.splice(spans[place - 1][1], spans[place][1], "")

    def members_on_lines(
        self, spans: list[tuple[int, int]], removed: set[int], added: dict[int, list[list[str]]]
    ) -> None:
        first = spans[0][0]
        newline = "\n" + " " * self.column(first)
        # Entries that have a blank line between them get one, and take theirs with them.
        is_spaced = len(spans) > 1 and "\n\n" in self.text[spans[-2][1] : spans[-1][0]]
        kept = next((place for place in range(len(spans)) if place not in removed), None)
        if kept is None:
            lines = [line for group in added.values() for member in group for line in member]
            self.splice(first, spans[-1][1], newline.join(lines))
            return
        for place, group in added.items():
            members = [newline.join(lines) for lines in group]
            if place <= kept:
                at = spans[kept][0]
                self.splice(at, at, "".join(member + newline for member in members))
            else:
                at = self.line_end(spans[place - 1][1])
                gap = "\n" * (is_spaced and max(map(len, group)) > 1) + newline
                self.splice(at, at, "".join(gap + member for member in members))
        for place in sorted(removed):
            start, end = spans[place][0], self.line_end(spans[place][1])
            if place < kept and not self.starts_line(first):
                # The first key shares its line with a dash, and the next one moves up there.
                self.splice(start, len(self.text) - len(self.text[end:].lstrip()), "")
            else:
                start -= self.column(start) + 1
                is_alone = self.text[end : end + 2] in ("\n\n", "\n", "")
                if start > 0 and self.text[start - 1] == "\n" and is_alone:
                    start -= 1
                elif place < kept and self.text[end : end + 2] == "\n\n":
                    end += 1
                self.splice(max(start, 0), end + (start < 0), "")

    def column(self, offset: int) -> int:
        return offset - self.text.rfind("\n", 0, offset) - 1

    def starts_line(self, offset: int) -> bool:
        return not self.text[offset - self.column(offset) : offset].strip()

    def line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def past_gap(self, offset: int) -> int:
        match = _GAP.match(self.text, offset)
        return match.end() if match else offset
