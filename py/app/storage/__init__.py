"""What is kept between visits: games, people, the features' documents and the settings."""
