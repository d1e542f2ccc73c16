# Headless: DNS lists every ready pod, and the client balances calls over them. A cluster IP would
# balance only connections, and send all of a client's calls to one pod.
apiVersion: v1
kind: Service
metadata:
  name: unostrat
  labels:
    app.kubernetes.io/name: unostrat
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: unostrat
  ports:
    - { name: grpc, port: 50051, targetPort: grpc, appProtocol: kubernetes.io/h2c }
    - { name: http, port: 8080, targetPort: http, appProtocol: http }
