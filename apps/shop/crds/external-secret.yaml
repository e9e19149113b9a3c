# The fields of an ExternalSecret that the shop uses. For types and checks only: do not apply it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: externalsecrets.external-secrets.io
spec:
  group: external-secrets.io
  names: { kind: ExternalSecret, plural: externalsecrets }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                secretStoreRef:
                  type: object
                  properties:
                    name: { type: string }
                    kind: { type: string, enum: [SecretStore, ClusterSecretStore] }
                target:
                  type: object
                  properties:
                    name: { type: string }
                    creationPolicy: { type: string, enum: [Owner, Merge] }
                data:
                  type: array
                  items:
                    type: object
                    required: [secretKey, remoteRef]
                    properties:
                      secretKey: { type: string }
                      remoteRef:
                        type: object
                        required: [key]
                        properties:
                          key: { type: string }
