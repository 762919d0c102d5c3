"""The eight digits by which people join something. No two things on a server share them."""

from secrets import randbelow
from typing import Any

from django.apps import apps
from django.db import IntegrityError, models, transaction

CODE_DIGITS = 8
_TRIES = 20


class Joinable(models.Model):
    code = models.CharField(max_length=CODE_DIGITS, unique=True, null=True, blank=True)

    class Meta:
        abstract = True

    @property
    def invitation_url(self) -> str:
        raise NotImplementedError

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}" if self.code else ""

    def save_with_new_code(self) -> None:
        for _try in range(_TRIES):
            self.code = f"{randbelow(10**CODE_DIGITS):0{CODE_DIGITS}d}"
            if find_by_code(self.code):
                continue
            try:
                with transaction.atomic():
                    return self.save()
            except IntegrityError:
                # Only a code that another request has just taken is worth a further try.
                if not find_by_code(self.code):
                    raise
        raise IntegrityError("No free code was found.")


def find_by_code(code: str) -> Joinable | None:
    joinable: list[Any] = [model for model in apps.get_models() if issubclass(model, Joinable)]
    return next((row for model in joinable for row in model.objects.filter(code=code)), None)
