# The Deployment of every module. The operands controller replaces ${MODULE}, and sets the image, the command's
# own arguments, the proxy and the installer's larger memory request. It selects no control-plane node, because a hosted
# cluster has none.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: steward-${MODULE}
  namespace: openshift-steward-${MODULE}
  labels:
    app: steward-${MODULE}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: steward-${MODULE}
  template:
    metadata:
      labels:
        app: steward-${MODULE}
      annotations:
        openshift.io/required-scc: restricted-v2
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      serviceAccountName: steward-${MODULE}
      priorityClassName: openshift-user-critical
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: operator
        imagePullPolicy: IfNotPresent
        command: [/usr/bin/operator]
        args:
        - --terminate-on-files=/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem
        env:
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
        - {name: serving-cert, mountPath: /var/run/secrets/serving-cert, readOnly: true}
        - {name: trusted-ca-bundle, mountPath: /etc/pki/ca-trust/extracted/pem, readOnly: true}
        - {name: tmp, mountPath: /tmp}
      volumes:
      # These two are filled by other operators. The process starts without them, and restarts when they arrive.
      - name: serving-cert
        secret:
          secretName: steward-${MODULE}-serving-cert
          optional: true
      - name: trusted-ca-bundle
        configMap:
          name: trusted-ca-bundle
          optional: true
          items:
          - {key: ca-bundle.crt, path: tls-ca-bundle.pem}
      - name: tmp
        emptyDir: {}
