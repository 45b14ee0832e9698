// Opens pages in Chromium, from a server on this machine.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

const types: Record<string, string> = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".html": "text/html",
  ".png": "image/png",
};

export interface Browser {
  /** Opens a file of the folders, a `file:` URL or, without either, an empty page. */
  open(file?: string, options?: PageOptions): Promise<OpenPage>;
  close(): Promise<void>;
}

export interface PageOptions extends BrowserContextOptions {
  /** Runs before the file is opened. */
  readonly prepare?: (page: Page) => Promise<void>;
}

export interface OpenPage {
  readonly page: Page;
  /** The page's errors and warnings so far. */
  readonly complaints: string[];
}

/** A file is taken from the first of the folders that has it. */
export async function openBrowser(...folders: string[]): Promise<Browser> {
  const server = createServer((request, response) => {
    const name = path.normalize(decodeURIComponent(new URL(request.url ?? "/", "http://127.0.0.1").pathname));
    const file = folders.map((folder) => path.join(folder, name)).find((each) => existsSync(each));
    // An isolated page has the finer clock that the benchmark needs.
    response.setHeader("cross-origin-opener-policy", "same-origin");
    response.setHeader("cross-origin-embedder-policy", "require-corp");
    response.setHeader("content-type", types[name === "/" ? ".html" : path.extname(name)] ?? "text/plain");
    if (name === "/" || name === "/favicon.ico") response.end("<!doctype html>");
    else if (file) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((each) => path.join(each, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find((each) => existsSync(each)),
    args: ["--disable-gpu", "--disable-quic", "--enable-precise-memory-info"],
  });

  return {
    async open(file = "", { prepare, ...options } = {}) {
      const page = await browser.newPage(options);
      const complaints: string[] = [];
      page.on("pageerror", (error) => complaints.push(error.stack ?? error.message));
      page.on("console", (message) => {
        const isAboutTheDriver = /GL Driver Message|software WebGL/.test(message.text());
        if (["warning", "error"].includes(message.type()) && !isAboutTheDriver) complaints.push(message.text());
      });
      await prepare?.(page);
      await page.goto(new URL(file, `http://127.0.0.1:${(server.address() as AddressInfo).port}`).href);
      return { page, complaints };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
