from deckproof.cli.main import run

run()
