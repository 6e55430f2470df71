"""Reading game files as people save them, and writing standard PDN."""

from ._damas import Reader, Record

__all__ = ["Reader", "Record", "parse"]


def parse(text: str, *, variant: str | None = None) -> list[Record]:
    """Every game in a text."""
    return list(Reader(text.encode(), variant=variant, encoding="utf-8"))
