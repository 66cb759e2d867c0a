// The part of node that the scripts use. Debian's own typings come with its nodejs package, which not all machines have.
declare var console: { log(text: string): void };
declare const module: { exports: object };
declare var process: {
  stdout: { write(text: string): void };
  argv: string[];
  env: Record<string, string | undefined>;
  exit(code: number): never;
  on(event: "unhandledRejection", listener: () => void): void;
};
declare const Buffer: { alloc(size: number): Uint8Array };
declare class URL {}
declare function require(name: string): any;
declare function setImmediate(callback: (value: unknown) => void): void;

declare module "fs" {
  export const promises: object;
  export function existsSync(path: string): boolean;
  export function readFileSync(file: string | number, encoding: "utf8"): string;
  export function readFileSync(fd: number): Uint8Array;
  export function readSync(fd: number, into: Uint8Array): number;
  export function writeSync(fd: number, data: string | Int32Array): number;
}

declare module "util" {
  export function format(...values: unknown[]): string;
}

declare module "module" {
  export function syncBuiltinESMExports(): void;
}

declare module "vm" {
  export class Script {
    constructor(code: string, options?: { filename: string });
    runInThisContext(options?: { timeout: number }): any;
    runInContext(context: object): any;
  }
  export function createContext(sandbox: object): object;
  export function runInNewContext(code: string): any;
}
