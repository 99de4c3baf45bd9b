// The GPL asks that visitors be offered the page's source and told its licences. A server may be
// far from any repository, so both are built into the page itself.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { create } from 'tar';

const project = new URL('../../', import.meta.url);
const modules = 'web/node_modules';

const BUNDLED = [
  '@lichess-org/chessground',
  'chessops',
  '@badrap/result',
  'vue',
  'dompurify',
  'markdown-it',
  'entities',
  'linkify-it',
  'mdurl',
  'punycode.js',
  'uc.micro',
];

const SOURCES = [
  'LICENSE',
  ...[
    'index.html',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'vite.config.js',
    'public',
    'scripts',
    'src',
  ].map((name) => `web/${name}`),
  `${modules}/@lichess-org/chessground/assets`,
  `${modules}/@lichess-org/chessground/src`,
  `${modules}/chessops/src`,
];

const INTRODUCTION = `kibitz is free software under the GNU General Public License, version 3 or later.
It comes with no warranty. The source of this page is source.tar.gz, beside this file.

The chess pieces are by Colin M. L. Burnett, under the GNU General Public License, version 2 or later.
The page also holds the libraries below.`;

const read = (path) => readFileSync(new URL(path, project), 'utf8');

function notice(name) {
  const folder = `${modules}/${name}/`;
  const { version, license } = JSON.parse(read(`${folder}package.json`));
  const file = readdirSync(new URL(folder, project)).find((entry) => /^licen[cs]e/i.test(entry));
  const text = license.startsWith('GPL')
    ? 'The text is at the end of this file.'
    : read(folder + file);
  return `${name} ${version} (${license})\n\n${text.trim()}`;
}

export function sourceOffer() {
  return {
    name: 'source-offer',
    apply: 'build',
    async generateBundle() {
      const licences = [INTRODUCTION, ...BUNDLED.map(notice), read('LICENSE')];
      const archive = create(
        {
          cwd: fileURLToPath(project),
          prefix: 'kibitz',
          gzip: true,
          portable: true,
          noMtime: true,
        },
        SOURCES,
      );
      this.emitFile({
        type: 'asset',
        fileName: 'licences.txt',
        source: licences.join(`\n\n${'='.repeat(80)}\n`),
      });
      this.emitFile({ type: 'asset', fileName: 'source.tar.gz', source: await archive.concat() });
    },
  };
}
