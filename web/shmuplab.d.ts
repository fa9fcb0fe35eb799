// Emscripten writes shmuplab.js. This is the part of it that worker.js uses.
export default function createProgram(options: object): Promise<{
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: object): void;
  };
  _run_errand(): void;
}>;
