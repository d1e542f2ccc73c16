apiVersion: apps/v1
kind: Deployment
metadata:
  name: unostrat
  labels:
    app.kubernetes.io/name: unostrat
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: unostrat
  # A client looks for new pods when a connection closes, so each must be in DNS before an old one goes.
  minReadySeconds: 30
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: unostrat
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # Longer than the drain delay and the drain timeout together.
      terminationGracePeriodSeconds: 20
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: unostrat
      containers:
        - name: unostrat
          # Without an imagePullPolicy, the tag latest is pulled at every start, and any other once.
          image: unostrat
          env:
            # Callers can fill the other two ports, and a probe that failed there would restart every pod at once.
            - { name: UNOSTRAT_PROBE_ADDR, value: ":8081" }
            - { name: UNOSTRAT_DRAIN_DELAY, value: 5s }
            - { name: UNOSTRAT_DRAIN_TIMEOUT, value: 10s }
            # Clients find the pods that the autoscaler adds within this time.
            - { name: UNOSTRAT_MAX_CONNECTION_AGE, value: 1m }
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: http, containerPort: 8080 }
            - { name: probes, containerPort: 8081 }
          readinessProbe:
            httpGet: { path: /healthz, port: probes }
            periodSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: probes }
            periodSeconds: 10
            timeoutSeconds: 2
          resources:
            # The server runs one worker for each core of the limit, and keeps its heap under the memory limit.
            requests: { cpu: "2", memory: 512Mi }
            limits: { cpu: "2", memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
