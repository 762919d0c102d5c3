"""A long number, which a narrow screen may wrap between its groups of digits and nowhere else."""

import re

from django import template
from django.utils.html import escape
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def in_groups(number: object) -> SafeString:
    return SafeString(re.sub(r"(?<=\d)[.,\s](?=\d{3})", r"\g<0><wbr>", escape(str(number))))
