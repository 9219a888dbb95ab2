"""Generated decks and predicates, held against a second evaluator over every real line."""

import ast
import os
import re
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from random import Random

import pytest

import reference
from built_decks import cast_of
from deckproof.pipeline import review
from deckproof.rules.expr import PredicateError
from deckproof.rules.judge import judge_for
from generated import deck_yaml, random_deck, random_predicate
from support import write_deck

SEEDS = range(int(os.environ.get("DECKPROOF_SEEDS", 40)))


class Brute:
    def __init__(self, predicate, cards):
        self.tree = reference.parse(predicate) if isinstance(predicate, str) else predicate
        self.cards = cards
        self.fitting = cache(self._fitting)

    @cached_property
    def lines(self):
        lines = [()]
        for line in lines:
            lines += [(*line, card) for card in sorted(self.playable(line))]
        return lines

    def _fitting(self, line):
        laid = [self.cards[place] for place in line]
        return {n for n, card in enumerate(self.cards) if reference.accepts(self.tree, laid, card)}

    def playable(self, line):
        return self.fitting(line) - set(line)

    def left(self, line):
        return set(range(len(self.cards))) - set(line)

    def dead_ends(self):
        short = [line for line in self.lines if 1 <= len(line) <= 5]
        return [line for line in short if self.left(line) and not self.playable(line)]

    def rejects(self):
        return any(self.playable(line) != self.left(line) for line in self.lines[1:])

    def is_same(self, other):
        return all(self.playable(line) == other.playable(line) for line in self.lines)

    def cannot_rule_out(self, other):
        agree = all(self.playable(line) == other.playable(line) for line in self.lines[1:])
        return agree and self.playable(()) < other.playable(())

    def idle_tests(self):
        parts = _with_one_part_less(self.tree)
        return [test for test, tree in parts if self.is_same(Brute(tree, self.cards))]


def _with_one_part_less(tree):
    for place, node in enumerate(ast.walk(tree)):
        for side in (0, 1):
            copy = reference.parse(ast.unparse(tree))
            part = list(ast.walk(copy))[place]
            if isinstance(node, ast.BoolOp):
                test = part.values.pop(side)
            elif isinstance(node, ast.IfExp):
                test, part.test = part.test, ast.Constant(bool(side))
            elif isinstance(node, ast.comprehension) and node.ifs and side:
                test, part.ifs = part.ifs[0], []
            else:
                continue
            yield ast.unparse(test), copy


def table_fitting(table, line):
    """None if the table refuses the line itself."""
    state = 0
    for card in line:
        if (state := table.next[state][table.class_of[card]]) < 0:
            return None
    return {card for card, kind in enumerate(table.class_of) if table.next[state][kind] >= 0}


def compiled(seed, count, cards=5):
    chance = Random(seed)
    data = random_deck(chance, cards, rules=0)
    cast = cast_of(deck_yaml(data))
    for _ in range(count):
        predicate = random_predicate(chance, chance.randint(1, 4))
        try:
            yield predicate, judge_for(predicate, cast), data["characters"]
        except PredicateError as error:
            assert "generators pass the limit" in error.message, predicate


@pytest.mark.parametrize("seed", SEEDS)
def test_the_tree_and_the_table_agree_with_a_second_reading(seed):
    chance = Random(seed)
    for predicate, judge, cards in compiled(seed, 6):
        brute = Brute(predicate, cards)
        lines = [*brute.lines, *product(range(5), repeat=2)]
        for _ in range(6):
            # Cards repeat in these, and they are longer than any real line.
            line = ()
            while len(line) < 14 and brute.fitting(line):
                line = (*line, chance.choice(sorted(brute.fitting(line))))
                lines.append(line)
        for line in lines:
            expected = brute.fitting(line)
            assert judge.fitting(line) == sum(1 << card for card in expected), (predicate, line)
            if judge.table:
                is_accepted = all(card in brute.fitting(line[:n]) for n, card in enumerate(line))
                found = table_fitting(judge.table, line)
                assert found == (expected if is_accepted else None), (predicate, line)


