import os
import shutil
import signal
import tempfile

import pytest


def pytest_configure(config):
    # A shell's background jobs ignore Ctrl-C, and so would every process that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # No test may read or fill the developer's own cache, or meet their drafts.
    folder = tempfile.mkdtemp(prefix="deckproof-tests-")
    os.environ["XDG_CACHE_HOME"] = os.environ["XDG_STATE_HOME"] = folder
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))


@pytest.fixture(scope="module")
def shoot():
    from rendering import camera

    with camera() as shoot:
        yield shoot
