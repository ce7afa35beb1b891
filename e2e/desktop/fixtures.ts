import { test as base } from '@playwright/test'
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { unpack, visit, type Unpacked, type Visit } from '../packaged/unpacked'
import { Session, USER } from './session'

interface Fixtures {
  session: Session
  /** The data folder. */
  folder: string
  /** Runs the packaged app in the session, as its user, with the sandbox on. */
  inApp: (work: (visit: Visit) => Promise<void>, env?: NodeJS.ProcessEnv) => Promise<void>
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */
export const test = base.extend<Fixtures, { unpacked: Unpacked }>({
  unpacked: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'full-count-program-'))
      chmodSync(folder, 0o755)
      await use(unpack(folder))
      rmSync(folder, { recursive: true, force: true })
    },
    { scope: 'worker' },
  ],
  session: async ({}, use) => {
    const session = new Session()
    await session.startBus()
    await use(session)
    await session.end()
  },
  folder: ({ session }, use) => use(join(session.home, 'data')),
  inApp: ({ unpacked, session, folder }, use) =>
    use((work, env) =>
      visit(unpacked, folder, work, { ...USER, env: { ...session.env, ...env }, cwd: session.home }),
    ),
})
