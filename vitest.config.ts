import { defineConfig } from 'vitest/config'
import { nodeWorker } from './src/testing/node-worker.ts'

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
