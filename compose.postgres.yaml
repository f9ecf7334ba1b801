# Two bot processes on one PostgreSQL database. See docs/scaling.md.
# DISCORD_TOKEN=... POSTGRES_PASSWORD=... docker compose -f compose.postgres.yaml up -d --build
x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:-}
  WORDLE_DATABASE: postgresql://wordle@postgres/wordle
  PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD, here or in .env}
  WORDLE_SHARD_COUNT: "2"

x-bot: &bot
  build: .
  env_file:
    - { path: .env, required: false }
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy

services:
  shard-0:
    <<: *bot
    environment:
      <<: *settings
      WORDLE_SHARD_IDS: "0"
    volumes:
      - data:/data # The SQLite volume of compose.yaml, for `copy-database`.

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      WORDLE_SHARD_IDS: "1"

  postgres:
    image: docker.io/library/postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "wordle"]
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
