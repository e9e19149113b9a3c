import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkCodes } from '..';
import { modelCodes } from '../../diagnostics/model-codes';
import type { CheckCodeInfo } from '../../diagnostics/check-codes';
import { examples } from './examples';

const PAGE = join(__dirname, '../../../../../docs/diagnostics.md');
const MARKER = '<!-- The rest is generated: npx tsx packages/core/src/check/testing/reference.ts -->';

export const allCodes: Readonly<Record<string, CheckCodeInfo>> = { ...checkCodes, ...modelCodes };

export const currentPage = (): string => readFileSync(PAGE, 'utf8');

export function freshPage(): string {
  const entries = Object.entries(allCodes)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([code, { severity, summary, serverAccepts }]) => {
      const level =
        severity === 'warning' ? 'Warning.' : serverAccepts ? 'Error, though the server accepts it.' : 'Error.';
      return `### ${code}\n\n${level} ${summary}\n\n\`\`\`text\n${examples[code as keyof typeof examples]}\n\`\`\`\n`;
    });
  return `${currentPage().split(MARKER)[0]}${MARKER}\n\n${entries.join('\n')}`;
}

if (require.main === module) writeFileSync(PAGE, freshPage());
