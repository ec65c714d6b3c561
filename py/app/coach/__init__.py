"""Hard as a teacher: a hint during a deal, and a review after it."""
