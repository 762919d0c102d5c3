"""Matches between two devices, kept in database rows; accounts and ratings."""
