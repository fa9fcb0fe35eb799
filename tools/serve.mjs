// node serve.mjs FOLDER PORT: serves a folder to this computer alone, gzipped as a host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const types = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

async function answer(folder, request, response) {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
  // Normalising an absolute path cannot climb above its root.
  const file = path.join(folder, path.posix.normalize(name));
  let body = await readFile(file);
  const headers = {
    "Content-Type": types[path.extname(file)] ?? "application/octet-stream",
    "Cache-Control": "no-cache",
  };
  if (!file.endsWith(".png") && /\bgzip\b/.test(request.headers["accept-encoding"] ?? "")) {
    body = await promisify(gzip)(body);
    headers["Content-Encoding"] = "gzip";
  }
  response.writeHead(200, { ...headers, "Content-Length": body.length }).end(body);
}

// Resolves to the listening server, with its `address` as `url`.
export function serve(folder, port) {
  const server = createServer((request, response) =>
    answer(folder, request, response).catch(() => response.writeHead(404).end("Not found\n")),
  );
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      resolve(Object.assign(server, { url: `http://127.0.0.1:${server.address().port}/` }));
    });
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [folder, port] = process.argv.slice(2);
  try {
    const { url } = await serve(folder, Number(port));
    console.log(`Shmup Lab is at ${url} until you press Ctrl+C.`);
  } catch (error) {
    const cause = error.code === "EADDRINUSE" ? "it is in use" : error.message;
    console.error(`run: Port ${port} cannot be opened: ${cause}. Choose another with --port N.`);
    process.exit(3);
  }
}
