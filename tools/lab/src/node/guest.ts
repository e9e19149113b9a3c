import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startControlPlane, type LabOptions } from '../control-plane';
import type { Daemon } from '../daemon';
import { labOver, type Lab } from '../lab';
import { waitFor } from '../wait';

/** How the guest sees this namespace's 127.0.0.1. */
const HOST = '10.0.2.2';

const OPTIONS: LabOptions = {
  scheduler: true,
  // A slow node must not be taken for a dead one.
  controllers: ['*', '-nodelifecycle'],
  serverFlags: [
    `--advertise-address=${HOST}`,
    '--endpoint-reconciler-type=lease',
    // The node is named localhost, so `logs` and `exec` use the forwarded port.
    '--kubelet-preferred-address-types=Hostname',
  ],
};

const KERNEL =
  'console=ttyS0 quiet panic=-1 mitigations=off norandmaps init_on_alloc=0 audit=0 apparmor=0 tsc=reliable ' +
  'no_timer_check nosoftlockup ipv6.disable=1';

function qemuFlags(guest: string): string[] {
  // A comma in an option's value is written twice.
  const disk = join(guest, 'disk').replaceAll(',', ',,');
  return [
    ...'-accel tcg,tb-size=1024 -cpu qemu64 -smp 1 -m 3072 -nodefaults -display none -no-reboot'.split(' '),
    ...['-serial', 'stdio', '-kernel', join(guest, 'kernel'), '-initrd', join(guest, 'initrd'), '-append', KERNEL],
    ...['-drive', `file=${disk},format=raw,if=virtio,cache=unsafe,snapshot=on`],
    ...['-drive', 'file=guest-kubeconfig,format=raw,if=virtio,readonly=on'],
    ...['-netdev', 'user,id=net,ipv6=off,hostfwd=tcp:127.0.0.1:10250-:10250'],
    ...['-device', 'virtio-net-pci,netdev=net,romfile=', '-device', 'virtio-rng-pci'],
  ];
}

/** Starts a control plane and the guest, and waits until pods can run. The caller has a network namespace of its own. */
export async function startNode(guest: string): Promise<{ lab: Lab; assertRunning(): void }> {
  let qemu: Daemon;
  const lab = await labOver(async (folder, launch) => {
    const plane = await startControlPlane(folder, OPTIONS, launch);
    writeFileSync(join(folder, 'guest-kubeconfig'), readFileSync(plane.kubeconfig, 'utf8').replace('127.0.0.1', HOST));
    qemu = launch('qemu-system-x86_64', qemuFlags(guest));
    return plane;
  });
  function assertRunning(): void {
    if (!qemu.running) throw new Error(`The node has stopped:\n${qemu.log().slice(-5000)}`);
  }
  await addDisks(lab);
  await lab.create({ apiVersion: 'node.k8s.io/v1', kind: 'RuntimeClass', metadata: { name: 'runc' }, handler: 'runc' });
  const isReady = async (): Promise<boolean> => {
    assertRunning();
    const node = await lab.get({ apiVersion: 'v1', kind: 'Node', metadata: { name: 'localhost' } });
    const conditions: { type: string; status: string }[] = node?.status.conditions ?? [];
    return conditions.some(({ type, status }) => type === 'Ready' && status === 'True');
  };
  await waitFor('the node', isReady, 900_000);
  return { lab, assertRunning };
}

/** Each is an empty folder of root's, as a new disk is, and serves one claim. */
async function addDisks(lab: Lab): Promise<void> {
  await lab.create({
    apiVersion: 'storage.k8s.io/v1',
    kind: 'StorageClass',
    metadata: { name: 'local', annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } },
    provisioner: 'kubernetes.io/no-provisioner',
  });
  const anyNode = { matchExpressions: [{ key: 'kubernetes.io/hostname', operator: 'Exists' }] };
  for (let index = 0; index < 40; index++) {
    await lab.create({
      apiVersion: 'v1',
      kind: 'PersistentVolume',
      metadata: { name: `disk-${index}` },
      spec: {
        storageClassName: 'local',
        capacity: { storage: '100Gi' },
        accessModes: index < 32 ? ['ReadWriteOnce', 'ReadWriteMany'] : ['ReadWriteOncePod'],
        local: { path: `/disks/${index}` },
        nodeAffinity: { required: { nodeSelectorTerms: [anyNode] } },
      },
    });
  }
}
