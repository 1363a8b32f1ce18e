import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

/** Shows the figures alone, and any benchmark that could not run. */
export default class FiguresOnly implements Reporter {
  onStdOut(chunk: string | Buffer): void {
    process.stdout.write(chunk);
  }

  onTestEnd(test: TestCase, result: TestResult): void {
    for (const error of result.errors) console.error(`${test.title} failed: ${error.message}`);
  }
}
