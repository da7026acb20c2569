"""The font for each text of a picture: Pillow's own, or else a Chinese one that is installed."""

from contextlib import suppress
from functools import cache, lru_cache
from itertools import count
from typing import cast

from PIL import ImageFont
from PIL.ImageFont import FreeTypeFont

# Of Windows, macOS and Linux, the best first. Pillow looks for each in the system's folders.
CHINESE_FONT_FILES = (
    *("msyh.ttc", "msyh.ttf", "simhei.ttf", "simsun.ttc"),
    *("PingFang.ttc", "Hiragino Sans GB.ttc", "STHeiti Light.ttc"),
    *("NotoSansCJK-Regular.ttc", "NotoSansCJKsc-Regular.otf", "SourceHanSansCN-Regular.otf"),
    *("wqy-microhei.ttc", "wqy-zenhei.ttc"),
)
# Pillow's own font has little beyond ASCII.
_TO_ASCII = str.maketrans({"←": "<-", "→": "->", "×": "x", "−": "-", "★": "*", "≠": "!=", "–": "-"})
_OWN_FONT = cast(FreeTypeFont, ImageFont.load_default())
_NEVER_A_CHARACTER = "\uffff"


@cache
def chinese_font() -> FreeTypeFont | None:
    for file in CHINESE_FONT_FILES:
        with suppress(OSError):
            return _simplified_face(ImageFont.truetype(file))
    return None


def typeset(text: str, size: int) -> tuple[str, FreeTypeFont]:
    """The text as it is drawn, and its font. A character that the font lacks is escaped."""
    text, font = text.translate(_TO_ASCII), _OWN_FONT
    if not all(_has_glyph(font, character) for character in text):
        font = chinese_font() or font
        text = "".join(c if _has_glyph(font, c) else ascii(c)[1:-1] for c in text)
    return text, _at_size(font, size)


def _simplified_face(first: FreeTypeFont) -> FreeTypeFont:
    """A file may hold Japanese and Traditional faces too. If it names none as SC, its first."""
    with suppress(OSError):  # past the last face
        for index in count():
            face = first.font_variant(index=index)
            if str(face.getname()[0]).endswith(" SC"):
                return face
    return first


@lru_cache(maxsize=4096)
def _has_glyph(font: FreeTypeFont, character: str) -> bool:
    """Pillow cannot be asked, but it draws every missing character as the same box."""
    if character.isascii():
        return character.isprintable()
    return bytes(font.getmask(character)) != bytes(font.getmask(_NEVER_A_CHARACTER))


@lru_cache(maxsize=64)
def _at_size(font: FreeTypeFont, size: int) -> FreeTypeFont:
    return font.font_variant(size=size)
