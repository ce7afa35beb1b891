import { expect } from '@playwright/test'
import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'

const NOBODY = 65534
/** Root borrows an ordinary user, since Chromium has no sandbox for root. */
export const USER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {}

/** An ordinary user's desktop, with a home, a bus and a display of its own, so that no key reaches a real one. */
export class Session {
  readonly home = mkdtempSync(join(tmpdir(), 'full-count-desktop-'))
  readonly env: NodeJS.ProcessEnv = {
    // What the real desktop has set mustn't be inherited.
    ...Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined])),
    PATH: '/usr/bin:/bin',
    LANG: 'C.UTF-8',
    TZ: process.env.TZ,
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    NO_AT_BRIDGE: '1',
    GSETTINGS_BACKEND: 'memory',
    GIO_USE_VFS: 'local',
  }
  private readonly running: { child: ChildProcess; ended: Promise<unknown> }[] = []

  constructor() {
    if (USER.uid) chownSync(this.home, USER.uid, USER.gid)
  }

  private start(program: string, words: string[], user: object = USER): ChildProcess {
    const options = { ...user, env: this.env, cwd: this.home, detached: true }
    const child = spawn(program, words, { ...options, stdio: ['ignore', 'pipe', 'ignore'] })
    this.running.unshift({ child, ended: once(child, 'exit') })
    return child
  }

  /** For a server that prints its address once it listens. */
  private async addressOf(child: ChildProcess): Promise<string> {
    for await (const line of createInterface(child.stdout!)) return line
    throw new Error(`${child.spawnfile} ended before it listened.`)
  }

  async run(program: string, ...words: string[]): Promise<string> {
    const { stdout } = await promisify(execFile)(program, words, { ...USER, env: this.env, cwd: this.home })
    return stdout.trim()
  }

  /** Runs a command again until it succeeds. */
  async eventually(program: string, ...words: string[]): Promise<void> {
    await expect(() => this.run(program, ...words)).toPass()
  }

  async startBus(): Promise<void> {
    // The user may not be able to read the checkout.
    copyFileSync(new URL('bus.conf', import.meta.url), join(this.home, 'bus.conf'))
    const words = ['--config-file=bus.conf', '--nofork', '--print-address']
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.addressOf(this.start('dbus-daemon', words))
  }

  /** With a window manager, which hands the focus to windows and dialogs. */
  async startX11(): Promise<void> {
    const words = ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-noreset', '-nolisten', 'tcp']
    this.env.DISPLAY = `:${await this.addressOf(this.start('Xvfb', words, {}))}`
    this.env.XDG_SESSION_TYPE = 'x11'
    this.start('openbox', [])
    await this.eventually('xdotool', 'get_num_desktops')
  }

  /** Weston runs in a window of the X server. Headless, it has no keyboard, and any Electron then crashes as it quits. */
  async startWayland(): Promise<void> {
    await this.startX11()
    const screen = ['--backend=x11-backend.so', '--use-pixman', '--width=1400', '--height=900']
    this.start('weston', [...screen, '--socket=wayland-test', '--idle-time=0'])
    await expect.poll(() => existsSync(join(this.home, 'wayland-test'))).toBe(true)
    await this.expectFocusOn(/Weston/)
    Object.assign(this.env, { WAYLAND_DISPLAY: 'wayland-test', XDG_SESSION_TYPE: 'wayland' })
  }

  /** As Ubuntu and Fedora set it up for Korean. It starts in Latin mode, which the 한/영 key leaves. */
  async startIbusHangul(): Promise<void> {
    Object.assign(this.env, { GTK_IM_MODULE: 'ibus', XMODIFIERS: '@im=ibus' })
    this.start('ibus-daemon', [
      '--panel=disable',
      '--emoji-extension=disable',
      '--config=/usr/libexec/ibus-memconf',
    ])
    await expect(async () => {
      // This also tries to set a keyboard layout, and its status tells only of that.
      await this.run('ibus', 'engine', 'hangul').catch(() => undefined)
      expect(await this.run('ibus', 'engine')).toBe('hangul')
    }).toPass()
  }

  /** Presses keys through the X server, as a keyboard would. */
  async press(...keys: string[]): Promise<void> {
    await this.run('xdotool', 'key', '--delay', '60', ...keys)
  }

  focusedTitle(): Promise<string> {
    return this.run('xdotool', 'getactivewindow', 'getwindowname').catch(String)
  }

  async expectFocusOn(title: RegExp): Promise<void> {
    await expect.poll(() => this.focusedTitle()).toMatch(title)
  }

  async end(): Promise<void> {
    for (const { child, ended } of this.running) {
      // The whole group, since Weston and IBus start programs of their own.
      if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid)
      await ended.catch(() => undefined)
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 })
  }
}
