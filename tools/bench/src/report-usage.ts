// Preloaded into each measured process, to tell the benchmark its peak memory.
import { writeSync } from 'node:fs';

const REPORT_FD = 3;

process.on('exit', () => writeSync(REPORT_FD, JSON.stringify(process.resourceUsage())));
