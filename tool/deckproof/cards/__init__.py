"""What one face looks like: text fitting, art, and one module for each kind of card."""
