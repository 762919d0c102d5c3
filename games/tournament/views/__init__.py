"""The pages of a tournament: for anybody with its link, for its players and for its organiser."""
