from tests.review.conftest import owner  # noqa: F401
