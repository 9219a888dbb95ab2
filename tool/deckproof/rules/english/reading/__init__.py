"""From English to predicates: words, then a chart of phrases, then the statements joined up.

The words and the phrases are data, in ../grammar. Its README says how to add to them.
"""
