"""Run the real bot against a loopback Discord. See docs/performance.md for the method."""

import argparse
import tempfile
from pathlib import Path

import uvloop

from benchmarks import (
    analysis,
    chat,
    day,
    event,
    history,
    judging,
    memory,
    news,
    outbox,
    size,
    throughput,
    upgrade,
    variants,
)

PARTS = {
    "throughput": throughput,
    "day": day,
    "size": size,
    "news": news,
    "upgrade": upgrade,
    "memory": memory,
    "history": history,
    "outbox": outbox,
    "event": event,
    "variants": variants,
    "chat": chat,
    "judging": judging,
    "analysis": analysis,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    for name in chosen:
        print(f"\n== {name}: {PARTS[name].__doc__}", flush=True)
        # Not in the system's temporary folder, which may be in memory and make commits free.
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
            uvloop.run(PARTS[name].measure(Path(folder)))


if __name__ == "__main__":
    main()
