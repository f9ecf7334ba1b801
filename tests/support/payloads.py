"""The least that discord.py accepts as Discord's JSON."""

APP = 900_000_000_000_000_001
CHANNEL = 900_000_000_000_000_002
SERVER = 1 << 23  # On shard 0 of one or two.
OTHER_SERVER = 3 << 22  # On shard 1 of two.
MEMBER = str(1 << 10 | 1 << 11 | 1 << 14 | 1 << 16)
ADMIN = str(int(MEMBER) | 1 << 5)
_TIME = "2026-01-01T00:00:00+00:00"


def user(user_id):
    return {"id": str(user_id), "username": f"p{user_id}", "discriminator": "0", "avatar": None}


def application(sees_text=True):
    return {
        "id": str(APP), "name": "Wordle", "description": "", "icon": None, "bot_public": True,
        "bot_require_code_grant": False, "owner": user(1), "verify_key": "",
        "flags": sees_text << 19,
    }  # fmt: skip


def member(user_id, permissions=MEMBER):
    return {
        "user": user(user_id), "roles": [], "joined_at": _TIME, "flags": 0,
        "permissions": permissions,
    }  # fmt: skip


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "general", "position": 0}


def thread(thread_id, parent_id):
    metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": _TIME}
    return {
        "id": str(thread_id), "type": 12, "name": "thread", "parent_id": str(parent_id),
        "owner_id": str(APP), "message_count": 0, "member_count": 1, "thread_metadata": metadata,
    }  # fmt: skip


def server(server_id, channels=1, everyone=MEMBER):
    role = {"id": str(server_id), "name": "@everyone", "permissions": everyone}
    return {
        "id": str(server_id), "name": "Server", "owner_id": "1", "roles": [role],
        "channels": [channel(CHANNEL + n) for n in range(channels)],
        "members": [member(APP)], "member_count": 1,
    }  # fmt: skip


def message(message_id, data):
    return {
        "id": str(message_id), "channel_id": str(CHANNEL), "type": 0,
        "author": user(data.get("author", APP)),
        "content": data.get("content") or "", "embeds": data.get("embeds") or [],
        "components": data.get("components") or [], "flags": data.get("flags", 0),
        "timestamp": _TIME, "edited_timestamp": None, "tts": False, "pinned": False,
        "mention_everyone": False, "mentions": [], "mention_roles": [], "attachments": [],
    }  # fmt: skip


def interaction(
    interaction_id,
    kind,
    user_id,
    data,
    server_id,
    installed,
    may=MEMBER,
    bot_may=MEMBER,
    channel_id=0,
):
    """An interaction in a server, or in a DM if there is none."""
    payload = {
        "id": str(interaction_id), "application_id": str(APP), "type": kind, "data": data,
        "token": f"token{interaction_id}", "version": 1, "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": {"0": str(server_id or 0)} if installed else {"1": "1"},
    }  # fmt: skip
    if not server_id:
        dm = {"id": str(channel_id or user_id), "type": 1, "recipients": [user(user_id)]}
        return payload | {"context": 1, "user": user(user_id), "channel": dm}
    return payload | {
        "context": 0, "guild_id": str(server_id), "guild": {"id": str(server_id)},
        "channel": channel(CHANNEL), "member": member(user_id, may),
        "app_permissions": bot_may if installed else str(1 << 14),
    }  # fmt: skip


def command(name, options):
    kinds = {str: 3, int: 4, bool: 5}
    listed = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in options.items()]
    channels = {}
    for option in listed:
        if option["name"].endswith("channel"):
            option |= {"type": 7, "value": str(option["value"])}
            channels[option["value"]] = channel(option["value"]) | {"permissions": MEMBER}
    data = {"id": "1", "name": name, "type": 1, "options": listed}
    return data | {"resolved": {"channels": channels}} if channels else data


def modal(custom_id, word, name="word"):
    field = {"type": 4, "id": 2, "custom_id": name, "value": word}
    return {"custom_id": custom_id, "components": [{"type": 18, "id": 1, "component": field}]}
