# Settings come from a file named .env beside this one: see docs/hosting.md.
name: cuttle-club

services:
  app:
    build: .
    command: cuttle serve --host 0.0.0.0 --workers ${WORKERS:-2}
    env_file: .env
    environment:
      CUTTLE_DATABASE_URL: postgresql://cuttle@postgres/cuttle
      # Not in the URL, where some characters would need escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD=... in a file named .env}
      CUTTLE_REDIS_URL: redis://redis
      # A proxy on this machine reaches the app from the gateway of the network below.
      CUTTLE_TRUSTED_PROXIES: ${CUTTLE_TRUSTED_PROXIES:-172.29.87.1}
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
    init: true
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: cuttle
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the first start runs a temporary server that listens on a socket only.
      test: pg_isready --host 127.0.0.1 --username cuttle
      interval: 5s
      retries: 12
    restart: unless-stopped

  # Redis only carries messages, so it keeps nothing.
  redis:
    image: redis:7
    command: redis-server --save ""
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24
          gateway: 172.29.87.1

volumes:
  database:
