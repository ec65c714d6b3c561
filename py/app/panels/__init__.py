"""The parts that open in a dialog over a screen."""
