"""What to export, from plain values as a command line or a form gives them."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckproof.cards.sizes import parse_size
from deckproof.cards.style import DEFAULT_STYLE, Style
from deckproof.failure import Failure
from deckproof.graphics.geometry import MM
from deckproof.outputs.build_options import one_of, parse_margin, parse_only
from deckproof.outputs.exports import EXPORTS
from deckproof.outputs.printing.options import Printing, millimetres, parse_paper

INK_LIMIT = 240
_INK_LIMITS = 100, 400
_THICKNESS = 0.3 * MM
_ONE_SIDED_A4 = Printing(layout="fronts")


@dataclass(frozen=True)
class ExportOptions:
    target: str = ""
    style: Style = DEFAULT_STYLE
    only: tuple[str, ...] = ()
    references: bool = False
    url: str | None = None
    profile: bytes = b""
    """An ICC profile of a CMYK press."""
    ink_limit: int = INK_LIMIT
    """The most that the four inks may add up to, in percent."""
    printing: Printing = _ONE_SIDED_A4
    thickness: float = _THICKNESS
    """Of one card."""
    sleeved: bool = False


def export_options(
    target: str,
    *,
    size: str | None = None,
    only: Sequence[str] = (),
    references: bool = False,
    url: str | None = None,
    profile: bytes | None = None,
    ink_limit: int | None = None,
    paper: str | None = None,
    margin: str | float | None = None,
    thickness: str | float | None = None,
    sleeved: bool = False,
    low_ink: bool = False,
) -> ExportOptions:
    """Each value is the option of that name. Raises `Failure` for one that is wrong."""
    one_of(target, list(EXPORTS), "TARGET")
    for owner, given in (
        ("tts", {"--url": url}),
        ("pdf-x", {"--profile": profile, "--ink-limit": ink_limit}),
        ("box", {"--paper": paper, "--margin": margin, "--thickness": thickness}),
        ("box", {"--sleeved": sleeved or None, "--low-ink": low_ink or None}),
    ):
        for option, value in given.items():
            if value is not None and target != owner:
                raise Failure(f"`{option}` is for `export {owner}`", "leave it out")
    if target == "web" and (references or "extras" in only):
        raise Failure("the web page has no reference cards", "leave out that option")
    if url is not None and not url.startswith(("https://", "http://", "file://")):
        raise Failure("`--url` needs a whole address", "start it with `https://`")
    if target == "pdf-x":
        _check_press(profile, ink_limit)
    parse_paper(paper := paper or _ONE_SIDED_A4.paper)
    return ExportOptions(
        target,
        Style(None if size is None else parse_size(size), low_ink),
        parse_only(only),
        references or "extras" in only,
        url,
        profile or b"",
        ink_limit or INK_LIMIT,
        Printing(paper, "fronts", margin=parse_margin(margin)),
        _THICKNESS if thickness is None else millimetres(thickness, "--thickness", 0.05, 3),
        sleeved,
    )


def _check_press(profile: bytes | None, ink_limit: int | None) -> None:
    from deckproof.graphics.cmyk import press_profile

    if profile is None:
        raise Failure(
            "`export pdf-x` needs the colour profile of the shop's press",
            "get the .icc file from the shop, and give it as `--profile FILE.icc`",
        )
    press_profile(profile)
    least, most = _INK_LIMITS
    if ink_limit is not None and not least <= ink_limit <= most:
        raise Failure(
            f"`--ink-limit` cannot be {ink_limit}", f"give a percentage from {least} to {most}"
        )
