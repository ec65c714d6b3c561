"""Those who play on this device: seating them, their records, their names and faces."""
