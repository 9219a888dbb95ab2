"""The deck as a web page: served and redrawn on save, or written as one file."""
