global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: kibitz
    static_configs:
      - targets: ["kibitz-1:8420", "kibitz-2:8420"]
