"""From a predicate's tree to English: terms, then a card's qualities, then clauses."""
