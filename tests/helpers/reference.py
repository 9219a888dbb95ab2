"""A slow, plain second reading of the predicate language, which shares no code with the tool."""

import ast
import operator
import unicodedata
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import gcd

from generated import ANIMALS

_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Div: lambda top, bottom: Fraction(top) / bottom,
    ast.BitXor: operator.xor,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def accepts(predicate, line, card):
    """The cards are those of `generated.random_characters`."""
    names = {
        "card": card,
        "line": list(line),
        "prev": line[-1] if line else None,
        "first": line[0] if line else None,
        "position": len(line) + 1,
    }
    return _value(predicate, names) is not False


def parse(text):
    return ast.parse(text, mode="eval").body


def _all(flags):
    return False if False in flags else None if None in flags else True


def _any(flags):
    return True if True in flags else None if None in flags else False


def _not(flag):
    return None if flag is None else not flag


def _plain(value):
    return _folded(value) if isinstance(value, str) else value


@cache
def _folded(text):
    bare = (c if "а" <= c.lower() <= "ё" else unicodedata.normalize("NFD", c)[0] for c in text)
    return "".join(bare).casefold()


def _compare(op, left, right):
    if isinstance(op, ast.NotIn):
        return _not(_compare(ast.In(), left, right))
    if isinstance(op, ast.In) and isinstance(right, list | frozenset):
        return _any([_compare(ast.Eq(), left, item) for item in right])
    if left is None or right is None:
        return None
    if isinstance(op, ast.In):
        return _plain(left) in _plain(right)
    if isinstance(left, frozenset):
        right = frozenset(right)
    return _OPERATORS[type(op)](_plain(left), _plain(right))


def _items(item, loops, names):
    if not loops:
        return [_value(item, names)]
    loop, found = loops[0], []
    if (sequence := _value(loop.iter, names)) is None:
        return None
    for each in sequence:
        is_pair = isinstance(loop.target, ast.Tuple)
        targets, values = (loop.target.elts, each) if is_pair else ([loop.target], [each])
        inner = names | {target.id: value for target, value in zip(targets, values, strict=True)}
        wanted = _all([_value(test, inner) for test in loop.ifs])
        more = _items(item, loops[1:], inner) if wanted else []
        if wanted is None or more is None:
            return None
        found += more
    return found


_SHORTHANDS = {
    "enumerate": lambda items: list(enumerate(items)),
    "gcd": gcd,
    "int": int,
    "pairwise": lambda items: list(pairwise(items)),
    "range": lambda *numbers: list(range(*numbers)),
    "reversed": lambda items: items[::-1],
    "set": lambda items: None if None in items else list(set(items)),
    "zip": lambda *lists: list(zip(*lists, strict=False)),
}


def _method(owner, name, item, default=None):
    if name == "count" and owner is not None:
        matches = [_compare(ast.Eq(), one, item) for one in owner]
        return None if None in matches else sum(matches)
    if item is None or owner is None:
        return None
    return owner.get(item, default) if name == "get" else owner.index(item)


def _call(name, args, default=None):
    if name in _SHORTHANDS:
        return None if None in args else _SHORTHANDS[name](*args)
    if name == "last" and args[1:]:
        args, default = args[:1], args[1]
    value = args if len(args) > 1 else args[0]
    if value is None:
        return None
    if name in ("abs", "len", "order", "all", "any"):
        return {"abs": abs, "len": len, "order": ANIMALS.index, "all": _all, "any": _any}[name](
            value
        )
    if name == "last":
        return value[-1] if value else default
    if None in value:
        return None
    return sum(value) if name == "sum" else {"min": min, "max": max}[name](value, default=default)


def _pick(sequence, key, names):
    if isinstance(key, ast.Slice):
        written = (key.lower, key.upper, key.step)
        bounds = [part and _value(part, names) for part in written]
        is_known = sequence is not None and bounds.count(None) == written.count(None)
        return sequence[slice(*bounds)] if is_known else None
    place = _value(key, names)
    if isinstance(sequence, dict):
        return sequence.get(place)
    is_there = None not in (sequence, place) and -len(sequence) <= place < len(sequence)
    return sequence[place] if is_there else None


def _value(node, names):
    def of(part):
        return _value(part, names)

    match node:
        case ast.Constant():
            return Fraction(str(node.value)) if isinstance(node.value, float) else node.value
        case ast.Dict():
            return dict(zip(map(of, node.keys), map(of, node.values), strict=True))
        case ast.Name():
            return names[node.id]
        case ast.Attribute():
            card = of(node.value)
            return card and (
                frozenset(card["carries"]) if node.attr == "carries" else card[node.attr]
            )
        case ast.BoolOp():
            return (_all if isinstance(node.op, ast.And) else _any)(list(map(of, node.values)))
        case ast.UnaryOp(op=ast.Not()):
            return _not(of(node.operand))
        case ast.UnaryOp():
            return None if (number := of(node.operand)) is None else -number
        case ast.BinOp():
            return _compare(node.op, of(node.left), of(node.right))
        case ast.IfExp():
            return (
                None if (test := of(node.test)) is None else of(node.body if test else node.orelse)
            )
        case ast.Compare():
            pairs = pairwise(map(of, [node.left, *node.comparators]))
            return _all([_compare(op, *pair) for op, pair in zip(node.ops, pairs, strict=True)])
        case ast.List() | ast.Tuple() | ast.Set():
            return list(map(of, node.elts))
        case ast.Subscript():
            return _pick(of(node.value), node.slice, names)
        case ast.GeneratorExp() | ast.ListComp():
            return _items(node.elt, node.generators, names)
        case ast.Call(func=ast.Attribute() as method):
            return _method(of(method.value), method.attr, *map(of, node.args))
        case ast.Call(func=ast.Name(id="len"), args=[ast.Set() as items]):
            return _call("len", [_call("set", [of(items)])])
        case ast.Call():
            defaults = [of(keyword.value) for keyword in node.keywords]
            return _call(node.func.id, list(map(of, node.args)), *defaults)
    raise AssertionError(ast.dump(node))
