from tests.web.conftest import player, visitor  # noqa: F401
