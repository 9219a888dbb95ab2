"""YAML and spreadsheets, as nodes that know where they were written."""
