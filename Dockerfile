ARG BUILDER=docker.io/library/golang:1.26
ARG BASE=registry.access.redhat.com/ubi9/ubi-minimal

FROM ${BUILDER} AS builder
WORKDIR /src
COPY . .
RUN make build

FROM ${BASE}
COPY --from=builder /src/bin/operator /usr/bin/operator
COPY manifests /manifests
# The release tooling collects /manifests from every image that has this label.
LABEL io.openshift.release.operator=true
USER 1001
ENTRYPOINT ["/usr/bin/operator"]
