# DISCORD_TOKEN=... docker compose up -d --build
services:
  wordle:
    build: .
    env_file:
      - { path: .env, required: false }
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
    volumes:
      - data:/data

volumes:
  data:
