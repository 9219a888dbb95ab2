"""The games at the terminal, their computer players, and playtests."""
