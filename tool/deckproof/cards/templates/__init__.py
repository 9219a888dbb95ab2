"""A template in YAML → elements → the face of each card."""
