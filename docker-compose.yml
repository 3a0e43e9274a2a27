# Put POSTGRES_PASSWORD, and any setting from docs/reference/settings.md, in a file named .env beside this one.
x-examgen: &examgen
  build: .
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://examgen:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/examgen
    REDIS_URL: redis://redis:6379/0
    EXAMGEN_LOCAL_URL: ${EXAMGEN_LOCAL_URL:-http://model:8081}
    EXAMGEN_LOCAL_KEY: ${EXAMGEN_LOCAL_KEY:-inside-compose-only} # the model's port is not published
  volumes:
    - data:/data
    - models:/home/examgen/.cache

x-after-migration: &after-migration
  restart: unless-stopped
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_started

services:
  migrate:
    <<: *examgen
    command: examgen migrate
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: [*examgen, *after-migration]
    ports:
      - 127.0.0.1:8000:8000
    ulimits:
      nofile: 16384 # a connection for each student
    stop_grace_period: 15s
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/ready')"]
      interval: 30s

  worker:
    <<: [*examgen, *after-migration]
    command: examgen worker # more of them: docker compose up -d --scale worker=4
    stop_grace_period: 2m # what is still running then resumes on another worker

  # The one copy of the embedded model. It ends at once, and fetches nothing, if every role has another model.
  model:
    <<: [*examgen, *after-migration]
    command: examgen serve_model --if-used --host 0.0.0.0 --port 8081
    init: true
    restart: on-failure

  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    environment:
      POSTGRES_USER: examgen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U examgen
      interval: 3s
      retries: 20
    volumes:
      - postgres:/var/lib/postgresql/data

  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --save ""

volumes:
  data:
  models:
  postgres:
