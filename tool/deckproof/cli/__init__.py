"""Thin commands that parse, wire and print. Each imports the pipeline only when it runs."""
