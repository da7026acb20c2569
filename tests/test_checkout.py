"""run.py and .gitattributes, each tried in a stand-in project that installs offline."""

import shutil
import subprocess
import sys

import pytest

from strategies import ROOT, SAMPLES

PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    name, info = "toy-1-py3-none-any.whl", "toy-1.dist-info"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("_trickshot.pth", os.getcwd())
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\\nName: toy\\nVersion: 1\\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return name
"""
COMMAND = "import random, sys; print(open(sys.argv[1]).read())"


def test_run_recovers_from_a_failed_set_up_and_ignores_the_users_modules(tmp_path):
    project, work = tmp_path / "项目", tmp_path / "work"
    for path, text in {
        project / "run.py": (ROOT / "run.py").read_text(encoding="utf-8"),
        project / "requirements.txt": "",
        project / "pyproject.toml": PROJECT,
        project / "trickshot.py": COMMAND,
        project / "selectors.py": "raise SystemExit('imported from the project')",
        work / "bisect.py": "raise SystemExit('imported from the current folder')",
        work / "table.in": "found",
    }.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    # This is what Debian leaves behind when python3-venv is missing.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", project / ".venv"], check=True)

    def run(word="table.in"):
        command = [sys.executable, project / "run.py", word]
        return subprocess.run(command, cwd=work, capture_output=True, text=True)

    failed = run()
    assert (failed.returncode, "the installation failed" in failed.stderr) == (3, True)
    (project / "backend.py").write_text(BACKEND)
    assert run().stdout == "found\n"
    again = run()
    assert (again.stdout, again.stderr) == ("found\n", "")
    assert run("compiler").returncode == 0
    assert (project / ".venv/installed-compiler").exists()
    # Python may read this file in any code page.
    assert [link.read_bytes().isascii() for link in project.rglob("_trickshot.pth")] == [True]


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_checkout_with_autocrlf_keeps_the_samples(tmp_path):
    def git(*words):
        subprocess.run(["git", "-c", "core.autocrlf=true", *words], cwd=tmp_path, check=True)

    shutil.copy(ROOT / ".gitattributes", tmp_path)
    (tmp_path / "sample.in").write_bytes(SAMPLES["balloon"])
    git("init", "--quiet")
    git("add", ".")
    git("checkout-index", "--all", "--prefix=clone/")
    assert (tmp_path / "clone/sample.in").read_bytes() == SAMPLES["balloon"]
