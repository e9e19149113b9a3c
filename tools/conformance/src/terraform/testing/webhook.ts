import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { waitFor, type Json, type Lab } from '@kubeloom/lab';
import { IMAGE } from './objects';

/** A mutating webhook on loopback, for every write of a Deployment. Returns the function that stops it. */
export async function mutateDeployments(lab: Lab, change: (deployment: Json) => void): Promise<() => void> {
  const server = createServer(lab.tls, async (incoming, outgoing) => {
    const { apiVersion, kind, request }: Json = await json(incoming);
    const { object, uid } = request;
    change(object);
    object.metadata.annotations = { ...object.metadata.annotations, 'example.com/mutated': 'yes' };
    const changes = ['metadata', 'spec'].map((field) => ({ op: 'replace', path: `/${field}`, value: object[field] }));
    const patch = Buffer.from(JSON.stringify(changes)).toString('base64');
    const response = { uid, allowed: true, patchType: 'JSONPatch', patch };
    outgoing.setHeader('content-type', 'application/json').end(JSON.stringify({ apiVersion, kind, response }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  await lab.create({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'MutatingWebhookConfiguration',
    metadata: { name: 'deployments' },
    webhooks: [
      {
        name: 'deployments.kubeloom.test',
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        timeoutSeconds: 30,
        rules: [
          { operations: ['CREATE', 'UPDATE'], apiGroups: ['apps'], apiVersions: ['v1'], resources: ['deployments'] },
        ],
        clientConfig: {
          url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
          caBundle: Buffer.from(lab.tls.cert).toString('base64'),
        },
      },
    ],
  });

  const labels = { app: 'probe' };
  const template = { metadata: { labels }, spec: { containers: [{ name: 'main', image: IMAGE }] } };
  const probe = {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'probe' },
    spec: { selector: { matchLabels: labels }, template },
  };
  await waitFor('the webhook to be called', async () => (await lab.dryRun(probe)).body.metadata?.annotations);
  return () => server.close().closeAllConnections();
}
