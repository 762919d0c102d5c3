"""The chance that each cell holds a ship, given a chart."""
