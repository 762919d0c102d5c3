"""Games on one device, against the computer or a second person, kept in the session."""
