"""A slow command names its stage, and a quick one says nothing."""

import subprocess
import sys

from deckproof.progress import Ticker, stage
from support import SMALL_DECK, write_deck


def test_a_stage_is_named_once_it_is_slow_and_then_now_and_again():
    ticker = Ticker()
    with stage("Proving"):
        said = [ticker.line(seconds) for seconds in (1, 2, 3, 7)]
        with stage("Drawing"):
            said.append(ticker.line(8))
    assert said == ["", "Proving... 2 s\n", "", "Proving... 7 s\n", "Drawing... 8 s\n"]
    assert ticker.line(60) == ""


def test_progress_goes_to_standard_error_alone(tmp_path):
    script = (
        "import time; from deckproof import pipeline, progress; from deckproof.cli.main import run;"
        "progress._QUIET_SECONDS = 0.01; standing = pipeline._standing;"
        "pipeline._standing = lambda *args: time.sleep(1.1) or standing(*args); run()"
    )
    args = ["check", write_deck(tmp_path, SMALL_DECK), "--format", "json"]
    result = subprocess.run([sys.executable, "-c", script, *args], capture_output=True, text=True)
    assert "Proving the rules... " in result.stderr
    assert result.stdout.startswith("{")
