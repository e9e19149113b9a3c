import type { Site } from '../diagnostics/location';
import type { ModelCode } from '../diagnostics/model-codes';
import type { Pointer } from '../values/data';

/** A mistake with an input. */
export interface InputFault {
  readonly message: string;
  readonly fix: string;
  /** The input's declaration, when the fault is not in an object. */
  readonly site?: Site | undefined;
  readonly pointer?: Pointer;
}

export type ReportInput = (code: ModelCode, fault: InputFault) => void;
