import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import { compileModule } from 'svelte/compiler'
import { build, type Plugin } from 'vite'
import { defineConfig } from 'vitest/config'

const SUFFIX = '?nodeWorker'

/** Gives the path of the worker's file. It lies in `node_modules`, where it finds SQLite, until the run ends. */
async function bundle(entry: string, plugins: Plugin[]): Promise<string> {
  const outDir = mkdtempSync(resolve('node_modules/.worker-'))
  process.once('exit', () => rmSync(outDir, { recursive: true, force: true }))
  await build({
    configFile: false,
    plugins,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['@photostructure/sqlite'] },
    build: {
      ssr: entry,
      outDir,
      rollupOptions: {
        output: { format: 'cjs', entryFileNames: 'worker.cjs', chunkFileNames: '[name].cjs' },
      },
    },
  })
  return join(outDir, 'worker.cjs')
}

/** Gives Vitest electron-vite's `?nodeWorker`. Each worker is bundled once, in chunks that load as the app's do. */
function nodeWorker(...plugins: Plugin[]): Plugin {
  const bundles = new Map<string, Promise<string>>()
  const plugin: Plugin = {
    name: 'node-worker',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined
      if (!bundles.has(id)) bundles.set(id, bundle(id.slice(0, -SUFFIX.length), [...plugins, plugin]))
      return `import { Worker } from 'node:worker_threads'
        export default (options) => new Worker(${JSON.stringify(await bundles.get(id))}, { execArgv: [], ...options })`
    },
  }
  return plugin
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

const SLOW = '{src,build}/**/*.slow.test.ts'

/** Test files share their modules, which saves loading them again. Those that replace a module can't. */
const REPLACING = ['src', 'build']
  .flatMap((top) => readdirSync(top, { recursive: true, encoding: 'utf8' }).map((path) => `${top}/${path}`))
  .filter((path) => path.endsWith('.test.ts') && !path.includes('node_modules'))
  .filter((path) => /\bvi\.(mock|doMock|resetModules)\(/.test(readFileSync(path, 'utf8')))
  .map((path) => path.replaceAll(sep, '/'))

const ELSEWHERE = ['**/node_modules/**', THIRD_GAME, SCREENS, SLOW]
const workers = nodeWorker()

export default defineConfig({
  test: {
    setupFiles: ['src/testing/setup.ts'],
    // Each start of the command would read these certificates, and no test opens a secure connection.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        plugins: [workers],
        test: {
          name: 'app',
          include: ['{src,build}/**/*.test.ts'],
          exclude: [...ELSEWHERE, ...REPLACING],
          isolate: false,
        },
      },
      { extends: true, plugins: [workers], test: { name: 'mocked', include: REPLACING, exclude: ELSEWHERE } },
      { extends: true, plugins: [workers], test: { name: 'slow', include: [SLOW] } },
      {
        extends: true,
        plugins: [thirdGame, nodeWorker(thirdGame)],
        test: { name: 'third game', include: [THIRD_GAME] },
      },
      {
        extends: true,
        plugins: [runes],
        ssr: { noExternal: ['svelte'], resolve: { conditions: ['browser', 'production'] } },
        test: { name: 'screens', include: [SCREENS] },
      },
    ],
  },
})
