import type { ValueType } from '@kubeloom/core/internal';
import type { Random } from '../../testing/random';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** On and around the limits that the server has anywhere. */
const NUMBERS = [
  -(2 ** 31),
  -1,
  0,
  0,
  1,
  1,
  2,
  3,
  5,
  30,
  80,
  100,
  101,
  255,
  256,
  511,
  512,
  599,
  600,
  644,
  1800,
  1801,
  3600,
  3601,
  8080,
  30080,
  65535,
  65536,
  86400,
  86401,
  100_001,
  1e9,
  1e9 + 1,
  2 ** 31 - 1,
];
const QUANTITIES = words('0 1 2 -1 100m 1500m 0.5 1u 1Mi 3Mi 4Mi 128Mi 1Gi 1.5Gi 1k 1e3 1K 1GB 1gi one');
const SHARES = [
  '0%',
  '1%',
  '25%',
  '100%',
  '101%',
  '-1%',
  '1.5%',
  '%',
  '80',
  'http',
  'a-very-long-port-name',
  'a--b',
  'HTTP',
  '',
];
const TEXTS = [
  ...words(`a web main http My_App UPPER 9lives 123 -dash dash- a.b a..b a_b a--b a:b a=b a,b a%b * *.example . .. ..a ../up a/../b /abs rel/path
    a/b/c //x example.com/name Example.com/name kubernetes.io/name example.com/ /name é system-x 10.0.0.1 10.0.0.256 127.0.0.1 ::1 2001:db8::1 10.0.0.0/8 None`),
  ...['', '', ' ', 'a b', ' padded', 'line\n'],
  ...[15, 16, 52, 53, 63, 64, 253, 254].map((length) => 'x'.repeat(length)),
];

/** Values that mean something in fields of a name, so that mutants get past the first rule and meet the next. */
const MEANINGFUL: readonly (readonly [RegExp, readonly string[]])[] = [
  [
    /^fieldPath$/,
    words(
      "metadata.name metadata.uid metadata.labels metadata.labels['app'] metadata.annotations['A/b'] metadata.labels['-'] spec.nodeName status.podIPs status.phase",
    ),
  ],
  [/^resource$/, words('limits.cpu requests.memory limits.hugepages-2Mi limits.ephemeral-storage limits.gpu cpu')],
  [
    /^(limits|requests|overhead|resourceName)$/,
    words(
      'cpu memory storage ephemeral-storage hugepages-2Mi hugepages-1Gi hugepages-x example.com/gpu kubernetes.io/x requests.example.com/x pods',
    ),
  ],
  [/^operator$/, words('In NotIn Exists DoesNotExist Gt Equal')],
  [
    /^kind$/,
    words('Role ClusterRole User Group ServiceAccount Deployment ReplicationController PersistentVolumeClaim'),
  ],
  [/^api(Version|Group)$/, words('v1 apps/v1 a/b/c apps rbac.authorization.k8s.io')],
  [
    /^type$/,
    words(
      'Resource Pods Object External Percent Value Utilization AverageValue kubernetes.io/tls kubernetes.io/basic-auth kubernetes.io/ssh-auth kubernetes.io/dockercfg kubernetes.io/service-account-token',
    ),
  ],
  [
    /Policy$|^when|^recursiveReadOnly$/,
    words(
      'Always Never OnFailure NotRequired RestartContainer Retain Delete Max Disabled Enabled Recursive MountOption',
    ),
  ],
  [
    /^(cidr|except|loadBalancerSourceRanges)$/,
    words('10.0.0.0/8 10.1.0.0/16 10.1.2.3/16 0.0.0.0/0 192.168.0.0/33 2001:db8::/32 010.0.0.0/8'),
  ],
  [/^ip$|IPs?$|^nameservers$/, words('10.0.0.7 None 0.0.0.0 169.254.0.1 192.0.2.7 010.0.0.7 2001:db8::7 fe80::1')],
  [/^ipFamilies$/, words('IPv4 IPv6')],
  [/^schedule$/, ['* * * * *', '0 25 * * *', '@every 5m', '@reboot', 'TZ=UTC 0 0 * * *', '0 0 * * 7']],
  [/^timeZone$/, words('UTC Etc/UTC Asia/Kolkata europe/paris Local Mars/Olympus PST +01:00')],
  [/^succeededIndexes$/, words('0 0-4 0-5 1,1 3-1 2,0 1-2-3')],
  [/^trafficDistribution$/, words('PreferClose PreferSameZone PreferSameNode')],
  [/^finalizers$/, words('kubernetes orphan foregroundDeletion example.com/keep')],
  [/^(add|drop)$/, words('SYS_ADMIN CAP_SYS_ADMIN ALL')],
  [/^name$/, words('linux windows kernel.shmmax net.ipv4.ip_forward cpu data config')],
  [/^(matchLabelKeys|mismatchLabelKeys|key)$/, words('app tier revision metadata.name')],
  [
    /^labels$/,
    words(
      'app job-name batch.kubernetes.io/controller-uid pod-security.kubernetes.io/enforce pod-security.kubernetes.io/warn-version',
    ),
  ],
  [
    /^annotations$/,
    words(`kubernetes.io/ingress.class controller.kubernetes.io/pod-deletion-cost container.apparmor.security.beta.kubernetes.io/main
    container.apparmor.security.beta.kubernetes.io/other seccomp.security.alpha.kubernetes.io/pod service.beta.kubernetes.io/load-balancer-source-ranges`),
  ],
];

