"""The front of a rule card, with what may start and a pictured example."""
