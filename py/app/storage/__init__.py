"""What is kept between visits: saves, finished games and settings."""
