import type { IncomingMessage } from 'node:http';
import { Agent, request } from 'node:https';
import { text } from 'node:stream/consumers';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests read deep into whatever the server returns
export type Json = any;

export interface Response {
  readonly status: number;
  /** Whether the status is 2xx. */
  readonly ok: boolean;
  /** Parsed when the server says that it is JSON. A refusal has its reason in `body.message`. */
  readonly body: Json;
  /** The texts of the `Warning` headers. */
  readonly warnings: readonly string[];
}

export interface Client {
  /** Never throws for a status. A string body is sent as it is, anything else as JSON. */
  request(method: string, path: string, body?: unknown, contentType?: string): Promise<Response>;
  close(): void;
}

export function connect(server: string, ca: string, token: string): Client {
  const agent = new Agent({ keepAlive: true, maxSockets: 16, ca });
  return {
    async request(method, path, body, contentType = 'application/json') {
      const payload = Buffer.from(typeof body === 'string' ? body : (JSON.stringify(body) ?? ''));
      const headers = {
        authorization: `Bearer ${token}`,
        accept: 'application/json, */*',
        'content-type': contentType,
        'content-length': payload.length,
      };
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        request(server, { path, method, agent, headers }, resolve).on('error', reject).end(payload);
      });
      const content = await text(response);
      const status = response.statusCode ?? 0;
      return {
        status,
        ok: status >= 200 && status < 300,
        body: response.headers['content-type']?.includes('json') ? JSON.parse(content) : content,
        warnings: (response.headersDistinct.warning ?? []).map(warningText),
      };
    },
    close: () => agent.destroy(),
  };
}

function warningText(header: string): string {
  return header.replace(/^\d+ \S+ "(.*)"$/s, '$1').replace(/\\(.)/g, '$1');
}

export function bodyOf(response: Response, action: string): Json {
  if (response.ok) return response.body;
  throw new Error(`Could not ${action}: ${response.status} ${response.body.message ?? response.body}`);
}
