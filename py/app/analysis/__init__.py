"""What a card in Choice is worth, and why. Hints, reviews and puzzles all ask here."""
