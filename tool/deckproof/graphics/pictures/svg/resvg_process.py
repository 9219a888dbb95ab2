"""A process that takes an SVG on standard input, and prints it as a PNG after its CPU seconds.

A few bytes of filters can ask for hours or gigabytes, and nothing but a process can be stopped.
It is run as a script, with its limits and then the paths of fonts, and imports nothing of ours.
"""

import signal
import sys
import time
from contextlib import suppress

import resvg_py

_GENERIC = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def main(seconds: str, memory: str, family: str, *fonts: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        import resource

        signal.setitimer(signal.ITIMER_PROF, float(seconds))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS may refuse, and the timer still holds.
            resource.setrlimit(resource.RLIMIT_AS, (int(memory),) * 2)
    png = resvg_py.svg_to_bytes(
        sys.stdin.buffer.read().decode(),
        dpi=96,
        skip_system_fonts=True,
        font_files=list(fonts),
        **{f"{kind}_family": family for kind in _GENERIC},  # type: ignore[arg-type]
    )
    sys.stdout.buffer.write(b"%f\n%b" % (time.process_time(), png))


if __name__ == "__main__":
    main(*sys.argv[1:])
