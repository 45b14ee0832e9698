import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";

/** A folder that lasts as long as the file's tests. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "flipbook-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function runCommandLine(...words: string[]): void {
  execFileSync(process.env.FLIPBOOK_CLI ?? "flipbook-cli", words, { stdio: "pipe" });
}
