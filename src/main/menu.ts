import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Command } from '../bridge/transport'
import { GAME_NAMES } from '../domain/games'
import type { Messages } from '../messages'

type Role = NonNullable<Item['role']> & keyof Messages['menu']

const SEPARATOR: Item = { type: 'separator' }

export function buildMenu(
  { app, menu, games, play, stats, today, coach }: Messages,
  send: (command: Command) => void,
): Menu {
  const isMac = process.platform === 'darwin'
  const role = (name: Role, accelerator?: string): Item => ({
    role: name,
    label: menu[name],
    ...(accelerator && { accelerator }),
  })
  const command = (name: Command, label: string, accelerator?: string): Item => ({
    id: name,
    label,
    accelerator,
    click: () => send(name),
  })
  // macOS has no access keys, and would show their letters.
  const top = (label: string, submenu: Item[]): Item => ({
    label: isMac ? label.replace(/\(&.\)|&/, '') : label,
    submenu,
  })
  const about = command('about', app.about)
  const settings = command('settings', app.settings, 'CmdOrCtrl+,')
  const quit = role('quit', 'CmdOrCtrl+Q')

  return Menu.buildFromTemplate([
    ...(isMac
      ? [
          top(app.name, [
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
      command('newGame', menu.newGame, 'CmdOrCtrl+N'),
      SEPARATOR,
      command('today', today.title, 'CmdOrCtrl+T'),
      ...GAME_NAMES.map((game, index) => command(game, games[game].name, `CmdOrCtrl+${index + 1}`)),
      command('stats', stats.title, `CmdOrCtrl+${GAME_NAMES.length + 1}`),
      command('coach', coach.title, `CmdOrCtrl+${GAME_NAMES.length + 2}`),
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
    top(menu.window, [role('minimize'), role('close')]),
    top(menu.help, [
      command('rules', play.howToPlay, 'F1'),
      command('shortcuts', app.shortcuts, 'CmdOrCtrl+/'),
      ...(isMac ? [] : [SEPARATOR, about]),
    ]),
  ])
}
