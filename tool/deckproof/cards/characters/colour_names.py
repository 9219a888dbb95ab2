"""The colour that a trait's value names, such as `red`, `Dark green`, `verte` or `синий`."""

import re

from deckproof.cards.palette import INK, WHITE
from deckproof.graphics.colours import mix
from deckproof.graphics.drawing import Colour

# The commonest come first, and differ in lightness as well as in hue.
_NAMES = {
    "#cf2b27": "red rouge rot rojo rosso vermelho rood czerwony красный κόκκινο",
    "#4591f4": "blue bleu blau azul blu blauw niebieski синий μπλε",
    "#ffe04d": "yellow jaune gelb amarillo giallo amarelo geel żółty жёлтый желтый κίτρινο",
    "#78d682": "green vert grün verde groen zielony зелёный зеленый πράσινο",
    "#8250c4": "purple violet lila violett morado viola roxo paars fioletowy фиолетовый μωβ",
    "#f5923e": "orange naranja arancione laranja oranje pomarańczowy оранжевый πορτοκαλί",
    "#f59ac0": "pink rose rosa roze różowy розовый ροζ",
    "#2fb1ba": "teal turquoise cyan türkis turquesa turchese turkusowy бирюзовый голубой",
    "#8c5a36": "brown marron brun braun marrón marrom castanho bruin brązowy коричневый καφέ",
    "#9d9aa6": "grey gray gris grau grigio cinza cinzento grijs szary серый γκρι",
    "#34303f": "black noir schwarz negro nero preto zwart czarny чёрный черный μαύρο",
    "#f1eee8": "white blanc blanche weiss blanco bianco branco wit biały белый άσπρο λευκό",
    "#d9a928": "gold golden or doré oro dorado dourado goud złoty золотой χρυσό",
    "#c3c6cf": "silver argent silber plata argento prata zilver srebrny серебряный",
}
COMMON = tuple(_NAMES)[:10]

# An adjective's endings for gender and number, by the ending of the form that is listed.
_ENDINGS = {"o": "a os as i e", "y": "a e", "ый": "ая ое ые", "ий": "яя ее ие", "ой": "ая ое ые"}
_DARK = "dark deep foncé foncée dunkel oscuro scuro escuro donker ciemno тёмно темно"
_LIGHT = "light pale clair claire hell claro chiaro licht jasno светло"
_SHADES = {**dict.fromkeys(_DARK.split(), INK), **dict.fromkeys(_LIGHT.split(), WHITE)}


def _forms(name: str) -> list[str]:
    ending = next((ending for ending in _ENDINGS if name.endswith(ending)), "")
    endings = _ENDINGS.get(ending, "e s es").split()
    return [name, *(name.removesuffix(ending) + other for other in endings)]


_BY_NAME = {
    form: colour
    for colour, names in _NAMES.items()
    for name in names.split()
    # `or` is French for gold, but `ore` is no colour.
    for form in (_forms(name) if len(name) > 3 else [name])
}


def colour_named(value: str) -> Colour | None:
    name = re.sub(r"[\s-]", "", value[:40].casefold())
    if name in _BY_NAME:
        return _BY_NAME[name]
    for shade, towards in _SHADES.items():
        for rest in (name.removeprefix(shade), name.removesuffix(shade)):
            if rest in _BY_NAME:
                return mix(_BY_NAME[rest], towards, 0.45)
    return css_colour(name)


def css_colour(name: str) -> Colour | None:
    from PIL.ImageColor import colormap, getrgb

    return "#" + bytes(getrgb(name)).hex() if name in colormap else None
