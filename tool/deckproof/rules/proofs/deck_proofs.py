"""All that can be proved of a deck's rules. Each part is worked out when first asked for."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from deckproof.content.load import Content
from deckproof.content.model import Deck, Rule
from deckproof.findings import Witness
from deckproof.kinds import Kind
from deckproof.rules.automaton.tree_machine import TreeMachine
from deckproof.rules.budget import Pool
from deckproof.rules.cardset import Line
from deckproof.rules.cast import Cast
from deckproof.rules.compiled_rules import CompiledRules
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.likeness import Likeness, likeness
from deckproof.rules.proofs.stalls import Stalls, stalls
from deckproof.rules.proofs.study import Study, study


class Proofs:
    """Given `earlier` proofs, it works only on the rules whose verdicts may have changed."""

    def __init__(self, compiled: CompiledRules, earlier: "Proofs | None" = None) -> None:
        self.compiled = compiled
        # Tables that fail must not leave the searches with nothing.
        self._table_pool, self.pool = Pool(len(self.deck.rules)), Pool(len(self.deck.rules))
        self._stall_pool = Pool(len(self.deck.rules))
        self._judges: dict[TreeMachine, Judge] = {}
        self._studies: dict[tuple[Judge, int], Study] = {}
        self._stalls: dict[tuple[Judge, float], Stalls | None] = {}
        if earlier:
            self._take_over(earlier)

    @property
    def content(self) -> Content:
        return self.compiled.content

    @property
    def deck(self) -> Deck:
        return self.content.deck

    @property
    def cast(self) -> Cast:
        return self.compiled.cast

    @cached_property
    def judges(self) -> Mapping[str, Judge]:
        """By rule id, for each predicate that can be run on every character."""
        for machine in self.compiled.machines.values():
            if machine not in self._judges:
                self._judges[machine] = Judge.of(machine, self._table_pool)
        return {rule: self._judges[machine] for rule, machine in self.compiled.machines.items()}

    @cached_property
    def studies(self) -> Mapping[str, Study]:
        """Empty if characters are missing, since any result might be only an echo of that."""
        if Kind.CHARACTER in self.content.losses.unread:
            return {}
        longest = self.deck.settings.thresholds.dead_end
        for judge in self.judges.values():
            if (judge, longest) not in self._studies:
                self._studies[judge, longest] = study(judge, longest, self.pool)
        return {rule: self._studies[judge, longest] for rule, judge in self.judges.items()}

    @cached_property
    def stalls(self) -> Mapping[str, Stalls]:
        """By rule id. A share that is clearly under the deck's threshold rests on few games."""
        most = self.deck.settings.thresholds.stall
        for found in self.studies.values():
            if (found.judge, most) not in self._stalls:
                self._stalls[found.judge, most] = stalls(found.judge, self._stall_pool, most)
        by_rule = {rule: self._stalls[found.judge, most] for rule, found in self.studies.items()}
        return {rule: found for rule, found in by_rule.items() if found}

    @cached_property
    def studied(self) -> list[Rule]:
        return [rule for rule in self.deck.rules if rule.id in self.studies]

    @cached_property
    def likeness(self) -> Likeness:
        """By place in `studied`."""
        return likeness([self.judges[rule.id] for rule in self.studied], self.pool)

    @cached_property
    def figures(self) -> dict[str, dict[str, object]]:
        return {
            rule.id: {
                "method": "proved" if self._is_proved(place, rule) else "sampled",
                "starters": self.studies[rule.id].starters.bit_count(),
                "fit_share": round(self.studies[rule.id].fit_share, 6),
            }
            for place, rule in enumerate(self.studied)
        }

    def started_rules(self) -> Iterator[tuple[Rule, Study]]:
        """A rule that no card can start has no other fault worth telling."""
        studies = ((rule, self.studies[rule.id]) for rule in self.studied)
        return ((rule, found) for rule, found in studies if found.starters)

    def witness(self, line: Line, card: int | None = None) -> Witness:
        cast = self.cast.characters
        return Witness(
            tuple(cast[place].id for place in line), None if card is None else cast[card].id
        )

    def _take_over(self, earlier: "Proofs") -> None:
        """A new label, name or trait matters only to the rules that read it."""
        known = {machine.signature: judge for machine, judge in earlier._judges.items()}
        heirs: dict[Judge, Judge] = {}
        for machine in self.compiled.machines.values():
            if (judge := known.get(machine.signature)) and judge not in heirs:
                heir = judge if judge.tree is machine else Judge(machine, judge.table)
                heirs[judge] = self._judges[machine] = heir
        for (judge, longest), found in earlier._studies.items():
            if judge in heirs:
                heir = heirs[judge]
                self._studies[heir, longest] = (
                    found if heir is judge else found._replace(judge=heir)
                )
        for (judge, most), share in earlier._stalls.items():
            if judge in heirs:
                self._stalls[heirs[judge], most] = share

    def _is_proved(self, place: int, rule: Rule) -> bool:
        return self.studies[rule.id].is_proved and place not in self.likeness.unsettled