def test_most_generated_rules_have_a_table_and_are_proved(tmp_path):
    """The other tests here excuse a rule that is only sampled, so few may be."""
    tables = [judge.table for seed in SEEDS[:10] for _, judge, _ in compiled(seed, 10)]
    assert sum(table is not None for table in tables) >= 0.8 * len(tables) > 50
    decks = (deck_yaml(random_deck(Random(seed), cards=5, rules=7, depth=2)) for seed in SEEDS[:10])
    figures = [it for deck in decks for it in review(write_deck(tmp_path, deck)).figures.values()]
    assert sum(it["method"] == "proved" for it in figures) >= 0.8 * len(figures) > 40


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_no_table_has_two_states_or_two_classes_alike(seed):
    for predicate, judge, _ in compiled(seed, 10):
        if not judge.table or len(rows := judge.table.next) > 40:
            continue
        alike = {(a, b) for a in range(len(rows)) for b in range(len(rows))} | {(-1, -1)}
        while apart := {
            (a, b)
            for a, b in alike
            if a >= 0 and not set(zip(rows[a], rows[b], strict=True)) <= alike
        }:
            alike -= apart
        assert all(a == b for a, b in alike), predicate
        assert len(set(zip(*rows, strict=True))) == len(rows[0]), predicate


@pytest.mark.parametrize("seed", SEEDS)
def test_findings_agree_with_brute_force(tmp_path, seed):
    chance = Random(seed)
    data = random_deck(chance, cards=chance.randint(3, 6), rules=7, depth=chance.randint(1, 3))
    for rule in data["rules"]:
        del rule["allow"]
    first = data["rules"][0]["predicate"]
    data["rules"][-1]["predicate"] = f"position == 1 or {first}"
    data["rules"][-2]["predicate"] = f"{first} and not any(c.name == card.name for c in line)"
    result = review(write_deck(tmp_path, deck_yaml(data)))
    rules = {
        rule["id"]: Brute(rule["predicate"], data["characters"])
        for rule in data["rules"]
        if rule["id"] in result.figures
    }
    assert len(rules) >= 4
    for place, (rule, brute) in enumerate(rules.items()):
        found = {finding.code: finding for finding in result.findings if finding.subject == rule}
        assert result.figures[rule]["starters"] == len(brute.playable(()))
        if not brute.playable(()):
            assert set(found) == {"no-starter"}
            continue
        idle = brute.idle_tests() if brute.rejects() else []
        # Only a test that does not read the card can be a guard, which is let be.
        if not any("card" in test for test in idle) and "idle-clause" not in found:
            idle = []
        truth = {
            "never-rejects": not brute.rejects(),
            "dead-end": bool(brute.dead_ends()),
            "idle-clause": bool(idle),
            "same-rule": any(map(brute.is_same, list(rules.values())[:place])),
            "lookalike-rule": any(map(brute.cannot_rule_out, rules.values())),
        }
        for code, holds in truth.items():
            is_sampled = code in found and "sampled" in found[code].message
            if is_sampled:
                twin = re.search(r"`(r\d)`", found[code].message)
                suspects = [rule, twin[1]] if twin else [rule]
                assert "sampled" in [result.figures[one]["method"] for one in suspects]
                assert code == "dead-end" or found[code].severity == "warning"
            if not is_sampled:
                assert (code in found) == holds, (code, ast.unparse(brute.tree))
        if "dead-end" in found:
            witness = tuple(int(card[1:]) for card in found["dead-end"].witness.line)
            assert witness in brute.dead_ends()
            assert len(witness) == len(brute.dead_ends()[0])


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_the_fit_share_is_the_mean_over_every_way_that_a_line_can_grow(tmp_path, seed):
    data = random_deck(Random(seed), cards=2, rules=3, depth=2)
    result = review(write_deck(tmp_path, deck_yaml(data)))
    for rule in data["rules"]:
        brute, total, chances = Brute(rule["predicate"], data["characters"]), 0, {(): Fraction(1)}
        for _ in range(10):
            chances = {
                (*line, card): chance / len(brute.fitting(line))
                for line, chance in chances.items()
                for card in brute.fitting(line)
            }
            total += sum(chance * len(brute.fitting(line)) for line, chance in chances.items())
        tolerance = 1e-6 if result.judges[rule["id"]].table else 0.05
        assert result.figures[rule["id"]]["fit_share"] == pytest.approx(total / 20, abs=tolerance)
