groups:
  - name: kibitz
    rules:
      - alert: ReplicaDown
        expr: up{job="kibitz"} == 0
        for: 1m
        annotations:
          summary: "{{ $labels.instance }} does not answer"
      - alert: TurningUsersAway
        expr: >
          sum(rate(kibitz_requests_total{status="503"}[5m]))
          / sum(rate(kibitz_requests_total[5m])) > 0.01
        for: 5m
        annotations:
          summary: More than 1% of requests find the queue full; add replicas
