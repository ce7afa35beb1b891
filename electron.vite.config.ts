import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { gatherManifests } from './build/words/manifests'

/** The command runs on Node 20, and the page on the oldest Electron that it is tested on. */
const TARGETS = { node: 'node20', page: 'chrome146' }
const COMMON_JS = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const
const APP = { index: 'src/main/index.ts' }

gatherManifests('resources/words')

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
