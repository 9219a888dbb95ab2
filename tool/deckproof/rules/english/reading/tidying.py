"""Writes a reading's predicate as a person would: few brackets, and no `not` round a comparison."""

import ast

_OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Eq: ast.NotEq,
    ast.Lt: ast.GtE,
    ast.Gt: ast.LtE,
    ast.In: ast.NotIn,
}
_OPPOSITES |= {other: sign for sign, other in _OPPOSITES.items()}


def tidied(meaning: str) -> str:
    """Every step keeps the verdicts, on a card that is not there too. Raises `SyntaxError`."""
    text = ast.unparse(_Tidier().visit(ast.parse(meaning, mode="eval"))).replace("'", '"')
    return _without_doubled_brackets(text) if "((" in text else text


def _without_doubled_brackets(text: str) -> str:
    """`ast.unparse` writes `sum((x for x in y))`."""
    opened: list[int] = []
    ends: dict[int, int] = {}
    for place, letter in enumerate(text):
        if letter == "(":
            opened.append(place)
        elif letter == ")":
            ends[opened.pop()] = place
    spare = {
        at for start, end in ends.items() if ends.get(start + 1) == end - 1 for at in (start, end)
    }
    return "".join(letter for place, letter in enumerate(text) if place not in spare)


class _Tidier(ast.NodeTransformer):
    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        inner = node.operand = self.visit(node.operand)
        if isinstance(node.op, ast.Not):
            return _negated(inner)
        if isinstance(inner, ast.BinOp) and isinstance(inner.op, ast.Sub):
            return ast.BinOp(inner.right, ast.Sub(), inner.left)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.BinOp(ast.Constant(int(left)), ast.Sub(), ast.Constant(int(right))):
                return ast.Constant(left - right)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.Compare(left, [ast.In()], [ast.List([only])]):
                return ast.Compare(left, [ast.Eq()], [only])
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        parts: list[ast.expr] = []
        is_or = isinstance(node.op, ast.Or)
        for part in map(self.visit, node.values):
            is_nested = isinstance(part, ast.BoolOp) and type(part.op) is type(node.op)
            for one in part.values if is_nested else [part]:
                if isinstance(one, ast.Name) and one.id == ("false" if is_or else "true"):
                    continue
                if any(ast.dump(one) == ast.dump(other) for other in parts):
                    continue
                if parts and is_or and (merged := _merged(parts[-1], one)):
                    parts[-1] = merged
                else:
                    parts.append(one)
        if not parts:
            return ast.Name("false" if is_or else "true")
        return parts[0] if len(parts) == 1 else ast.BoolOp(node.op, parts)


def _negated(test: ast.expr) -> ast.expr:
    match test:
        case ast.UnaryOp(ast.Not(), inner):
            return inner
        case ast.Compare(left, [sign], others) if type(sign) in _OPPOSITES:
            return ast.Compare(left, [_OPPOSITES[type(sign)]()], others)
    return ast.UnaryOp(ast.Not(), test)


def _merged(one: ast.expr, other: ast.expr) -> ast.expr | None:
    """`x == a or x == b` as `x in [a, b]`."""
    ours, theirs = _choices(one), _choices(other)
    if ours and theirs and ast.dump(ours[0]) == ast.dump(theirs[0]):
        return ast.Compare(ours[0], [ast.In()], [ast.List([*ours[1], *theirs[1]])])
    return None


def _choices(test: ast.expr) -> tuple[ast.expr, list[ast.expr]] | None:
    match test:
        case ast.Compare(left, [ast.In()], [ast.List(items)]):
            return left, items
        case ast.Compare(left, [ast.Eq()], [ast.Constant() as item]):
            return left, [item]
        case ast.Compare(left, [ast.Eq()], [ast.Name(name) as item]) if name.startswith("v"):
            return left, [item]
    return None
