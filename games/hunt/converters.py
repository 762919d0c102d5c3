"""Days and months in URLs. Importing this registers them, which Django allows only once."""

from datetime import date

from django.urls import register_converter


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date) -> str:
        return day.isoformat()


class MonthConverter:
    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(f"{text}-01")

    def to_url(self, day: date) -> str:
        return f"{day:%Y-%m}"


register_converter(DayConverter, "day")
register_converter(MonthConverter, "month")
