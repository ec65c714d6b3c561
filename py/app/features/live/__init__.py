"""A table at which each plays on their own device."""
