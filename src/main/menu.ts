import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Command } from '../bridge/events'
import type { MenuText } from '../messages/menu-text'

type Role = NonNullable<Item['role']> & keyof MenuText['menu']

const SEPARATOR: Item = { type: 'separator' }

export function buildMenu(
  { name: appName, menu, games, commands }: MenuText,
  send: (command: Command) => void,
): Menu {
  const isMac = process.platform === 'darwin'
  const role = (name: Role, accelerator?: string): Item => ({
    role: name,
    label: menu[name],
    ...(accelerator && { accelerator }),
  })
  const command = (name: Command, accelerator?: string): Item => ({
    id: name,
    label: commands[name],
    accelerator,
    click: () => send(name),
  })
  // macOS has no access keys, and would show their letters. It adds its own items to a menu with a role.
  const top = (label: string, submenu: Item[], macRole?: 'window' | 'help'): Item => ({
    label: isMac ? label.replace(/\(&.\)|&/, '') : label,
    submenu,
    ...(isMac && macRole && { role: macRole }),
  })
  const about = command('about')
  const settings = command('settings', 'CmdOrCtrl+,')
  const quit = role('quit', 'CmdOrCtrl+Q')

  return Menu.buildFromTemplate([
    ...(isMac
      ? [
          top(appName, [
            about,
            SEPARATOR,
            settings,
            SEPARATOR,
            role('hide'),
            role('hideOthers'),
            SEPARATOR,
            quit,
          ]),
        ]
      : []),
    top(menu.game, [
      command('newGame', 'CmdOrCtrl+N'),
      SEPARATOR,
      command('today', 'CmdOrCtrl+T'),
      ...games.map((game, index) => command(game, `CmdOrCtrl+${index + 1}`)),
      command('stats', `CmdOrCtrl+${games.length + 1}`),
      command('coach', `CmdOrCtrl+${games.length + 2}`),
      ...(isMac ? [] : [settings, SEPARATOR, quit]),
    ]),
    top(menu.edit, [
      role('undo'),
      role('redo'),
      SEPARATOR,
      role('cut'),
      role('copy'),
      role('paste'),
      role('selectAll'),
    ]),
    top(menu.view, [
      role('zoomIn'),
      // On most layouts + needs Shift, and people leave it out.
      { ...role('zoomIn', 'CmdOrCtrl+='), visible: false },
      { ...role('zoomIn', 'CmdOrCtrl+numadd'), visible: false },
      role('zoomOut'),
      { ...role('zoomOut', 'CmdOrCtrl+numsub'), visible: false },
      role('resetZoom'),
      SEPARATOR,
      role('togglefullscreen'),
    ]),
    top(menu.window, [role('minimize'), role('close')], 'window'),
    top(
      menu.help,
      [command('rules', 'F1'), command('shortcuts', 'CmdOrCtrl+/'), ...(isMac ? [] : [SEPARATOR, about])],
      'help',
    ),
  ])
}
