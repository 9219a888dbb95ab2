"""What each face looks like, as a display list. `layout.py` is the way in."""
