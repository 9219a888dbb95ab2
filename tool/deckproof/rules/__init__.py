"""Secret rules: their predicates, their automata, and what can be proved and said of them."""
