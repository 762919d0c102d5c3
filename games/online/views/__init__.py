"""Invitations, matches, the queues, accounts and standings."""
