# Counts the magic squares of order 5 across the replicas. Each pod asks the Service for one share
# and prints the reply; docs/deploy.md shows how to add them up.
apiVersion: batch/v1
kind: Job
metadata:
  name: luoshu-count
spec:
  completionMode: Indexed
  # The same number as `parts` below.
  completions: 16
  parallelism: 4
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: share
          image: curlimages/curl:8.10.1
          args:
            - --silent
            - --show-error
            - --fail
            - --retry
            - "5"
            - --retry-connrefused
            - --oauth2-bearer
            - $(LUOSHU_TOKEN)
            - http://luoshu/count/5?part=$(JOB_COMPLETION_INDEX)&parts=16&timeout=60
          env:
            - name: LUOSHU_TOKEN
              valueFrom:
                secretKeyRef: {name: luoshu, key: token, optional: true}
          resources:
            requests: {cpu: 10m, memory: 32Mi}
            limits: {memory: 32Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
