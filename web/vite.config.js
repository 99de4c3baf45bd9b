import { fileURLToPath } from 'node:url';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';
import { sourceOffer } from './scripts/source-offer.js';

const server = process.env.KIBITZ_URL ?? 'http://127.0.0.1:8420';

export default defineConfig({
  // Relative addresses let a proxy serve the page under any path.
  base: './',
  plugins: [
    vue({
      template: { compilerOptions: { isCustomElement: (tag) => tag === 'piece' } },
      features: { optionsAPI: false },
    }),
    sourceOffer(),
  ],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  build: { target: 'es2022', modulePreload: { polyfill: false }, reportCompressedSize: false },
  server: {
    proxy: { '/api': { target: server, changeOrigin: true, headers: { origin: server } } },
  },
  test: { include: ['tests/unit/*.test.ts'], pool: 'threads', isolate: false, testTimeout: 60_000 },
});
