"""Both games at the terminal, for people at one keyboard and computer players."""
