"""From the model to findings: one module for each family of checks."""
