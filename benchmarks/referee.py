"""Scores the clue referee on labelled pairs: `python benchmarks/referee.py PAIRS.tsv`."""

import csv
from pathlib import Path

import click

from deckproof.words.referee import Referee
from deckproof.words.rulings import Target


@click.command()
@click.argument("pairs", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(pairs: Path) -> None:
    """PAIRS has the columns word, other and same_family (1 or 0), with tabs between them."""
    with pairs.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    referee = Referee()
    related = [row["same_family"] == "1" for row in rows]
    verdicts = [referee.judge(row["other"], Target(row["word"])).verdict for row in rows]
    click.echo(f"{len(rows)} pairs, {sum(related)} of one family")
    for flagged in (["forbidden"], ["forbidden", "doubtful"]):
        hits = [truth for truth, said in zip(related, verdicts, strict=True) if said in flagged]
        precision, recall = sum(hits) / max(len(hits), 1), sum(hits) / max(sum(related), 1)
        click.echo(f"{' or '.join(flagged)}: precision {precision:.3f}, recall {recall:.3f}")


if __name__ == "__main__":
    main()
