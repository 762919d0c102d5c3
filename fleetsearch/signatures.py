"""Whether a secret is the one that the saved games were signed with."""

from django.core import signing

from games.sessions import SessionStore


def reads(secret: str, session_data: str) -> bool:
    try:
        signing.TimestampSigner(key=secret, salt=SessionStore().key_salt).unsign(session_data)
    except signing.BadSignature:
        return False
    return True
