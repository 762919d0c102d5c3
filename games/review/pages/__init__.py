"""What the pages of the review and the history show."""
