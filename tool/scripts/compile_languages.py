"""Builds sources/data/languages.tsv from Unicode CLDR.

Install Debian's `unicode-cldr-core`, and run `python tool/scripts/compile_languages.py`.
"""

import re
import sys
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

TARGET = Path(__file__).parents[1] / "deckproof/sources/data/languages.tsv"
USUAL = (
    "ar bg ca cs da de el en es et fa fi fr he hi hr hu id is it ja ko lt lv nl no pl pt ro ru sk "
    "sl sq sr sv th tr uk vi zh"
)
"""The languages in which a sheet may name another language, or say yes and no."""
ALSO_NAMED = "br co eo fo fy la lb mi mt nb oc yi"
"""Taught or played in, though CLDR covers them only in part."""


def table(common: Path) -> str:
    @cache
    def locale(tag: str) -> ElementTree.Element:
        path = common / "main" / f"{tag}.xml"
        return ElementTree.parse(path).getroot() if path.exists() else ElementTree.Element("ldml")

    @cache
    def names_in(tag: str) -> list[tuple[str, str]]:
        found = locale(tag).iterfind("localeDisplayNames/languages/language")
        return [(name.attrib["type"], name.text or "") for name in found if name.text != "↑↑↑"]

    levels = (common / "properties/coverageLevels.txt").read_text("utf-8")
    tags = re.findall(r"^([a-z]{2})\s*;\s*modern", levels, re.MULTILINE) + ALSO_NAMED.split()
    lines = []
    for tag in sorted(set(tags)):
        speakers = [*USUAL.split(), tag]
        names = {name.lower() for s in speakers for named, name in names_in(s) if named == tag}
        answers = [
            locale(tag).findtext(f"posix/messages/{key}str", "").split(":")[0].strip("↑")
            for key in ("yes", "no")
        ]
        letters = locale(tag).findtext("characters/exemplarCharacters", "")
        extras = [*answers, _latin_accents(letters)] if tag in USUAL.split() else ["", "", ""]
        lines.append("\t".join([tag, *extras, *sorted(names)]))
    return "# tag, yes, no, accented letters, names. From Unicode CLDR: see NOTICE.\n" + "".join(
        f"{line}\n" for line in lines
    )


def _latin_accents(exemplars: str) -> str:
    return "".join(sorted(set(re.findall("[\xdf-\u024f\u1e00-\u1eff]", exemplars))))


if __name__ == "__main__":
    folder = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/unicode/cldr/common")
    TARGET.write_text(table(folder), "utf-8")
