# Two replicas behind nginx, watched by Prometheus and Grafana. See docs/scaling.md.
name: kibitz

x-replica: &replica
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  environment:
    # Prometheus asks for the replicas by these names.
    KIBITZ_ALLOW_HOST: ${KIBITZ_SITE:-localhost},kibitz-1,kibitz-2
    KIBITZ_WORKERS: ${KIBITZ_WORKERS:-2}

services:
  kibitz-1: *replica
  kibitz-2: *replica

  nginx:
    image: nginx:1.26
    restart: unless-stopped
    depends_on: [kibitz-1, kibitz-2]
    ports: ["${KIBITZ_LISTEN:-127.0.0.1:8080}:8080"]
    volumes:
      - ./nginx/nginx.conf:/etc/nginx/nginx.conf:ro

  prometheus:
    image: prom/prometheus:v2.53.1
    restart: unless-stopped
    volumes:
      - ./prometheus/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./prometheus/alerts.yml:/etc/prometheus/alerts.yml:ro
      - metrics:/prometheus

  grafana:
    image: grafana/grafana:11.1.0
    restart: unless-stopped
    depends_on: [prometheus]
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?choose a password for Grafana}
    volumes:
      - ./grafana/datasource.yml:/etc/grafana/provisioning/datasources/kibitz.yml:ro
      - ./grafana/provider.yml:/etc/grafana/provisioning/dashboards/kibitz.yml:ro
      - ./grafana/dashboard.json:/var/lib/grafana/dashboards/kibitz.json:ro

volumes:
  metrics:
