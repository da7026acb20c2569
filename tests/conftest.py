import os
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["LANGUAGE"] = "en"  # commands speak English here, whatever the machine's language


@pytest.fixture
def trickshot(tmp_path):
    """Runs the command in an empty folder. `options` are subprocess.run's."""

    def run(*arguments, given=b"", variables=(), **options):
        command = [sys.executable, "-m", "trickshot", *map(str, arguments)]
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
        environment = os.environ | dict(variables)
        return subprocess.run(command, input=given, cwd=tmp_path, env=environment, **options)

    return run


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("TRICKSHOT_NO_SKIPS"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
