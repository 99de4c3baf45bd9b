// Prints the gzipped size of the built script and style, and fails beyond the budget.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET_BYTES = 200_000;
const assets = new URL('../dist/assets/', import.meta.url);
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

let total = 0;
for (const name of readdirSync(assets).filter((file) => /\.(js|css)$/.test(file))) {
  const size = gzipSync(readFileSync(new URL(name, assets))).length;
  console.log(`${kilobytes(size).padStart(9)}  ${name}`);
  total += size;
}
console.log(`${kilobytes(total).padStart(9)}  gzipped, of a budget of ${kilobytes(BUDGET_BYTES)}`);
process.exitCode = total > 0 && total < BUDGET_BYTES ? 0 : 1;
