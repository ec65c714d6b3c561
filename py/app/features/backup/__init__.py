"""Everything in one file, to move it to another device."""
