import { build, type Plugin } from 'vite'
import { defineConfig } from 'vitest/config'

const SUFFIX = '?nodeWorker'

async function bundle(entry: string): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['@photostructure/sqlite'] },
    build: { ssr: entry, write: false, rollupOptions: { output: { format: 'cjs', codeSplitting: false } } },
  })
  if (!('output' in built)) throw new Error(`${entry} gave no single bundle`)
  return built.output[0].code
}

/** Gives Vitest electron-vite's `?nodeWorker`. Bundled once, a worker starts far sooner than through a loader. */
function nodeWorker(): Plugin {
  return {
    name: 'node-worker',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined
      const code = JSON.stringify(await bundle(id.slice(0, -SUFFIX.length)))
      return `import { Worker } from 'node:worker_threads'
        export default (options) => new Worker(${code}, { ...options, eval: true, execArgv: [] })`
    },
  }
}

export default defineConfig({
  plugins: [nodeWorker()],
  test: {
    include: ['src/**/*.test.ts', 'build/**/*.test.ts'],
    exclude: ['**/node_modules/**'],
    setupFiles: ['src/testing/seed.ts'],
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
