"""Cards on the pages of a home printer."""
