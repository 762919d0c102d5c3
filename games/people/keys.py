"""The random parts of links, which therefore say nothing of what is behind them."""

from secrets import token_hex, token_urlsafe


def new_key() -> str:
    """A key is in a link that is sent around."""
    return token_urlsafe(9)


def new_secret() -> str:
    """A secret is in a private link."""
    return token_hex(12)
