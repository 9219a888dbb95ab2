import signal

import pytest


def pytest_configure():
    """A shell's background jobs ignore Ctrl-C, and so would every process that a test starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="module")
def shoot():
    from rendering import camera

    with camera() as shoot:
        yield shoot
