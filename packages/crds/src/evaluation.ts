import type * as Admission from './cel/admission';

let cel: typeof Admission | undefined;

export function evaluationOf(...args: ConstructorParameters<typeof Admission.Evaluation>): Admission.Evaluation {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a program with no policy to run never loads it
  cel ??= require('./cel/admission') as typeof Admission;
  return new cel.Evaluation(...args);
}
