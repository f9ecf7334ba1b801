"""Values that belong to the installation as a whole, and its daily answers."""

from storage.database import Database, Statement, insert


async def get(db: Database, name: str) -> str | None:
    """A stored value."""
    rows = await db.read("SELECT value FROM meta WHERE name = ?", name)
    return rows[0][0] if rows else None


def put(name: str, value: str) -> Statement:
    """Store a value."""
    row = {"name": name, "value": value}
    return insert("meta", row, "(name) DO UPDATE SET value = excluded.value")


async def settle(db: Database, name: str, proposal: str) -> str:
    """A value that is set once: the first proposal that any process made."""
    while (value := await get(db, name)) is None:
        await db.write(insert("meta", {"name": name, "value": proposal}, "DO NOTHING"))
    return value


async def answer(db: Database, series: str, puzzle: int) -> str | None:
    """The answer of a puzzle that has been served."""
    sql = "SELECT answer FROM puzzles WHERE language = ? AND number = ?"
    rows = await db.read(sql, series, puzzle)
    return rows[0][0] if rows else None


async def current_cycle(db: Database, series: str) -> tuple[int, set[str]]:
    """The number of a series' latest cycle, and the words that it has used."""
    rows = await db.read(
        """SELECT cycle, answer FROM puzzles
        WHERE language = ? AND cycle = (SELECT MAX(cycle) FROM puzzles WHERE language = ?)""",
        series,
        series,
    )
    return (rows[0][0] if rows else 1), {word for _, answer in rows for word in answer.split()}


def pin(series: str, puzzle: int, answer: str, cycle: int) -> Statement:
    """Fix a puzzle's answer for good."""
    return insert(
        "puzzles", {"language": series, "number": puzzle, "answer": answer, "cycle": cycle}
    )
