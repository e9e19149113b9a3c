import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { generate, OUTPUT_FOLDER } from './generate';

generate().then(
  (files) => {
    for (const [name, text] of Object.entries(files)) {
      const file = join(OUTPUT_FOLDER, name);
      writeFileSync(file, text);
      console.log(`Wrote ${relative(process.cwd(), file)}`);
    }
  },
  (error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  },
);