export function some<T>(random: Random, most: number, make: () => T): T[] {
  return Array.from({ length: random.int(1, most) }, make);
}

export function textFor(field: string, random: Random): string {
  const meaningful = MEANINGFUL.find(([pattern]) => pattern.test(field))?.[1];
  if (meaningful && random.chance(0.65)) return random.pick(meaningful);
  return random.pick(random.chance(0.3) ? ['a', 'web', 'main'] : TEXTS);
}

/** A value of the right type, which may or may not be valid. */
export function valueFor(type: ValueType, field: string, random: Random, depth = 0): unknown {
  switch (type.is) {
    case 'struct': {
      const share = depth > 2 ? 0 : Math.min(0.5, 1.5 / type.fields.size);
      const chosen = [...type.fields].filter(([, { required }]) => random.chance(required ? 0.95 : share));
      return Object.fromEntries(chosen.map(([name, inner]) => [name, valueFor(inner.type, name, random, depth + 1)]));
    }
    case 'list':
      return some(random, random.chance(0.1) ? 4 : 2, () => valueFor(type.item, field, random, depth));
    case 'map':
      return Object.fromEntries(
        some(random, 2, () => [textFor(field, random), valueFor(type.value, '', random, depth)]),
      );
    case 'boolean':
      return random.chance(0.6);
    case 'int64':
      return random.pick([...NUMBERS, 2 ** 31, 2 ** 32 + 1]);
    case 'int32':
    case 'number':
      return random.pick(NUMBERS);
    case 'intOrString':
      return random.pick<unknown>(random.chance(0.5) ? NUMBERS : SHARES);
    case 'quantity':
      return random.pick(QUANTITIES);
    case 'time':
      return random.pick(['2030-01-31T12:00:00Z', '2030-01-31']);
    case 'bytes':
      return random.pick(['', 'YQ==', 'YQ', 'e30=', 'W10=', 'not base64']);
    case 'any':
      return {};
    case 'string':
      return type.enum && random.chance(0.8) ? random.pick(type.enum) : textFor(field, random);
  }
}

export function valueOfAnyType(random: Random): unknown {
  return structuredClone(
    random.pick<unknown>([1, 1.5, 2 ** 31, '1', 'true', true, [], ['a'], [{}], {}, { a: 'b' }, null]),
  );
}
