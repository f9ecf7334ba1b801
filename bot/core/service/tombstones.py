"""Keyed hashes that outlive a player's data, each only so that deleting it gains them nothing."""

import hmac

from wordlists.languages import ENGLISH


def daily(secret: bytes, player_id: int, series: str, puzzle: int) -> str:
    """They have tried this daily."""
    suffix = "" if series == ENGLISH else f" {series}"
    return _digest(secret, f"deleted {player_id} {puzzle}{suffix}")


def challenge(secret: bytes, player_id: int, match_id: int) -> str:
    """They have had their game of this challenge."""
    return _digest(secret, f"challenge {player_id} {match_id}")


def event_round(secret: bytes, player_id: int, round_id: int) -> str:
    """They have had their game of this round."""
    return _digest(secret, f"round {player_id} {round_id}")


def host(secret: bytes, player_id: int, server_id: int) -> str:
    """They made this server's event, and so know any pack that it has."""
    return _digest(secret, f"host {player_id} {server_id}")


def hidden(secret: bytes, player_id: int, server_id: int) -> str:
    """An admin of this server has hidden them."""
    return _digest(secret, f"hidden {player_id} {server_id}")


def unwilling(secret: bytes, player_id: int) -> str:
    """No import may count them."""
    return _digest(secret, f"no imports {player_id}")


def struck(secret: bytes, player_id: int, server_id: int, series: str, puzzle: int) -> str:
    """An admin of this server has struck this result of theirs."""
    return _digest(secret, f"struck {player_id} {server_id} {series} {puzzle}")


def name(secret: bytes, server_id: int, plain: str) -> str:
    """They went by this name in this server, so no import may store it or guess whose it is."""
    return _digest(secret, f"name {server_id} {plain}")


def post(secret: bytes, channel_id: int, thing: str) -> str:
    """This has just been posted in this channel."""
    return _digest(secret, f"post {channel_id} {thing}")


def _digest(secret: bytes, fact: str) -> str:
    return hmac.digest(secret, fact.encode(), "sha256").hex()
