"""Files, then located data, then the schemas, then the frozen model."""
