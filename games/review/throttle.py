"""How often an address may make the server store something. Each worker process counts alone."""

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

UPLOADS = RateLimitItemPerMinute(120, namespace="uploads")

limiter = FixedWindowRateLimiter(MemoryStorage())
