# Yaniv over HTTPS. Put DOMAIN=yaniv.example.com in a file named .env here. See docs/deployment.md.
name: yaniv-https

services:
  yaniv:
    build: ..
    env_file: .env
    environment:
      YANIV_PUBLIC_URL: https://${DOMAIN:?set it in .env}
    volumes:
      - data:/data
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  certificates:
