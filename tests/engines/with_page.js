// Serves files to Chromium from this machine. Any error or warning of the page's is a failure.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";

const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".gif": "image/gif",
};

/** Opens `start`, or else an empty page, and returns what `use` makes of it. `fileOf` maps a URL's path to a file. */
export async function withPage(fileOf, start, use) {
  const server = createServer((request, response) => {
    const name = path.normalize(decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname)).slice(1);
    if (name === "" || name === "favicon.ico") {
      response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>");
    } else if (existsSync(fileOf(name))) {
      const type = types[path.extname(name)] ?? "text/plain";
      response.writeHead(200, { "content-type": type }).end(readFileSync(fileOf(name)));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const onPath = process.env.PATH.split(path.delimiter).map((each) => path.join(each, "chromium"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });

  try {
    const page = await browser.newPage();
    const complaint = new Promise((_, reject) => {
      page.on("pageerror", reject);
      page.on("console", (message) => {
        const aboutTheDriver = /GL Driver Message|software WebGL/.test(message.text());
        if (["warning", "error"].includes(message.type()) && !aboutTheDriver) reject(new Error(message.text()));
      });
    });
    const opened = page.goto(`http://127.0.0.1:${server.address().port}/${start}`);
    return await Promise.race([opened.then(() => use(page)), complaint]);
  } finally {
    await browser.close();
    server.close();
  }
}
