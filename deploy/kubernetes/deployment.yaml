# The autoscaler sets the number of replicas.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: luoshu
  labels: {app.kubernetes.io/name: luoshu}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: luoshu}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: luoshu}
    spec:
      automountServiceAccountToken: false
      # Kubernetes would set LUOSHU_PORT and others to describe the Service.
      enableServiceLinks: false
      # Longer than the drain delay and the grace period together.
      terminationGracePeriodSeconds: 75
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: luoshu
          image: luoshu
          args:
            - --log-format=json
            # A pod that is stopping goes on serving until the Service has dropped it.
            - --drain-delay=5
            # As long as --max-time, so that a rollout cuts no search short.
            - --grace-period=60
          env:
            - name: LUOSHU_TOKEN
              valueFrom:
                secretKeyRef: {name: luoshu, key: token, optional: true}
          ports:
            - {name: http, containerPort: 8080}
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          # The CPU limit sets the number of workers. The memory is twice --max-memory.
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
