# One node on port 8080:             docker compose up
# Two nodes behind nginx, on 8081:   docker compose --profile two-nodes up proxy
name: noughts

x-environment: &environment
  SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/noughts
  SPRING_DATASOURCE_USERNAME: noughts
  SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:-noughts}
  # Passed on when set. Without the token, the admin routes answer 404.
  NOUGHTS_ADMIN_TOKEN:
  JAVA_OPTS:

x-node: &node
  build: .
  environment: *environment
  depends_on:
    postgres:
      condition: service_healthy
  healthcheck:
    test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8080/actuator/health/readiness"]
    interval: 5s
    timeout: 3s
    start_period: 60s
  # Time to finish the commands under way.
  stop_grace_period: 40s
  restart: unless-stopped

# These publish no port, so only the proxy can tell them a client's address.
x-proxied-node: &proxied-node
  <<: *node
  profiles: [two-nodes]
  environment:
    <<: *environment
    SERVER_FORWARD_HEADERS_STRATEGY: native

services:
  postgres:
    image: postgres:18
    command: [postgres, -c, max_connections=200, -c, jit=off]
    environment:
      POSTGRES_USER: noughts
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-noughts}
    volumes:
      - database:/var/lib/postgresql
    shm_size: 256mb
    healthcheck:
      # Over TCP, because the temporary server of the first start answers on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=noughts]
      interval: 2s
      timeout: 3s
      start_period: 60s
    restart: unless-stopped

  noughts:
    <<: *node
    ports:
      - 127.0.0.1:8080:8080

  node1: *proxied-node

  node2: *proxied-node

  proxy:
    image: nginx:stable-alpine
    profiles: [two-nodes]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    ports:
      - 127.0.0.1:8081:8081
    # nginx looks the nodes up once, so it restarts when Compose replaces one.
    depends_on:
      node1: {condition: service_healthy, restart: true}
      node2: {condition: service_healthy, restart: true}
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8081/actuator/health/readiness"]
      interval: 5s
      timeout: 3s
    restart: unless-stopped

volumes:
  database:
