apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  # Name the image that you built from deploy/Dockerfile and pushed.
  - name: unostrat
    newName: unostrat
    newTag: latest
