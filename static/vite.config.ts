import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { firstGameChunks } from './bundling/first-game';
import { languages } from './bundling/languages';

const server = `http://127.0.0.1:${process.env.CUTTLE_PORT ?? 8000}`;

export default defineConfig({
  plugins: [
    svelte(),
    languages(),
    compression({
      algorithms: ['brotliCompress', 'gzip'],
      include: /\.(html|css|js|svg|json|webmanifest|txt)$/,
    }),
  ],
  build: {
    target: ['chrome123', 'firefox120', 'safari17.5'],
    // The Content-Security-Policy allows data: for images alone.
    assetsInlineLimit: (file) => /(scales|waves)\.svg$/.test(file),
    modulePreload: { polyfill: false },
    rollupOptions: { output: { manualChunks: firstGameChunks } },
  },
  server: {
    // The Host header is kept, so the server's origin check sees a same-site request.
    proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } },
  },
});
