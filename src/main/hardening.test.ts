import { expect, test, vi } from 'vitest'
import { pagePreferences } from './hardening'

const app = vi.hoisted(() => ({ isPackaged: false }))
vi.mock('electron', () => ({ app }))

// No end-to-end test can ask this, since a packaged app lets nothing into its main process.
test.each([
  [false, true],
  [true, false],
])('where the app is packaged: %s, it has DevTools: %s', (isPackaged, devTools) => {
  app.isPackaged = isPackaged
  expect(pagePreferences('preload.cjs')).toMatchObject({ devTools })
})
