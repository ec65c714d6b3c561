"""Going over every decision of a finished two-player deal."""
