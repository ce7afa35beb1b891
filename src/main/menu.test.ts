import type { MenuItemConstructorOptions as Item } from 'electron'
import { afterEach, expect, test, vi } from 'vitest'
import { MESSAGES } from '../messages'
import { menuTextOf } from '../messages/menu-text'
import { buildMenu } from './menu'

const Menu = vi.hoisted(() => ({ buildFromTemplate: vi.fn<(template: Item[]) => void>() }))
vi.mock('electron', () => ({ Menu }))
afterEach(() => void vi.unstubAllGlobals())

// An end-to-end test sees only its own system's menu.
test.each([
  ['darwin', 'en', { Window: 'window', Help: 'help' }],
  ['darwin', 'ko', { 창: 'window', 도움말: 'help' }],
  ['win32', 'en', {}],
  ['linux', 'en', {}],
] as const)('on %s in %s, the menus with a role are %j', (platform, language, roles) => {
  vi.stubGlobal('process', { ...process, platform })
  buildMenu(menuTextOf(MESSAGES[language]), () => undefined)
  const withRole = Menu.buildFromTemplate.mock.lastCall?.[0].filter(({ role }) => role)
  expect(withRole?.map(({ label, role }) => [label, role])).toEqual(Object.entries(roles))
})
