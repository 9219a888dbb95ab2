"""Where the command starts, before anything slow is imported."""

import sys


def start() -> None:
    try:
        from deckproof.cli.main import run

        run()
    except KeyboardInterrupt:  # It came before the command could catch it.
        print("error: interrupted", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    start()
