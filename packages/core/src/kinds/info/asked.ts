/**
 * For a function of a `KindInfo`, which may throw on a malformed object. The relations ask again, of the final object,
 * and report it.
 */
export function asked<T>(question: () => T): T | undefined {
  try {
    return question();
  } catch {
    return undefined;
  }
}
