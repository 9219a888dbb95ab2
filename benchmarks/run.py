"""Times deckproof against the floor, and prints the table of docs/limits.md.

Every round runs each job once, in turn, as a new process with an empty output folder, and
with an empty cache unless it is a repeat.
"""

import compileall
import json
import os
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple
from urllib.request import ProxyHandler, build_opener

import click
from edits import edit_seconds
from scaled_deck import write_scaled_deck

import deckproof
from deckproof.resources import STARTER_DECK

DECKPROOF = str(Path(sys.executable).with_name("deckproof"))
FLOOR = shlex.join([sys.executable, str(Path(__file__).with_name("floor.py"))])
PHOTOS = sys.executable, str(Path(__file__).with_name("photos.py"))
PHOTO_FLOOR = "The photo floor"


class Measure(NamedTuple):
    seconds: float
    mebibytes: float | None = None


def measure(folder: Path, *command: str, is_repeat: bool = False) -> Measure:
    if not is_repeat:
        shutil.rmtree(folder / "cache", ignore_errors=True)
    shutil.rmtree(folder / "build", ignore_errors=True)
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise click.ClickException(f"`{shlex.join(command)}` failed")
    # A child's peak starts at its parent's, so a lower one cannot be seen.
    if usage.ru_maxrss <= resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
        return Measure(seconds)
    return Measure(seconds, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024))


@contextmanager
def previewing(content: Path) -> Iterator[Callable[[], Measure]]:
    """Gives a job that saves one edited rule, and waits until the server has sent its new card."""
    command = [DECKPROOF, "preview", str(content), "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        url, opener = server.stdout.readline().decode().strip(), build_opener(ProxyHandler({}))
        rules, edits = content / "rules.yaml", count(20)
        original = rules.read_text("utf-8")

        def changes(after: str) -> Any:
            with opener.open(f"{url}changes?after={after}") as response:
                return json.load(response)

        def save() -> Measure:
            shown = changes("")["revision"]
            edited = original.replace("to 6, 7 or 8.", f"to 6, 7, 8 or {next(edits)}.")
            edited = edited.replace("prev.stars <= 8", f"prev.stars <= 8 + 0 * {next(edits)}")
            start = time.perf_counter()
            rules.write_text(edited, "utf-8")
            changes(shown)
            return Measure(time.perf_counter() - start)

        try:
            yield save
        finally:
            server.terminate()


@click.command()
@click.option("--rounds", type=click.IntRange(1), default=7, show_default=True)
@click.option("--floor", default=FLOOR, help="Another floor: a command that takes a PDF's name.")
def main(rounds: int, floor: str) -> None:
    # pip compiles a package as it installs it, but not a checkout.
    compileall.compile_dir(Path(deckproof.__file__).parent, quiet=1)
    results: dict[str, list[Measure]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        for copy in ("content", "previewed", "edited", "photos"):
            shutil.copytree(STARTER_DECK, folder / copy)
        measure(folder, *PHOTOS, "make", "photos")
        for times in (1, 10):
            write_scaled_deck(folder / f"x{times}", times)
        run = partial(measure, folder, DECKPROOF)

        def edit(content: str) -> Measure:
            return Measure(edit_seconds(folder / content))

        with previewing(folder / "previewed") as save:
            jobs: dict[str, Callable[[], Measure]] = {
                "The floor": partial(measure, folder, *shlex.split(floor), "floor.pdf"),
                "`build` of the starter deck": partial(run, "build"),
                "`check` of it": partial(run, "check"),
                "`--help`": partial(run, "--help"),
                "From saving one rule to the redrawn preview": save,
                "From an edit in the studio to its redrawn card": partial(edit, "edited"),
                "The same in a deck ten times the size": partial(edit, "x10"),
                "`playtest i-know-you-dont`": partial(run, "playtest", "i-know-you-dont"),
                "`build` of a made-up deck": partial(run, "build", "x1"),
                "`build` of one ten times its size": partial(run, "build", "x10"),
                PHOTO_FLOOR: partial(measure, folder, *PHOTOS, "floor", "photos"),
                "`build` with 72 camera photos": partial(run, "build", "photos"),
                "The same again": partial(run, "build", "photos", is_repeat=True),
            }
            for _ in range(rounds):
                for work, job in jobs.items():
                    results[work].append(job())
    print_table(results)


def print_table(results: dict[str, list[Measure]]) -> None:
    seconds = {work: median(one.seconds for one in runs) for work, runs in results.items()}
    floor, *_, small, large = list(seconds.values())[: list(seconds).index(PHOTO_FLOOR)]
    click.echo("| Work | Seconds | Floors | Peak MiB |\n|---|---|---|---|")
    for work, runs in results.items():
        floor = seconds[work] if work == PHOTO_FLOOR else floor
        peak = max(one.mebibytes or 0 for one in runs)
        memory = f"{peak:.0f}" if peak else ""
        click.echo(f"| {work} | {seconds[work]:.2f} | {seconds[work] / floor:.1f} | {memory} |")
    click.echo(f"\nTen times the deck takes {large / small:.1f} times as long.")


if __name__ == "__main__":
    main()
