"""The times at which runs started. A results file gives them in ISO 8601, and in UTC unless it names a zone."""

from datetime import UTC, datetime


def in_utc(text: str) -> datetime:
    """Raises ValueError or OverflowError if the text is no time."""
    time = datetime.fromisoformat(text)
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def utc_text(text: str) -> str:
    """The time as a page shows it: `2030-01-31 02:00 UTC`. A text that is no time stays as it is."""
    try:
        return f"{in_utc(text):%Y-%m-%d %H:%M} UTC"
    except (ValueError, OverflowError):
        return text
