"""What the library could not answer, and what readers said of its answers."""
