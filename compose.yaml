# Untested: this file has never been run. See docs/operations.md.
x-logging: &logging
  driver: local
  options: { max-size: 10m, max-file: '5' }

services:
  app:
    build: .
    logging: *logging
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      DATABASE_URL: postgres://frimousse:${POSTGRES_PASSWORD}@database/frimousse
      # Only the proxy can reach this port, which is not published.
      TRUST_PROXY: uniquelocal
      BACKUP_DIR: /backups
    volumes:
      - files:/data
      - backups:/backups
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    logging: *logging
    restart: unless-stopped
    environment:
      POSTGRES_USER: frimousse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env, with letters and digits only}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username frimousse
      interval: 5s
      retries: 20

  proxy:
    image: caddy:2
    logging: *logging
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to app:3000
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - certificates:/data

# Without IPv6, every visitor who comes by it would have the gateway's address, and share its limits.
networks:
  default:
    enable_ipv6: true

volumes:
  files:
  backups:
  database:
  certificates:
