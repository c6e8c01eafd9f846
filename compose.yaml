# PostgreSQL, behind a proxy of your own. For HTTPS from one domain name, use deploy/compose.yaml.
# Put POSTGRES_PASSWORD and any YANIV_ settings in a file named .env. See docs/deployment.md.
services:
  yaniv:
    build: .
    command: ["yaniv", "serve", "--host", "0.0.0.0", "--workers", "2"]
    env_file: .env
    environment:
      DATABASE_URL: postgres://yaniv@database/yaniv
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: yaniv
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "yaniv"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  data:
  database:
