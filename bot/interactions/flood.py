"""A limit on how fast one player can use the bot."""

BURST = 30
PER_SECOND = 2


class FloodLimit:
    """A bucket of tokens for each player, stored as the time at which it will be full again."""

    def __init__(self, burst: int = BURST, per_second: float = PER_SECOND) -> None:
        self._each, self._all = 1 / per_second, burst / per_second
        self._full_at: dict[int, float] = {}
        self._sweep_at = 0.0

    def allows(self, player_id: int, now: float) -> bool:
        """Spend one of a player's tokens, if there is one."""
        if now >= self._sweep_at:
            self._full_at = {player: at for player, at in self._full_at.items() if at > now}
            self._sweep_at = now + 1
        full_at = max(self._full_at.get(player_id, now), now) + self._each
        if full_at > now + self._all:
            return False
        self._full_at[player_id] = full_at
        return True
