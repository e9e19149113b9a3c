import type { Pointer } from '../values/data';

/** `'error'`: the server would refuse it, or the pod cannot start. `'warning'`: probably not what was meant. */
export type Severity = 'error' | 'warning';

/** What a diagnostic code means. */
export interface CodeInfo {
  readonly severity: Severity;
  /** One sentence on what the code means. */
  readonly summary: string;
  /** A warning of core that says the same, and is left out for an object that has this code. Default: none. */
  readonly replaces?: string;
}

/** Diagnostic codes, such as `acme/no-latest`, with their meanings. */
export type CodeTable = Readonly<Record<string, CodeInfo>>;

/** An entry of a code table, for what fails the synth. */
export const errorCode = (summary: string): CodeInfo => ({ severity: 'error', summary });

/** An entry of a code table, for what is only reported. */
export const warningCode = (summary: string): CodeInfo => ({ severity: 'warning', summary });

/** A problem that `compile` found. */
export interface Diagnostic {
  /** What kind of problem it is, such as `reference/missing`. Codes never change; messages may. */
  readonly code: string;
  readonly severity: Severity;
  /** What is wrong, with the bad value unless it is secret. */
  readonly message: string;
  /** What to do about it. */
  readonly fix: string;
  /** `Kind/name`, or `Kind.group/name` where a built-in object has the same name. Absent when the problem is with the bundle itself. */
  readonly object?: string;
  /** The object's namespace. Absent when it has none. */
  readonly namespace?: string;
  /** The field, such as `containers[main].env[X]`. Absent when the problem is with the whole object. */
  readonly path?: string;
  /** The same field as keys and indexes from the root of the final object. Absent when it is not in that object. */
  readonly pointer?: Pointer;
  /** The file of the user's call. Absent when every caller is in `node_modules`. */
  readonly file?: string;
  /** Counted from 1. Absent with `file`. */
  readonly line?: number;
  /** Counted from 1. Absent with `file`. */
  readonly column?: number;
}
