"""What a spreadsheet's `IF`, `AND`, `OR`, `NOT`, `XOR`, `MOD` and `COUNT` are in a predicate."""

import ast

from deckproof.rules.expr import FLAG
from deckproof.rules.language.context import Context

_TESTS = ast.Compare | ast.BinOp | ast.UnaryOp


def from_spreadsheet(context: Context, node: ast.Call, name: str) -> str | None:
    """Text to put in the call's place."""
    # A test needs no brackets beside `and`, `or` and `if`, unless a sign in it may become a word.
    parts = [
        context.written(part)
        if isinstance(part, _TESTS) and not {"&", "|"} & set(context.written(part))
        else context.operand(part)
        for part in node.args
    ]
    match name, [*node.args, *node.keywords]:
        case "count", [ast.expr() as items]:
            written = context.written(items)
            listed = f"[{written[1:-1]}]" if isinstance(items, ast.GeneratorExp) else written
            if context.sequence(items).type.item != FLAG:
                return f"len({listed})"
            return f"sum{written}" if isinstance(items, ast.GeneratorExp) else f"sum({written})"
        case _ if node.keywords:
            return None
        case "if", [_, _, _]:
            plain = f"{parts[1]} if {parts[0]} else {parts[2]}"
        case "and" | "or", [_, _, *_]:
            plain = f" {name} ".join(parts)
        case "not", [_]:
            plain = f"not {parts[0]}"
        case "mod" | "xor", [_, _]:
            plain = (" % " if name == "mod" else " ^ ").join(map(context.operand, node.args))
        case _:
            return None
    return context.in_place_of(node, plain)
