"""The page that plays both games. `static/` holds its script and its style."""
