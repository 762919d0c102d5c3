"""Django's admin, with the site's limit on guessing, and refusing what would crash its lists.

This module is imported before the models, so whatever needs them is imported where it is used.
"""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.conf import settings
from django.contrib import admin
from django.contrib.admin import apps, helpers
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import TemplateResponse
from django.utils import timezone

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


class AdminConfig(apps.AdminConfig):
    default_site = "fleetsearch.admin_site.AdminSite"


class AdminSite(admin.AdminSite):
    site_header = site_title = settings.SITE_NAME
    index_template = "admin/overview.html"

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        from fleetsearch.overview import ServerOverview

        return super().index(request, {"overview": ServerOverview(timezone.localtime())})

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        from games.online.guessing import limit_guessing

        return limit_guessing(super().login)(request, extra_context)

    def admin_view(self, view: View, cacheable: bool = False) -> View:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if any("\0" in value for _name, values in request.GET.lists() for value in values):
                raise BadRequest("A filter holds NUL, which PostgreSQL refuses")
            ticked = request.POST.getlist(helpers.ACTION_CHECKBOX_NAME)
            keys = [kwargs.get("object_id", "0"), *ticked]
            if not all(re.fullmatch(r"[0-9]{1,18}", key) for key in keys):
                raise BadRequest("A row is named by something other than its number")
            return view(request, *args, **kwargs)

        return super().admin_view(cast("View", checked), cacheable)
