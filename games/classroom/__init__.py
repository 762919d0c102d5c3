"""For teachers: lesson links, sheets for playing on paper, and live classes."""
