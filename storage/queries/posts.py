"""What has just been posted for players."""

from storage.database import Statement


def claim(digest: str, now: float, fresh_for: float) -> Statement:
    """Record a post. It conflicts while an earlier one is fresh."""
    return Statement(
        """INSERT INTO fresh_posts VALUES (?, ?) ON CONFLICT (digest)
        DO UPDATE SET posted_at = excluded.posted_at
        WHERE ABS(excluded.posted_at - fresh_posts.posted_at) >= ?""",
        (digest, now, fresh_for),
        guarded=True,
    )


def release(digest: str) -> Statement:
    """Forget a post that never reached its channel."""
    return Statement("DELETE FROM fresh_posts WHERE digest = ?", (digest,))


def expire(before: float) -> Statement:
    """Forget the posts that are no longer fresh."""
    return Statement("DELETE FROM fresh_posts WHERE posted_at < ?", (before,))
