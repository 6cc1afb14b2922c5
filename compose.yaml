# docs/hosting.md has the steps.
name: tourneybot

services:
  bot:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN=your-token in a file called .env here}
    # For the room's screen, uncomment these four lines, with this machine's address in both places.
    #   TOURNEYBOT_SCREEN: 0.0.0.0:8080
    #   TOURNEYBOT_SCREEN_URL: http://192.168.1.20:8080
    # ports:
    #   - 192.168.1.20:8080:8080
    volumes:
      - data:/data
    # Docker restarts at once. The image's --container flag keeps that within Discord's limit.
    restart: unless-stopped
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # which rotates its files

volumes:
  data:
