"""The pages. `hunting` plays any hunt, and the others find the one that a URL means."""
