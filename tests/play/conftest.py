from tests.online.conftest import fresh_server, rivals, two  # noqa: F401
