"""How a page that waits learns that something has changed.

A commit announces its topics. The page waits at `/news/`, where the server holds it with no thread
until one of its topics is announced, and then polls its own URL for what is new.
"""
