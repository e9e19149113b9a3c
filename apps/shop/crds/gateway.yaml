# The fields of a Gateway that the shop uses. For types and checks only: do not apply it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gateways.gateway.networking.k8s.io
  annotations: { api-approved.kubernetes.io: 'unapproved, never applied' }
spec:
  group: gateway.networking.k8s.io
  names: { kind: Gateway, plural: gateways }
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
              required: [gatewayClassName, listeners]
              properties:
                gatewayClassName: { type: string }
                listeners:
                  type: array
                  items:
                    type: object
                    required: [name, port, protocol]
                    properties:
                      name: { type: string }
                      hostname: { type: string }
                      port: { type: integer }
                      protocol: { type: string }
                      tls:
                        type: object
                        properties:
                          certificateRefs:
                            type: array
                            items:
                              type: object
                              required: [name]
                              properties:
                                name: { type: string }
                                kind: { type: string }
