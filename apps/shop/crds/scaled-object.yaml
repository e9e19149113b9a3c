# The fields of KEDA's ScaledObject that the shop uses. For types and checks only: do not apply it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: scaledobjects.keda.sh
spec:
  group: keda.sh
  names: { kind: ScaledObject, plural: scaledobjects }
  scope: Namespaced
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [scaleTargetRef, triggers]
              properties:
                scaleTargetRef:
                  type: object
                  required: [name]
                  properties:
                    name: { type: string }
                    kind: { type: string }
                    apiVersion: { type: string }
                minReplicaCount: { type: integer }
                maxReplicaCount: { type: integer }
                triggers:
                  type: array
                  items:
                    type: object
                    required: [type, metadata]
                    properties:
                      type: { type: string }
                      metadata: { type: object, additionalProperties: { type: string } }
