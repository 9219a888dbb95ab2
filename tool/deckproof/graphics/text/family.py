"""A family's regular, bold and italic fonts."""

from typing import NamedTuple

from deckproof.graphics.text.font import Font


class Family(NamedTuple):
    regular: Font
    bold: Font | None = None
    italic: Font | None = None
    bold_italic: Font | None = None

    def font(self, bold: bool, italic: bool, must_differ: bool = False) -> Font:
        """A missing italic is always imitated, and a missing bold if it `must_differ`."""
        thicken = bold and must_differ and not self.bold
        upright = (bold and self.bold) or self.regular
        if not italic:
            return upright.imitating(False, thicken)
        if sloped := (bold and self.bold_italic) or (upright is self.regular and self.italic):
            return sloped.imitating(False, thicken)
        return upright.imitating(not upright.is_italic, thicken)

    def with_styles(
        self,
        bold: "Family | None" = None,
        italic: "Family | None" = None,
        bold_italic: "Family | None" = None,
    ) -> "Family":
        """With the fonts of other files, each of which may be variable and hold several."""
        sloped = italic and (italic.bold_italic or italic.bold)
        if bold_italic:
            sloped = bold_italic.bold_italic or bold_italic.bold or bold_italic.regular
        return Family(
            self.regular,
            (bold.bold or bold.regular) if bold else self.bold,
            (italic.italic or italic.regular) if italic else self.italic,
            sloped or self.bold_italic,
        )
