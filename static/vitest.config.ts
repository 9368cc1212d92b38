import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  resolve: { conditions: ['browser'] },
  server: { fs: { allow: ['..'] } },
  test: {
    include: ['{src,bundling}/**/*.test.ts', '*.test.ts'],
    environment: 'jsdom',
    pool: 'threads',
    restoreMocks: true,
    unstubGlobals: true,
  },
});
