# A sweep as a Kubernetes Indexed Job. Not run by this project's tests, which have no cluster.
#
# Build the image of the Containerfile beside this file, and put plan.json and its assets on a ReadWriteMany volume
# that the claim "scree-sweep" names. Then:
#   kubectl apply -f sweep-job.yaml -l step=shards
#   kubectl wait --for=condition=complete --timeout=24h job/scree-shards
#   kubectl apply -f sweep-job.yaml -l step=merge
# The reports appear in output/plan on the volume.
apiVersion: batch/v1
kind: Job
metadata:
  name: scree-shards
  labels: {step: shards}
spec:
  completionMode: Indexed
  completions: 16 # The N of --shard, below.
  parallelism: 8
  backoffLimit: 32 # A pod that starts again does only what is missing.
  template:
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1000, fsGroup: 1000}
      volumes:
        - name: work
          persistentVolumeClaim: {claimName: scree-sweep}
      containers:
        - name: scree
          image: scree:0.1.0
          command: [sh, -c]
          # Status 1 (a check failed) and 3 (an asset could not be checked) are findings for the merge to report.
          args:
            - scree sweep plan.json --threads 4 --shard "$JOB_COMPLETION_INDEX/16"; case $? in 0|1|3) ;; *) exit 1 ;; esac
          resources:
            requests: {cpu: "4", memory: 4Gi}
            limits: {memory: 4Gi}
          volumeMounts:
            - {name: work, mountPath: /work}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: scree-merge
  labels: {step: merge}
spec:
  backoffLimit: 0 # This Job fails if the sweep's exit status is not 0.
  template:
    spec:
      restartPolicy: Never
      securityContext: {runAsUser: 1000, fsGroup: 1000}
      volumes:
        - name: work
          persistentVolumeClaim: {claimName: scree-sweep}
      containers:
        - name: scree
          image: scree:0.1.0
          args: [sweep, plan.json, --merge]
          volumeMounts:
            - {name: work, mountPath: /work}
