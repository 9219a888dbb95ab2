"""Spreadsheets and lists as content: file → sheets → tables → nodes that know their cells."""
