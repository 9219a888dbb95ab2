"""What is true of a rule on real lines, in which no card repeats: shown, refuted or sampled."""
