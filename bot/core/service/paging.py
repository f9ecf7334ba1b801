"""Turning to the nearest page that exists, since a button can outlast the page that it names."""

from collections.abc import Awaitable, Callable, Sequence
from math import ceil
from typing import TypeVar

from model.rankings import Ranking

T = TypeVar("T")

_MAX_PAGE = 1_000_000


def page_of(items: Sequence[T], page: int, size: int) -> tuple[int, int, Sequence[T]]:
    """A page's number, the number of pages, and its items."""
    pages = _pages(len(items), size)
    page = min(max(page, 1), pages)
    return page, pages, items[(page - 1) * size : page * size]


async def turn_to(
    page: int, size: int, read: Callable[[range], Awaitable[Ranking]]
) -> tuple[int, int, Ranking]:
    """The same for a ranking, which is read a page at a time."""
    page = min(max(page, 1), _MAX_PAGE)
    while True:
        ranking = await read(range((page - 1) * size, page * size))
        pages = _pages(ranking.total, size)
        if page <= pages:
            return page, pages, ranking
        page = pages


def _pages(total: int, size: int) -> int:
    return max(ceil(total / size), 1)
