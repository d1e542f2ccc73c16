apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: unostrat
  labels:
    app.kubernetes.io/name: unostrat
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: unostrat
  minReplicas: 3
  maxReplicas: 20
  metrics:
    # Well short of full: a full server lowers budgets, and its CPU no longer shows the demand.
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 60
