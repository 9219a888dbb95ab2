"""Joins a text's statements into predicates, and fills in what they leave unsaid."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from deckproof.rules.english.reading.meanings.context import Context, Statement, Statements, split

_BLANK = re.compile(r"\?([nat])(\d+)\(([^()]*)\)")
_EARLIER = re.compile(r"\b(?:prev|first)\b|line\[-\d\]")
_LATEST = re.compile(r"latest_([0-9a-f]+)\.(\w+)")
_THEM = "line[them]"
_OPENING = re.compile(r"\(position (?:==|<=) \d+\)")


class Unclear(Exception):
    """The statements lean on something that the text never gave."""


def predicates(statements: Statements, context: Context) -> list[str]:
    """Each fair way to take the statements together."""
    try:
        found = _joined(list(_filled(statements, context)))
    except Unclear:
        return []
    found = [_LATEST.sub(lambda it: _latest(it, context), text) for text in found]
    return [text.replace("@", "card") for text in found if "?" not in text]


def _latest(found: re.Match[str], context: Context) -> str:
    test = bytes.fromhex(found[1]).decode()
    with suppress(Unclear):
        test = _without_blanks(test, "", context)
    return f"last(c.{found[2]} for c in line if {test.replace('@', 'c').replace('&', 'card')})"


def _filled(statements: Statements, context: Context) -> Iterator[Statement]:
    topic, subject, said, them = "", "", "", ""
    last = Statement("")
    for kind, condition, body in statements:
        if kind == "among":
            if not any(_THEM in it.condition + it.body for it in statements):
                raise Unclear
            them = body
            continue
        if _THEM in condition + body and not them:
            raise Unclear
        condition, body = condition.replace(_THEM, them), body.replace(_THEM, them)
        condition = _without_blanks(condition, topic, context)
        body = _without_blanks(
            body, topic if (not condition and kind != "else") or "?t" in body else "", context
        )
        if kind == "none_yet" and "latest_" not in last.body:
            # "If there is none yet, play anything" only suits a rule about the latest such card.
            raise Unclear
        if kind in ("remark", "otherwise", "none_yet"):
            if kind == "otherwise":
                yield Statement(kind)
            continue
        if kind == "topic":
            topic = body
            continue
        if kind == "about":
            subject = body
            continue
        if kind == "like":
            if last.kind != "case":
                raise Unclear
            kind = "bare"
        if kind == "bare":
            kind = "case"
            if subject and not _EARLIER.search(condition) and "&" not in condition:
                condition = condition.replace("@", subject)
        if kind == "versa":
            yield from _reversed(last)
            continue
        if kind == "case":
            earlier = set(_EARLIER.findall(condition))
            subject = earlier.pop() if len(earlier) == 1 and "@" not in condition else ""
            if body == "ALIKE":
                body, said = "SAME", _property(condition)
            elif "SAME" in body and not (said and last.kind == "case" and "SAME" in condition):
                # "If it has no hat, yours must" asks for a hat.
                said = _affirmed(_property(condition)) or said
            if subject:
                body = body.replace("&", subject)
        elif subject and kind in ("else", "need"):
            body = body.replace("&", subject) if kind == "else" or not last.kind else body
            # After "look at the first card", "all the others" are all the later cards.
            kind = "need" if subject == "first" and not last.kind else kind
        if body == "(not SAME)" and last.body == "true":
            body = "false"
        if "SAME" in condition + body:
            if not said:
                raise Unclear
            condition = condition.replace("SAME", said)
            body = body.replace("SAME", said)
        elif body not in ("", "true", "false"):
            said = _affirmed(body)
        if body:
            last = Statement(kind, condition, body)
        yield Statement(kind, condition, body)


def _affirmed(test: str) -> str:
    is_denied = (
        test.startswith("(not ") and len(split(test, " or ")) == len(split(test, " and ")) == 1
    )
    return test[5:-1] if is_denied else test


def _property(condition: str) -> str:
    """What a condition says of earlier cards, said of the new one: for "then yours must too"."""
    parts = {_EARLIER.sub("@", part) for part in split(condition, " and ")}
    if "@" in condition or "position" in condition:
        return ""
    if found := re.fullmatch(r"(?:any|\(not any|\(sum)\((.*) for c in line.*", condition):
        return re.sub(r"\bc\.", "@.", found[1])
    return (
        parts.pop()
        if len(parts) == 1
        else _EARLIER.sub("@", condition)
        if len(set(_EARLIER.findall(condition))) == 1
        else ""
    )


def _reversed(last: Statement) -> Iterator[Statement]:
    """ "And vice versa": the two things change places, or else both are denied."""
    if last.kind != "case":
        raise Unclear
    yield Statement("versa", last.condition, last.body)


def _without_blanks(text: str, topic: str, context: Context) -> str:
    flags = context.vocabulary.flags

    def term(blank: re.Match[str]) -> str:
        kind, place, card = blank[1], int(blank[2]), blank[3]
        if topic and (kind != "a" or "@" in topic):
            return topic.replace("@", card)
        if kind == "t":
            raise Unclear
        named = [it for it in context.mentions if kind == "a" or it.is_number]
        named = [it for it in named if it.is_label and it.term not in flags] or named
        before = [it for it in named if it.place < place]
        if named:
            return (before[-1] if before else named[0]).term.replace("@", card)
        if kind == "n" and len(context.vocabulary.numbers) == 1:
            return context.vocabulary.numbers[0].replace("@", card)
        raise Unclear

    return _BLANK.sub(term, text) if "?" in text else text


def _with_ties(statements: list[Statement]) -> list[Statement]:
    """ "Ties are fine" loosens the comparison before it, and "no ties" tightens it."""
    found: list[Statement] = []
    for statement in statements:
        if statement.kind not in ("ties", "no_ties"):
            found.append(statement)
        elif found and re.search("[<>]", found[-1].body):
            signs = r"\1= " if statement.kind == "ties" else r"\1 "
            found[-1] = found[-1]._replace(body=re.sub("([<>])=? ", signs, found[-1].body))
        else:
            raise Unclear
    return found


def _joined(statements: list[Statement]) -> list[str]:
    statements = _closed(_with_ties(statements))
    kinds = [statement.kind for statement in statements]
    if "from" in kinds:
        place = kinds.index("from")
        before, test = statements[:place], statements[place].condition
        if before and all(it.kind == "case" for it in before) and statements[place + 1 :]:
            return [
                _chain(before, f"(not {test} or {it})") for it in _joined(statements[place + 1 :])
            ]
        rest = _joined(before + statements[place + 1 :])
        return [f"(not {test} or {it})" for it in rest]
    if "later" in kinds or "otherwise" in kinds:
        place = kinds.index("later" if "later" in kinds else "otherwise")
        before, after = statements[:place], statements[place + 1 :]
        if before and all(it.kind == "case" for it in before):
            return [_chain(before, rest) for rest in _joined(after)]
        raise Unclear
    if "or" in kinds:
        place = kinds.index("or")
        sides = product(_joined(statements[:place]), _joined(statements[place + 1 :]))
        return [f"({one} or {other})" for one, other in sides]
    if "so" in kinds:
        place = kinds.index("so")
        before, after = statements[:place], statements[place + 1 :]
        return _joined(before + after) + (_joined(after) if before else [])
    return list(dict.fromkeys(_plain(statements)))


def _closed(statements: list[Statement]) -> list[Statement]:
    """With each nested case as one, in its likeliest reading."""
    stack: list[list[Statement]] = [[]]
    for statement in statements:
        if statement.kind == "open":
            stack.append([statement])
        elif statement.kind == "close":
            opening, *inner = stack.pop()
            stack[-1].append(Statement("case", opening.condition, _joined(inner)[0]))
        else:
            stack[-1].append(statement)
    return stack[0]


def _plain(statements: list[Statement]) -> Iterator[str]:
    """Demands, cases and permissions, in any order."""
    needs = [it.body for it in statements if it.kind in ("need", "ban")]
    allowed = [it.body for it in statements if it.kind == "allow"]
    groups: list[list[str]] = []
    cases: list[Statement] = []
    exceptions: list[Statement] = []
    for it in statements:
        if it.kind == "case" and it.body == "true" and not _is_chained(it, statements):
            exceptions.append(it)
        elif it.kind == "case":
            cases.append(it)
        elif it.kind == "versa":
            groups.append(_both_ways(cases.pop() if cases else it))
        elif it.kind == "else" and cases:
            groups.append(_with_otherwise(cases, it.body))
            cases = []
        elif it.kind == "else":
            needs, allowed = _the_rest(it.body, needs, allowed, exceptions)
    if (
        allowed
        and not (groups or cases)
        and not any(
            it.kind == "need" or (it.kind == "else" and it.body not in ("true", "false"))
            for it in statements
        )
    ):
        # What is allowed is all that is allowed, unless the text lists what is banned.
        if needs:
            yield _freed(exceptions, [], _all(needs))
            yield _freed(exceptions, allowed, _all(needs))
        yield _freed(exceptions, [], _all([_any(allowed), *needs]))
        return
    if not (needs or groups or cases):
        raise Unclear
    for chosen in product(*groups):
        general = [*needs, *chosen]
        each = [_implied(case) for case in cases]
        yield _freed(exceptions, allowed, _all([*general, *each]))
        if cases and general:
            yield _freed(exceptions, allowed, _chain(cases, _all(general)))
        elif len(cases) > 1 and (
            openers := [it for it in cases if _OPENING.fullmatch(it.condition)]
        ):
            rest = [_implied(case) for case in cases if case not in openers] or ["true"]
            yield _freed(exceptions, allowed, _chain(openers, _all(rest)))


def _is_chained(case: Statement, statements: list[Statement]) -> bool:
    later = statements[statements.index(case) :]
    return not _OPENING.fullmatch(case.condition) and any(it.kind == "else" for it in later)


def _the_rest(
    body: str, needs: list[str], allowed: list[str], exceptions: list[Statement]
) -> tuple[list[str], list[str]]:
    """ "All the others", after no case: those that were not allowed, or not banned."""
    if body == "false" and allowed:
        return [*needs, _any(allowed)], []
    if body == "true" and needs and not any("not " in it or "!=" in it for it in needs):
        raise Unclear
    if body in ("true", "false") and needs:
        return needs, allowed
    if allowed or exceptions:
        return [*needs, body], allowed
    raise Unclear


def _with_otherwise(cases: list[Statement], otherwise: str) -> list[str]:
    found = [_chain(cases, otherwise)]
    if len(cases) > 1:
        rest = _any([*(case.condition for case in cases), otherwise])
        found.append(_all([*map(_implied, cases), rest]))
        found.append(_all([*map(_implied, cases[:-1]), _chain(cases[-1:], otherwise)]))
    follows = all("prev" in it.condition and "@" not in it.condition for it in cases)
    if follows and not re.search("&|prev|^true$", otherwise):
        # The starter follows no such card, so "otherwise" may take it in.
        start = _any([case.body for case in cases]) if otherwise == "false" else otherwise
        found.append(f"({start} if position == 1 else {found[0]})")
    return found


def _both_ways(case: Statement) -> list[str]:
    _, condition, body = case
    found = [f"({body} == {condition})"]
    earlier = set(_EARLIER.findall(condition))
    if len(earlier) == 1 and not re.search("&|prev", body):
        card = earlier.pop()
        swapped = Statement("case", body.replace("@", card), condition.replace(card, "@"))
        found.insert(0, _all([_implied(case), _implied(swapped)]))
    return found


def _implied(case: Statement) -> str:
    return f"(not {case.condition} or {case.body})"


def _chain(cases: list[Statement], otherwise: str) -> str:
    return f"({''.join(f'{it.body} if {it.condition} else ' for it in cases)}{otherwise})"


def _freed(exceptions: list[Statement], allowed: list[str], rule: str) -> str:
    return _any([*(it.condition for it in exceptions), *allowed, rule])


def _all(tests: list[str]) -> str:
    return tests[0] if len(tests) == 1 else f"({' and '.join(tests)})"


def _any(tests: list[str]) -> str:
    return tests[0] if len(tests) == 1 else f"({' or '.join(tests)})"
