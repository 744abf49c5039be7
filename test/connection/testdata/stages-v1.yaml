# The Secrets in which an enrolment and a renewal of the name "stored" wait out a restart. A later release must resume
# from them, so this file is never edited. The test fills in the words in capitals, to keep keys out of the repository.
apiVersion: v1
kind: Secret
metadata: {name: certificaterequest-87b04e58961f9a99d853d404, namespace: openshift-steward-connection}
type: connection.clustersteward.io/stage
stringData:
  stage.json: |
    {"urlDigest": "URL_DIGEST", "key": "PRIVATE_KEY",
     "info": {"csrUrl": "CSR_URL", "api": {"infoUrl": "INFO_URL"},
              "certificate": {"subject": "O=acme,OU=stored,L=Walldorf,ST=Baden,C=DE,CN=*Runtime*", "key-algorithm": "rsa2048"}},
     "answer": {"crt": "CHAIN", "clientCrt": "LEAF", "caCrt": "AUTHORITIES"}}
---
apiVersion: v1
kind: Secret
metadata: {name: centralconnection-87b04e58961f9a99d853d404, namespace: openshift-steward-connection}
type: connection.clustersteward.io/stage
stringData:
  stage.json: |
    {"key": "PRIVATE_KEY", "replaces": "FINGERPRINT"}
