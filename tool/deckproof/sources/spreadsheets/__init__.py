"""Spreadsheets and lists to content: file → sheet → table → entries → YAML."""
