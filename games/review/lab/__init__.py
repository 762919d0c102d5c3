"""The odds lab: marks on an empty sea, and the odds that they leave."""
