import { defineConfig } from '@playwright/test'
import { findXvfb } from './build/tools/machine'

const KINDS = [
  { name: 'electron', testDir: 'e2e', testMatch: /e2e[\\/][^\\/]+\.spec\.ts$/ },
  { name: 'browser', testDir: 'e2e/browser' },
]

export default defineConfig({
  // One window at a time on a display. With Xvfb, each worker starts its own.
  workers: findXvfb() ? 2 : 1,
  // Only guards against hangs: speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: [
    ...KINDS.flatMap((kind) => [
      { ...kind, fullyParallel: true, grepInvert: /@slow/ },
      { ...kind, fullyParallel: true, name: `slow-${kind.name}`, grep: /@slow/ },
    ]),
    // Each worker would set up a Wine of its own.
    { name: 'windows', testDir: 'e2e/windows', workers: 1, expect: { timeout: 60_000 } },
    { name: 'packaged', testDir: 'e2e/packaged', workers: 1 },
    // Each of these also starts a display, a bus and an input method.
    { name: 'desktop', testDir: 'e2e/desktop', workers: 1, timeout: 600_000, expect: { timeout: 60_000 } },
  ],
})
