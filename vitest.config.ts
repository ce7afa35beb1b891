import { compileModule } from 'svelte/compiler'
import { build, type Plugin } from 'vite'
import { defineConfig } from 'vitest/config'

const SUFFIX = '?nodeWorker'

async function bundle(entry: string, plugins: Plugin[]): Promise<string> {
  const built = await build({
    configFile: false,
    plugins,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['@photostructure/sqlite'] },
    build: { ssr: entry, write: false, rollupOptions: { output: { format: 'cjs', codeSplitting: false } } },
  })
  if (!('output' in built)) throw new Error(`${entry} gave no single bundle`)
  return built.output[0].code
}

/** Gives Vitest electron-vite's `?nodeWorker`. Bundled once, a worker starts far sooner than through a loader. */
function nodeWorker(...plugins: Plugin[]): Plugin {
  return {
    name: 'node-worker',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined
      const code = JSON.stringify(
        await bundle(id.slice(0, -SUFFIX.length), [...plugins, nodeWorker(...plugins)]),
      )
      return `import { Worker } from 'node:worker_threads'
        export default (options) => new Worker(${code}, { ...options, eval: true, execArgv: [] })`
    },
  }
}

/** The one line that a new game adds to shared code. */
const thirdGame: Plugin = {
  name: 'third-game',
  transform: (code, id) =>
    id.endsWith('/domain/games/registry.ts')
      ? `${code}\nexport { colours } from '../../testing/third-game/game'`
      : undefined,
}
const THIRD_GAME = 'src/testing/third-game/*.test.ts'

/** Compiles Svelte's state as the window does. Compiled for Node, no effect would ever run. */
const runes: Plugin = {
  name: 'runes',
  enforce: 'post',
  transform: (code, filename) =>
    /\.svelte(\.test)?\.ts$/.test(filename) ? compileModule(code, { filename }).js : undefined,
}
const SCREENS = 'src/**/*.svelte.test.ts'

export default defineConfig({
  test: {
    setupFiles: ['src/testing/seed.ts'],
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        plugins: [nodeWorker()],
        test: {
          name: 'app',
          include: ['{src,build}/**/*.test.ts'],
          exclude: ['**/node_modules/**', THIRD_GAME, SCREENS],
        },
      },
      {
        extends: true,
        plugins: [thirdGame, nodeWorker(thirdGame)],
        test: { name: 'third game', include: [THIRD_GAME] },
      },
      {
        extends: true,
        plugins: [runes],
        ssr: { noExternal: ['svelte'], resolve: { conditions: ['browser', 'production'] } },
        test: { name: 'screens', include: [SCREENS], isolate: true },
      },
    ],
  },
})
