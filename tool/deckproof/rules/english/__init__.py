"""Rules and their verdicts in plain English."""
