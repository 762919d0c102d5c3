"""The entry point for any WSGI server."""

import os

from django.core.wsgi import get_wsgi_application

from fleetsearch.content_types import refuse_odd_content_types

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fleetsearch.settings")
application = refuse_odd_content_types(get_wsgi_application())
