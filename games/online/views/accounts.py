"""Accounts: a name and a password, through Django's own views where it has them."""

from http import HTTPStatus
from secrets import token_hex
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import authenticate, login, logout
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.messages.views import SuccessMessageMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.crypto import salted_hmac
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods
from django.views.generic import FormView

from games.http import HtmxRequest, no_store
from games.online.forms import ChangePasswordForm, DeleteAccountForm, SignInForm, SignUpForm
from games.online.guessing import limit_guessing
from games.online.models import NAME_TAKEN, Player, name_key
from games.people import belongings, limits
from games.people.owners import ticket_of


class SignedInRequest(HtmxRequest):
    user: Player


class SignIn(auth_views.LoginView):
    template_name = "online/sign_in.html"
    form_class = SignInForm

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context, has_sign_up=settings.SIGN_UP)


sign_in = limit_guessing(SignIn.as_view())


class SignUp(auth_views.RedirectURLMixin, FormView):  # type: ignore[type-arg]
    request: HtmxRequest
    template_name = "online/sign_up.html"
    form_class = SignUpForm
    next_page = "home"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SIGN_UP:
            return render(request, "online/sign_up_closed.html", status=HTTPStatus.FORBIDDEN)
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        if limits.NEW_ACCOUNTS.is_spent(self.request):
            return limits.too_many(self.request)
        # Hashing the password is slow, so it happens before the transaction.
        player = form.save(commit=False)
        player.ticket = self._ticket()
        try:
            with transaction.atomic():
                player.save()
        except IntegrityError:
            form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        limits.NEW_ACCOUNTS.spend(self.request)
        return self._sign_in(player)

    def form_invalid(self, form: SignUpForm) -> HttpResponse:
        """The second half of a double tap finds the name taken, by the first half."""
        if NAME_TAKEN in form.errors.get("username", ()):
            name, password = form.data["username"], form.data.get("password1")
            own = Player.objects.filter(name_key=name_key(name), ticket=self._ticket())
            if own and (player := authenticate(self.request, username=name, password=password)):
                return self._sign_in(player)
        return super().form_invalid(form)

    def _ticket(self) -> str:
        ticket = ticket_of(self.request) or token_hex()
        return salted_hmac("sign-up", ticket, algorithm="sha256").hexdigest()

    def _sign_in(self, player: Player) -> HttpResponse:
        login(self.request, player, "django.contrib.auth.backends.ModelBackend")
        return redirect(self.get_success_url())


@method_decorator(no_store, name="dispatch")
class ChangePassword(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    template_name = "online/password.html"
    success_url = reverse_lazy("home")
    success_message = gettext_lazy("Your password is changed.")
    form_class = ChangePasswordForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return {**super().get_form_kwargs(), "request": self.request}


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@no_store
@login_required
def delete_account(request: SignedInRequest) -> HttpResponse:
    form = DeleteAccountForm(request, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "online/delete.html", {"form": form})
    belongings.delete_account(request.user)
    logout(request)
    messages.success(request, _("Your account is deleted."))
    return redirect("home")
