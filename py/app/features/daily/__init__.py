"""The daily deal: the same cards for everyone on a calendar date, against hard."""
