"""The clue referee of To Me!, and what it knows about words."""
