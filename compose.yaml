# A server and its Redis for one machine. Both ports are published on loopback only.
services:
  nlu:
    build: .
    environment:
      NLU_REDIS: redis://redis:6379
      NLU_WORKERS: "2"
      NLU_METRICS_PORT: "9464"
      NLU_ALLOW_UNAUTHENTICATED: "true"
    ports:
      - 127.0.0.1:50051:50051
      - 127.0.0.1:9464:9464
    depends_on: [redis]
    restart: unless-stopped
  redis:
    image: redis:8
    command: redis-server --appendonly yes --maxmemory 1gb --maxmemory-policy noeviction
    volumes: [sessions:/data]
    restart: unless-stopped
volumes:
  sessions:
