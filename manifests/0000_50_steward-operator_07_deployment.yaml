apiVersion: apps/v1
kind: Deployment
metadata:
  name: steward-operator
  namespace: openshift-steward-operator
  labels:
    app: steward-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    config.openshift.io/inject-proxy: operator
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: steward-operator
  template:
    metadata:
      labels:
        app: steward-operator
      annotations:
        openshift.io/required-scc: restricted-v2
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      serviceAccountName: steward-operator
      priorityClassName: system-cluster-critical
      nodeSelector:
        node-role.kubernetes.io/master: ""
      tolerations:
      - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 120}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: operator
        image: placeholder.invalid/steward-operator:latest
        imagePullPolicy: IfNotPresent
        command: [/usr/bin/operator]
        args:
        - start
        - --config=/var/run/configmaps/config/config.yaml
        - --terminate-on-files=/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem
        env:
        - name: OPERATOR_IMAGE
          value: placeholder.invalid/steward-operator:latest
        - name: OPERATOR_IMAGE_VERSION
          value: 0.0.1-snapshot
        - name: OPENSHIFT_ON_PANIC
          value: crash
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        ports:
        - name: https
          containerPort: 8443
        startupProbe:
          httpGet: {scheme: HTTPS, port: https, path: /healthz}
          periodSeconds: 5
          timeoutSeconds: 5
          failureThreshold: 36
        livenessProbe:
          httpGet: {scheme: HTTPS, port: https, path: /healthz}
          periodSeconds: 30
          timeoutSeconds: 10
        resources:
          requests:
            cpu: 10m
            memory: 100Mi
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - {name: config, mountPath: /var/run/configmaps/config, readOnly: true}
        - {name: serving-cert, mountPath: /var/run/secrets/serving-cert, readOnly: true}
        - {name: trusted-ca-bundle, mountPath: /etc/pki/ca-trust/extracted/pem, readOnly: true}
        - {name: tmp, mountPath: /tmp}
      volumes:
      - name: config
        configMap:
          name: steward-operator-config
      # These two are filled by other operators. The process starts without them, and restarts when they arrive.
      - name: serving-cert
        secret:
          secretName: steward-operator-serving-cert
          optional: true
      - name: trusted-ca-bundle
        configMap:
          name: trusted-ca-bundle
          optional: true
          items:
          - {key: ca-bundle.crt, path: tls-ca-bundle.pem}
      - name: tmp
        emptyDir: {}
