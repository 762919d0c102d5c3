"""For teachers: lesson links, sheets for playing on paper, and clearing a device."""
