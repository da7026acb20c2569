"""A source's syntax colours, as one letter for each UTF-16 unit. editor.css gives their looks."""

import re
from functools import cache

from pygments.lexers import get_lexer_by_name
from pygments.token import Token

_PLAIN = " "
_LETTERS = {  # the first that includes a token's type
    Token.Comment.Preproc: "k",
    Token.Comment.PreprocFile: "s",
    Token.Comment: "c",
    Token.Keyword.Type: "t",
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.Literal.String: "s",
    Token.Literal.Number: "n",
    Token.Name.Function: "f",
    Token.Name.Decorator: "f",
    Token.Name.Class: "t",
    Token.Name.Builtin: "t",
}
_MOST_COLOURED = 60_000  # characters; colouring holds up every visitor


def colours(text: str, language: str) -> str:
    """The text's colours. Past their end, it is plain."""
    letters = []
    lexer = get_lexer_by_name(language)
    # Pygments takes quadratic time over white space, so a long run ends a piece.
    for piece in re.findall(r"(?s).+?(?:\s{200}|\Z)", text[:_MOST_COLOURED] + "\n"):
        for _at, kind, token in lexer.get_tokens_unprocessed(piece):
            letters.append(_letter(kind) * (len(token.encode("utf-16-le", "surrogatepass")) // 2))
    return "".join(letters)[:-1]


@cache
def _letter(kind: tuple[str, ...]) -> str:
    return next((letter for group, letter in _LETTERS.items() if kind in group), _PLAIN)
