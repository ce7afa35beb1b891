import { expect } from '@playwright/test'
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { copy } from '../../build/tools/copy'
import { findWindowsNode } from '../../build/tools/machine'
import { ROOT } from '../../build/tools/run'

/** What an installed command needs, with no other system's SQLite to fall back on. */
const INSTALLED = [
  'out',
  'resources',
  'node_modules/node-gyp-build',
  ...['package.json', 'dist', 'prebuilds/win32-x64'].map(
    (part) => `node_modules/@photostructure/sqlite/${part}`,
  ),
]

export interface Started {
  child: ChildProcess
  /** Gives the exit status. */
  ended: Promise<number | null>
  stdout: () => string
  stderr: () => string
}

/** A Windows of the tests' own, with the built command installed in a Korean user's folder. */
export class Wine {
  private readonly prefix = mkdtempSync(join(tmpdir(), 'full-count-wine-'))
  private readonly drive = join(this.prefix, 'drive_c')
  /** The user's folder, by its path on Linux. */
  readonly home = join(this.drive, 'users', '홍 길동')
  private readonly app = join(this.home, 'Full Count')
  private readonly env = {
    ...process.env,
    WINEPREFIX: this.prefix,
    WINEDEBUG: '-all',
    // No offers to download, no entries in the real menu, and no debugger to hold a crash open.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d',
    // Wine reads file names in the locale's encoding, and names the user's folder after USER.
    LC_ALL: 'C.UTF-8',
    USER: '홍 길동',
    DISPLAY: undefined,
  }

  private control(program: string, ...words: string[]): void {
    execFileSync(program, words, { env: this.env, stdio: 'ignore' })
  }

  install(): void {
    const node = findWindowsNode()
    if (!node.ok) throw new Error(`${node.refusal.why} ${node.refusal.remedy}`)
    // Otherwise all of Wine stops and starts again between two commands.
    this.control('wineserver', '--persistent=60')
    this.control('wine', 'wineboot', '--init')
    this.control('wine', 'winecfg', '-v', 'win10')
    for (const part of INSTALLED) copy(join(ROOT, part), join(this.app, part))
    copy(node.value, join(this.app, 'node.exe'))
  }

  uninstall(): void {
    // These fail if the server never started, which must not hide why it didn't.
    for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag], { env: this.env })
    rmSync(this.prefix, { recursive: true })
  }

  /** What Windows calls a path in `home`. */
  path(onLinux: string): string {
    return `C:\\${relative(this.drive, onLinux).replaceAll('/', '\\')}`
  }

  /** Its streams are files, because Node under Wine can't use a Linux pipe. */
  start(words: string[], input = ''): Started {
    const streams = mkdtempSync(join(this.prefix, 'streams-'))
    const [stdin, stdout, stderr] = ['in', 'out', 'err'].map((name) => join(streams, name))
    writeFileSync(stdin, input)
    const stdio = [openSync(stdin, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w')]
    const program = ['node.exe', 'out/main/cli.cjs'].map((part) => this.path(join(this.app, part)))
    const child = spawn('wine', [...program, ...words], { cwd: this.home, env: this.env, stdio })
    for (const descriptor of stdio) closeSync(descriptor)
    return {
      child,
      ended: once(child, 'exit').then(([status]) => status),
      stdout: () => readFileSync(stdout, 'utf8'),
      stderr: () => readFileSync(stderr, 'utf8'),
    }
  }

  /** Gives the output of a command that is to succeed. */
  async run(words: string[], input?: string): Promise<string> {
    const { ended, stdout, stderr } = this.start(words, input)
    expect(await ended, stderr()).toBe(0)
    return stdout()
  }
}
