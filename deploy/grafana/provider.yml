apiVersion: 1
providers:
  - name: kibitz
    type: file
    options:
      path: /var/lib/grafana/dashboards
