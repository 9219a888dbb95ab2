"""From a predicate's text to a typed tree, and from the tree to a table."""
