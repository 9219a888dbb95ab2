"""Geometry, text, pictures, and the display list with its painters. It knows no deck."""
