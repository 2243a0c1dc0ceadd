// Prints the totals of vitest's JSON reports. Usage: count.js EXIT_STATUS REPORT...
import console from 'node:console';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';

const [status, ...paths] = process.argv.slice(2);
/** @type {{ numPassedTests: number, numFailedTests: number }[]} */
const reports = paths.filter(existsSync).map((path) => JSON.parse(readFileSync(path, 'utf8')));
const passed = reports.reduce((sum, report) => sum + report.numPassedTests, 0);
const failed = reports.reduce((sum, report) => sum + report.numFailedTests, 0);
// A failed build, lint or type check is in no report, but is a failure.
console.log(`${passed} passed, ${Math.max(failed, Number(status))} failed`);
