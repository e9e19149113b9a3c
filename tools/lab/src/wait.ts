import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `read` gives something truthy, and returns that. The limit only guards against a hang. */
export async function waitFor<T>(
  what: string,
  read: () => T | Promise<T>,
  limitMs = 180_000,
): Promise<Exclude<T, false | null | undefined>> {
  const deadline = Date.now() + limitMs;
  for (;;) {
    const value = await read();
    if (value) return value as Exclude<T, false | null | undefined>;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what} after ${limitMs / 1000} s.`);
    await sleep(150);
  }
}
