from tests.classroom.conftest import fresh_server  # noqa: F401
from tests.online.conftest import online  # noqa: F401
