"""Going over every decision of a finished deal of Choice."""
