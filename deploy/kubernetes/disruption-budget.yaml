apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: unostrat
  labels:
    app.kubernetes.io/name: unostrat
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: unostrat
