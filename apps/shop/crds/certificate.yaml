# The fields of cert-manager's Certificate that the shop uses. For types and checks only: do not apply it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: certificates.cert-manager.io
spec:
  group: cert-manager.io
  names: { kind: Certificate, plural: certificates }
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
              required: [secretName, issuerRef]
              properties:
                secretName: { type: string }
                dnsNames: { type: array, items: { type: string } }
                issuerRef:
                  type: object
                  required: [name]
                  properties:
                    name: { type: string }
                    kind: { type: string }
                    group: { type: string }
