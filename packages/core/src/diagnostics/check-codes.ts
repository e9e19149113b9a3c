import { warningCode, type CodeInfo } from './diagnostic';

/** A code's entry, with what the conformance suite needs to hold us to the server's verdict. */
export interface CheckCodeInfo extends CodeInfo {
  /** An error on an object that the server accepts. */
  readonly serverAccepts?: boolean;
}

const refused = (summary: string): CheckCodeInfo => ({ severity: 'error', summary });
/** The pod cannot start, or cannot have the value that was meant. */
const cannotStart = (summary: string): CheckCodeInfo => ({ severity: 'error', summary, serverAccepts: true });
const warning: (summary: string) => CheckCodeInfo = warningCode;

/** Codes are permanent: users name them in `ignore`. */
export const codes = {
  'api/removed-version': refused('Kubernetes no longer serves the kind in this API version.'),
  'api/unknown-kind': refused('The API version and kind are not built in, and cannot be those of a custom resource.'),
  'version/ambiguous-address': warning(
    'From 1.36 on, the server refuses a new policy whose CIDR block can be read in two ways.',
  ),
  'version/unknown-kind': warning("The bundle's `kubernetes` is newer than our schema, which lacks the kind."),
  'version/unknown-field': warning("The bundle's `kubernetes` is newer than our schema, which lacks the field."),
  'version/newer-field': warning("The bundle's `kubernetes` version does not know the field."),
  'version/newer-kind': warning("The bundle's `kubernetes` version does not serve the kind in this API version."),
  'version/gated-field': warning('The field needs a feature gate that is off by default.'),

  'custom/unserved-version': refused("A custom kind's definition does not serve this API version."),
  'custom/unknown-kind': warning('A kind has no definition, and its name is nearly that of one that has.'),
  'custom/deprecated-version': warning("A custom kind's definition marks this API version as deprecated."),
  'custom/broken-rule': refused('A custom object breaks a CEL rule of its definition.'),
  'custom/not-checked': warning(
    "A definition's rule or pattern is beyond what kubeloom can check, so only the server will.",
  ),
  'custom/unenforced-type': warning(
    'A list stands where a string with a format belongs. Only a server-side apply refuses it.',
  ),

  'schema/unknown-field': refused('The kind has no such field.'),
  'schema/wrong-type': refused('A value has the wrong type.'),
  'schema/unsupported-value': refused('A value is not one of those that the field allows.'),
  'schema/missing-field': refused('A required field is left out or empty.'),
  'schema/one-of': refused('Of several alternatives, none or more than one is set.'),
  'schema/conflicting-fields': refused('A field is not allowed beside the value of another, or in this place.'),
  'schema/duplicate-item': refused('A list names the same thing twice.'),

  'value/out-of-range': refused('A number, or the length of a list, is outside the range that the server allows.'),
  'value/malformed': refused('A string lacks the form that its field needs, such as an IP address or a path.'),
  'value/invalid-quantity': refused('A quantity cannot be parsed.'),
  'value/not-data': refused('A value cannot be written as JSON: `NaN`, `Infinity` or an instance of a class.'),
  'value/null-item': warning(
    'A list holds `null`, which the server reads as an empty item, such as an empty argument.',
  ),
  'value/stringified-object': cannotStart('A string contains `[object Object]`, so the value that was meant is lost.'),
  'late/in-selector': cannotStart('A selector holds a late value.'),
  'late/whole-collection': cannotStart('A late value stands for a whole list, map or struct.'),

  'name/invalid': refused('The name of an object, or of a part of one, breaks the rules for that kind of name.'),
  'name/too-long': refused('The name of a Job or CronJob leaves no room for what Kubernetes derives from it.'),
  'label/invalid-key': refused('A label key is malformed.'),
  'label/invalid-value': refused('A label value is malformed.'),
  'annotation/invalid-key': refused('An annotation key is malformed.'),
  'annotation/too-large': refused("An object's annotations take more than 256 KiB."),

  'container/duplicate-name': refused('Two containers of a pod have one name.'),
  'container/not-for-init': refused('An init container that is not a sidecar has a probe or a hook.'),
  'image/malformed': cannotStart('An image is not a valid reference, so it can never be pulled.'),
  'port/invalid-number': refused('A port is not from 1 to 65535.'),
  'port/invalid-name': refused('A port name is malformed or too long.'),
  'port/duplicate-name': refused('Two ports of a container or Service have one name.'),
  'port/host-conflict': refused('A host port is used twice, or differs from the container port on the host network.'),
  'port/shared': warning('Two containers that run side by side declare the same port.'),
  'port/ambiguous-name': warning('Two containers that run side by side give different ports one name.'),
  'probe/success-threshold': refused('A liveness or startup probe has a `successThreshold` above 1.'),
  'probe/unknown-port-name': cannotStart('A probe names a port that its container does not have.'),
  'probe/undeclared-port': warning('A probe aims at a number that the pod neither declares nor passes to a program.'),
  'hook/unknown-port-name': warning('A hook names a port that its container does not have.'),
  'env/lost-dollar': warning('A variable, command or argument holds `$$`, which the kubelet turns into one `$`.'),
  'env/unknown-container': warning('A variable reads the resources of a container that the pod does not have.'),
  'env/invalid-name': refused('The name of a variable has `=` or a character that is not printable ASCII.'),
  'env/unsupported-field': refused('The downward API does not offer this field of the pod.'),
  'env/undefined-variable': warning('`$(VAR)` names no variable of the container, so it stays as written.'),
  'env/defined-later': warning('`$(VAR)` names a variable that comes later in the list, so it stays as written.'),
  'apply/duplicate-key': warning(
    'A variable or port is listed twice. A create accepts that; server-side apply does not.',
  ),
  'volume/not-readable': warning('A container that is not root mounts files that only root can read.'),
  'volume/not-writable': warning('A container that is not root mounts a claim, and the pod has no `fsGroup`.'),
  'volume/disabled-type': warning('The kubelet no longer mounts this type of volume.'),
  'volume/duplicate-name': refused('Two volumes of a pod have one name.'),
  'volume/invalid-mode': refused('A file mode is above `0o777`, usually because it was written in decimal.'),
  'volume/decimal-mode': warning('A file mode such as 400 was probably meant as octal.'),
  'mount/undefined-variable': cannotStart('A `subPathExpr` uses a variable that is not defined, or is empty.'),
  'mount/duplicate-path': refused('Two mounts or devices of a container have one path.'),
  'mount/shadowed': warning('Two mounts spell one path differently, so one hides the other.'),
  'mount/unknown-volume': refused('A mount names a volume that the pod does not have.'),
  'mount/missing-file': warning('A `subPath` names no key of its ConfigMap or Secret, so an empty folder is mounted.'),
  'resources/unknown-name': refused('A request or limit is for something that is not a resource.'),
  'resources/request-above-limit': refused(
    "A request is above its limit, or containers ask for more than their pod's share.",
  ),
  'resources/needs-equal-limit': refused('A request for huge pages or an extended resource has no equal limit.'),
  'resources/not-whole': refused('An extended resource or huge pages are asked for in a fraction.'),
  'resources/unknown-claim': refused('A container uses a resource claim that the pod does not have.'),
  'resources/millibytes': warning('A size ends in `m`, which means thousandths of a byte.'),
  'resources/unlikely-unit': warning('A memory limit has no unit, or a CPU amount has that of a size.'),
  'security/escalation-conflict': refused('A privileged container forbids privilege escalation.'),
  'security/root-user': cannotStart('A container runs as user 0 under `runAsNonRoot`.'),
  'pod/cannot-be-created': cannotStart(
    'The server accepts the workload, and will refuse the pods, Jobs or claims made from it.',
  ),
  'pod/invalid-template': warning('The pod template of a `raw` custom object has a value that a pod cannot have.'),

  'selector/empty': refused("A workload's selector is empty."),
  'selector/misses-pods': refused("A workload's selector does not match its own pods."),
  'selector/overlap': warning("A workload's selector also matches the pods of another."),
  'selector/matches-nothing': warning('A disruption budget, network policy or monitor selects nothing that is listed.'),
  'selector/unknown-port': warning('A monitor names a port that the Services or pods which it selects do not have.'),
  'workload/restart-policy': refused("The pods' `restartPolicy` does not suit their kind of workload."),
  'rollout/cannot-progress': refused("A rollout's settings leave it no way to finish."),
  'rollout/anti-affinity-deadlock': warning(
    'A rollout must add a pod first, and anti-affinity may leave that pod no place.',
  ),
  'cron/invalid-schedule': refused('A schedule cannot be parsed.'),
  'cron/unknown-time-zone': refused('A time zone is not in the IANA database.'),
  'cron/never-runs': warning('A schedule matches no date.'),
  'autoscale/min-above-max': refused("An autoscaler's minimum is above its maximum."),
  'autoscale/fixed-replicas': warning(
    'An autoscaler aims at a workload that sets `replicas`, so each apply undoes its work.',
  ),
  'autoscale/missing-request': warning('An autoscaler aims at a share of a request that a container does not make.'),
  'autoscale/invalid-selector': warning("A metric's selector is malformed, so the autoscaler cannot read the metric."),
  'disruption/blocks-drain': warning(
    'A disruption budget allows no eviction, so no node with its pods can be drained.',
  ),
  'disruption/overlap': warning('Two disruption budgets select the same pods, which then cannot be evicted.'),
  'priority/reserved': refused('A PriorityClass takes a name or value that Kubernetes keeps for itself.'),
  'priority/set-on-pod': refused('A Pod sets `priority` or `preemptionPolicy`, which only its PriorityClass can.'),
  'priority/second-default': refused('Two PriorityClasses are the global default.'),

  'service/sidecar-port': warning(
    "A Service aims at a sidecar's port by name, which the bundle's `kubernetes` version cannot resolve.",
  ),
  'service/selects-nothing': warning('A Service selects no listed pod.'),
  'service/unknown-target-port': warning('A Service aims at a port that its pods do not have.'),
  'service/node-port-range': warning('A node port is outside 30000 to 32767, the range that a server has by default.'),
  'network/dns-blocked': warning("A pod is given a Service's address, and cannot look its name up."),
  'network/egress-blocked': warning("The caller's network policies block a connection that the bundle states."),
  'network/ingress-blocked': warning("The receiver's network policies block a connection that the bundle states."),
  'network/operator-pods': warning(
    'Network policies cut the pods that an operator makes off from it, from each other or from the API server.',
  ),
  'network/unknown-port': warning(
    'A network rule allows a port name, or a protocol, that the receiving pods do not have.',
  ),
  'network/wrong-port': warning(
    "An address or a route has a port or protocol that does not lead to its Service's pods.",
  ),
  'network/service-port': warning("A network rule allows a Service's port, where the port of its pods is needed."),
  'route/unknown-port': warning('An Ingress or a route aims at a port that its Service does not have.'),
  'route/not-attached': warning(
    'A route names a listener that its Gateway lacks, or one that does not take its namespace.',
  ),
  'route/missing-grant': warning(
    'A route or Gateway refers to an object in another namespace, and no ReferenceGrant allows it.',
  ),
  'sync-wave/out-of-order': warning('An Argo CD wave or hook puts an object ahead of what it needs or is `after`.'),

  'config/invalid-key': refused('A key of a ConfigMap or Secret is malformed.'),
  'config/too-large': refused('A ConfigMap or Secret holds more than 1 MiB.'),
  'config/missing-key': cannotStart('A pod needs a key that its ConfigMap or Secret lacks.'),
  'config/unknown-key': warning('A custom object reads a key that its ConfigMap or Secret lacks.'),
  'secret/type-mismatch': refused('A Secret lacks what its `type` calls for.'),
  'name/unlisted': warning('A plain name points at an object that is neither listed nor existing.'),
  'name/other-namespace': warning('A plain name points at an object that is listed only in another namespace.'),
} as const satisfies Record<string, CheckCodeInfo>;

export type Code = keyof typeof codes;
