"""Programs that build, serve and measure the game. Run them through make."""
