# docker compose up                 one container: SQLite and Tantivy
# docker compose up replica         the `team` profile: PostgreSQL, OpenSearch, an ingest job and replicas
# docs/deployment.md explains both.
name: faultbook

x-faultbook: &faultbook
  build: .
  env_file: [{path: faultbook.env, required: false}]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-articles: &articles ${ARTICLES:-./articles}:/articles:ro

x-team: &team
  <<: *faultbook
  profiles: [team]
  networks: [default, backend]
  environment:
    FAULTBOOK_DATA_DIR: /tmp/faultbook
    FAULTBOOK_DATABASE_URL: postgresql://faultbook@postgres/faultbook
    FAULTBOOK_INDEX: http://opensearch:9200
    PGPASSWORD: ${POSTGRES_PASSWORD:-}
  volumes: [*articles]

services:
  app:
    <<: *faultbook
    command: [serve, --host, 0.0.0.0, --articles, /articles, --watch]
    environment:
      FAULTBOOK_INDEX: tantivy
    ports: ["${LISTEN:-127.0.0.1}:8000:8000"]
    volumes: ["data:/data", *articles]
    restart: unless-stopped

  postgres:
    profiles: [team]
    image: postgres:17
    environment:
      POSTGRES_USER: faultbook
      # The image refuses to start with an empty one. `:?` here would make the single container need it too.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    networks: [backend]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, faultbook]
      interval: 5s
      retries: 20
    restart: unless-stopped

  opensearch:
    profiles: [team]
    image: opensearchproject/opensearch:3
    environment:
      discovery.type: single-node
      # Only the internal network reaches it, and it holds nothing but terms of the articles.
      DISABLE_SECURITY_PLUGIN: "true"
      DISABLE_INSTALL_DEMO_CONFIG: "true"
      OPENSEARCH_JAVA_OPTS: -Xms1g -Xmx1g
    networks: [backend]
    volumes: ["opensearch:/usr/share/opensearch/data"]
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow"]
      interval: 5s
      retries: 40
    restart: unless-stopped

  ingest:
    <<: *team
    command: [ingest, /articles]
    healthcheck: {disable: true}
    depends_on:
      postgres: {condition: service_healthy}
      opensearch: {condition: service_healthy}

  replica:
    <<: *team
    ports: ["${LISTEN:-127.0.0.1}:8001-8008:8000"]
    deploy: {replicas: 2}
    depends_on:
      ingest: {condition: service_completed_successfully}
    restart: unless-stopped

networks:
  backend: {internal: true}

volumes:
  data:
  postgres:
  opensearch:
