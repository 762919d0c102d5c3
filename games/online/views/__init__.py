"""Invitations, matches, the ranked queue, accounts and standings."""
