# docker compose -f deploy/compose.yaml up --build
name: luoshu

services:
  luoshu:
    build: ..
    image: luoshu
    ports:
      - 127.0.0.1:8080:8080
    environment:
      LUOSHU_LOG_FORMAT: json
      LUOSHU_TOKEN: ${LUOSHU_TOKEN:-}
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    # Twice --max-memory, which counts the requests in flight alone.
    mem_limit: 1g
    # Longer than --grace-period.
    stop_grace_period: 30s
    restart: unless-stopped
