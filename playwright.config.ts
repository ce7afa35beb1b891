import { defineConfig } from '@playwright/test'

export default defineConfig({
  // One window at a time: the focus and the clipboard belong to the whole display.
  workers: 1,
  // Only guards against hangs: speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'electron', testDir: 'e2e', testMatch: /e2e[\\/][^\\/]+\.spec\.ts$/ },
    { name: 'browser', testDir: 'e2e/browser' },
    { name: 'packaged', testDir: 'e2e/packaged' },
    // Each of these also starts a display, a bus and an input method.
    { name: 'desktop', testDir: 'e2e/desktop', timeout: 600_000, expect: { timeout: 60_000 } },
  ],
})
