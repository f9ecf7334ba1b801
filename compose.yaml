# DISCORD_TOKEN=... docker compose up -d --build
services:
  wordle:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN, here or in .env}
      WORDLE_TIMEZONE: ${WORDLE_TIMEZONE:-}
    volumes:
      - data:/data

volumes:
  data:
