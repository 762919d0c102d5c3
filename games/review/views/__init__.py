"""The pages of the review, the history and the lab."""
