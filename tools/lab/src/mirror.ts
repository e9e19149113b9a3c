import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Json } from './client';
import type { Lab } from './lab';
import type { Manifest } from './objects';
import { waitFor } from './wait';

/** How the server read an object, or else why it refused to. */
export interface Reflection {
  readonly object?: Json;
  readonly refusal?: string;
}

export interface Mirror {
  reflect(object: Manifest): Promise<Reflection>;
  close(): void;
}

const MARK = 'reflected:';

/**
 * Shows any object as the server has decoded, defaulted and encoded it again, whether or not it is valid: a mutating
 * webhook runs before validation, and this one refuses each dry run with the object as its reason.
 * The lab must have been started with `webhooks`.
 */
export async function startMirror(lab: Lab): Promise<Mirror> {
  const server = createServer(lab.tls, async (incoming, outgoing) => {
    const { apiVersion, kind, request }: Json = await json(incoming);
    const status = { message: MARK + JSON.stringify(request.object) };
    const response = { uid: request.uid, ...(request.dryRun ? { allowed: false, status } : { allowed: true }) };
    outgoing.setHeader('content-type', 'application/json').end(JSON.stringify({ apiVersion, kind, response }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  await lab.create({
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'MutatingWebhookConfiguration',
    metadata: { name: 'mirror' },
    webhooks: [
      {
        name: 'mirror.kubeloom.test',
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        timeoutSeconds: 30,
        rules: [{ operations: ['CREATE'], apiGroups: ['*'], apiVersions: ['*'], resources: ['*'] }],
        clientConfig: {
          url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
          caBundle: Buffer.from(lab.tls.cert).toString('base64'),
        },
      },
    ],
  });

  async function reflect(object: Manifest): Promise<Reflection> {
    const { ok, body } = await lab.dryRun(object);
    if (ok) return { object: body };
    const start = body.message.indexOf(MARK);
    return start < 0 ? { refusal: body.message } : { object: JSON.parse(body.message.slice(start + MARK.length)) };
  }

  const invalid = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'no-ports' } };
  await waitFor('the webhook to be called', async () => (await reflect(invalid)).object);
  return { reflect, close: () => server.close().closeAllConnections() };
}
