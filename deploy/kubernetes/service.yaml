apiVersion: v1
kind: Service
metadata:
  name: luoshu
  labels: {app.kubernetes.io/name: luoshu}
spec:
  selector: {app.kubernetes.io/name: luoshu}
  ports:
    - {name: http, port: 80, targetPort: http}
