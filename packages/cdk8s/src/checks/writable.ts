import { isCall, isData, literalRuns, show, type Check } from '@kubeloom/core/internal';
import { isMisread, unwritableCharacter } from '../render/yaml-text';

/** cdk8s loses the first, and takes a map that has the second for an instance of a class. YAML merges the third. */
const RESERVED_KEYS = ['__proto__', 'constructor', '<<'];

/** Refuses the text and the keys that would not reach the cluster through cdk8s's YAML as they are. */
export const checkWritable: Check = (scope, report) => {
  for (const subject of scope.subjects) {
    const pointer: (string | number)[] = [];
    const refuse = (message: string, fix: string): void =>
      report({ code: 'cdk8s/unwritable-text', subject, pointer: [...pointer], message, fix });

    const visit = (value: unknown, step: string | number): void => {
      pointer.push(step);
      if (typeof step === 'string' && (RESERVED_KEYS.includes(step) || isMisread(step) || unwritableCharacter(step))) {
        refuse(
          `cdk8s cannot write the key ${show(step)}.`,
          "Use another key. A volume's `items` can give the file this name.",
        );
      }
      const text = isCall(value, 'text') ? literalRuns(value).join('') : value;
      const character = typeof text === 'string' ? unwritableCharacter(text) : undefined;
      if (character)
        refuse(`cdk8s cannot write the character ${character}.`, 'Put the text in a Secret, or in `binaryData`.');
      else if (Array.isArray(value)) value.forEach(visit);
      else if (isData(value)) for (const key of Object.keys(value)) visit(value[key], key);
      pointer.pop();
    };
    for (const key of Object.keys(subject.object)) visit(subject.object[key], key);
  }
};
