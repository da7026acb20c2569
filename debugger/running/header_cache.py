"""Where <bits/stdc++.h> is kept precompiled. Reading it is three quarters of a build's time."""

import os
import re
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

from debugger.running.languages import CPP, Language
from debugger.running.tools import Tool

INCLUDES = Path(__file__).with_name("include")
PRELUDE = "prelude.h"  # GCC takes whichever file in PRELUDE.gch/ suits its options, or else this
_FIRST_INCLUDES = re.compile(r"(?:\s*#\s*include\s*<[\w./]+>)*\s*#\s*include\s*<bits/stdc\+\+\.h>")


def cache_folder(language: Language, tool: Tool) -> Path | None:
    """The folder for this compiler's files. Only GCC on Linux has one: MinGW crashes on them."""
    is_gcc = "g++" in Path(tool.path).resolve().name.replace("clang++", "")
    if not (language is CPP and is_gcc and sys.platform == "linux"):
        return None
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    return Path(home, "trickshot", _version(tool.path, *tool.arguments))


def may_load_first(text: str) -> bool:
    """Whether nothing before a source's <bits/stdc++.h> could change its meaning."""
    return bool(_FIRST_INCLUDES.match(CPP.without_comments(text)))


@cache
def _version(path: str, *arguments: str) -> str:
    compiler = Path(path).resolve()
    ours = [file.read_bytes() for file in sorted(INCLUDES.rglob("*.h"))]
    facts = compiler, compiler.stat().st_mtime, arguments, CPP.build, CPP.sanitizers, ours
    return sha256(repr(facts).encode()).hexdigest()[:16]
