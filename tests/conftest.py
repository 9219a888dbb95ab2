import pytest


@pytest.fixture(scope="module")
def shoot():
    from rendering import camera

    with camera() as shoot:
        yield shoot
