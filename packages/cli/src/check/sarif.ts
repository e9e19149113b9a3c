import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Diagnostic } from '@kubeloom/core';
import { checkCodes, getOwn, modelCodes, type CodeInfo } from '@kubeloom/core/internal';
import { STDIN } from '../input/manifests';
import { shownPath } from '../terminal/paths';
import { subjectOf } from './text';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** Code hosts match a relative path against the repository. */
function uriOf(file: string): string {
  if (file === STDIN) return 'stdin';
  const path = shownPath(file);
  if (isAbsolute(path)) return pathToFileURL(path).href;
  const steps = path.split(sep).filter((step) => step !== '.');
  return steps.map(encodeURIComponent).join('/');
}

function ruleOf({ code, severity }: Diagnostic): unknown {
  const known = (getOwn(checkCodes, code) ?? getOwn(modelCodes, code)) as CodeInfo | undefined;
  return {
    id: code,
    shortDescription: { text: known?.summary ?? `The policy rule ${code}.` },
    defaultConfiguration: { level: known?.severity ?? severity },
  };
}

function resultOf(diagnostic: Diagnostic, ruleIndex: number | undefined): unknown {
  const { code, severity, message, fix, file, line, column } = diagnostic;
  const subject = subjectOf(diagnostic);
  const region = line === undefined ? undefined : { startLine: line, startColumn: column };
  const location = {
    physicalLocation: file === undefined ? undefined : { artifactLocation: { uri: uriOf(file) }, region },
    logicalLocations: subject === '' ? undefined : [{ fullyQualifiedName: subject }],
  };
  // A viewer makes a link of `[text](target)`, which text from a manifest must not become.
  const text = `${subject && `${subject}: `}${message} Fix: ${fix}`.replaceAll('](', '\\](');
  return { ruleId: code, ruleIndex, level: severity, message: { text }, locations: [location] };
}

/** A SARIF 2.1.0 log. It holds no source text, and so no Secret's value. */
export function sarifLog(diagnostics: readonly Diagnostic[], version: string): unknown {
  const rules = [...new Map(diagnostics.map((each) => [each.code, each])).values()];
  const indexes = new Map(rules.map(({ code }, index) => [code, index]));
  return {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'kubeloom', version, rules: rules.map(ruleOf) } },
        columnKind: 'utf16CodeUnits',
        results: diagnostics.map((each) => resultOf(each, indexes.get(each.code))),
      },
    ],
  };
}
