import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'

/** The app must run on the oldest Electron that it is tested on, as well as on the one that it ships with. */
const TARGETS = { node: 'node18', page: 'chrome114' }
const COMMON_JS = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const
const APP = { index: 'src/main/index.ts' }

export default defineConfig(({ mode }) => ({
  main: {
    build: {
      target: TARGETS.node,
      license: { fileName: 'licences.json' },
      // The installers leave out the command, and `serve` with it.
      rollupOptions: {
        input: mode === 'installer' ? APP : { ...APP, cli: 'src/cli/index.ts' },
        output: COMMON_JS,
      },
    },
  },
  preload: { build: { target: TARGETS.node, rollupOptions: { output: COMMON_JS } } },
  renderer: {
    plugins: [svelte({ configFile: false })],
    build: { target: TARGETS.page, minify: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  },
}))
