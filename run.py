"""Set up Trickshot in .venv, then run it. Needs only Python 3.11 or later.

python run.py            open the app
python run.py test       run the tests, on all cores
python run.py compiler   add a C and C++ compiler, for a machine that has none
python run.py ARGS...    run `trickshot ARGS...`
"""

import os
import sys

# A student's bisect.py or random.py, here or in the current folder, must not stand in for
# Python's. This keeps them from this script, and -P from every Python that it starts.
if __name__ == "__main__" and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
MODULE = [str(PYTHON), "-P", "-m"]
UNUSABLE = 3  # as in the command; from `check`, 1 would mean a wrong answer


class SetUpError(Exception):
    pass


def works(*arguments: str) -> bool:
    try:
        return not subprocess.run([PYTHON, "-P", *arguments], capture_output=True).returncode
    except OSError:
        return False


def make_environment() -> None:
    """Make .venv, or complete one that an earlier attempt left without pip."""
    if works("-m", "pip", "--version"):
        return
    afresh = [] if works("-c", "") else ["--clear"]
    command = [sys.executable, "-P", "-m", "venv", *afresh, str(ENVIRONMENT)]
    if subprocess.call(command, stdout=sys.stderr):
        raise SetUpError("Python could not make .venv; Debian and Ubuntu need python3-venv for it")


def install(extra: str) -> None:
    """Install once for each place and state of the requirements, so later runs work offline."""
    stamp = ENVIRONMENT / f"installed-{extra or 'app'}"
    lists = [(ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")]
    wanted = b"".join([os.fsencode(ROOT), *lists])
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv; this takes a minute.", file=sys.stderr)
    make_environment()
    pip = [*MODULE, "pip", "install", "--quiet", "--disable-pip-version-check", "-e"]
    if subprocess.call([*pip, f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        raise SetUpError("the installation failed, and pip's message is above")
    # The install writes our folder's path in UTF-8, and Python may read it in the system's code
    # page, such as GBK. A relative path is the same in both.
    for link in ENVIRONMENT.glob(f"{PACKAGES}/*trickshot.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")
    stamp.write_bytes(wanted)


def main(arguments: "list[str]") -> int:  # in quotes, so that an old Python gets the message
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SetUpError("it needs Python 3.11 or later")
    if arguments[:1] == ["test"]:
        install("test")
        on_all_cores = ["-n", "auto", "--dist", "worksteal"]
        return subprocess.call([*MODULE, "pytest", *on_all_cores, *arguments[1:]], cwd=ROOT)
    if arguments == ["compiler"]:
        install("compiler")
        print("The compiler is installed. Its first build takes a minute or two.", file=sys.stderr)
        return 0
    install("")
    command = [*MODULE, "trickshot", *(arguments or ["app"])]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (SetUpError, OSError) as fault:
        print(f"Trickshot is not set up: {fault}. Mend that and run this again.", file=sys.stderr)
        sys.exit(UNUSABLE)
    except KeyboardInterrupt:
        sys.exit(130)
