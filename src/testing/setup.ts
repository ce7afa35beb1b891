import fc from 'fast-check'
import { afterAll, vi } from 'vitest'
import { removeScratch } from './scratch'

fc.configureGlobal({ seed: 20260101, numRuns: 200 })

// The next test file may run in this same process.
afterAll(() => {
  vi.useRealTimers().unstubAllEnvs().unstubAllGlobals().restoreAllMocks()
  removeScratch()
})
