"""The JavaScript engine as one file, joined from deck.mjs and the modules that it imports."""

import re
from pathlib import Path

_ENGINE = Path(__file__).with_name("deck.mjs")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?:(?=(?:class|const|function\*?) (\w+))|\{([^}]*)\};)", re.M)


def engine_bytes() -> bytes:
    return joined(_ENGINE).encode()


def declarations_bytes() -> bytes:
    return _ENGINE.with_name("deck.d.mts").read_text("utf-8").encode()


def joined(entry: Path) -> str:
    """One module that imports nothing. Each of the others becomes a function that runs once.

    They may use only named imports and exports, and no import may lead back to its module.
    """
    names: dict[Path, str] = {}
    modules: list[str] = []

    def source(path: Path) -> str:
        def imported(line: re.Match[str]) -> str:
            return f"const {line[1]} = {module((path.parent / line[2]).resolve())};"

        return _IMPORT.sub(imported, path.read_text("utf-8"))

    def module(path: Path) -> str:
        if path not in names:
            names[path] = f"${path.parent.name}_{path.stem}"
            text = source(path)
            exports = ", ".join(one or several for one, several in _EXPORT.findall(text))
            body = _EXPORT.sub("", text)
            modules.append(
                f"const {names[path]} = (() => {{\n{body}return {{ {exports} }};\n}})();"
            )
        return names[path]

    heading, _, rest = source(entry).partition("\n\n")
    return "\n\n".join([heading, *modules, rest])
