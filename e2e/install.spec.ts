import { expect, test } from '@playwright/test'
import { execFileSync, execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { copy } from '../build/tools/copy'
import { ROOT } from '../build/tools/run'

// npm installs every development package to build a git dependency.
test.setTimeout(900_000)

let scratch: string
test.beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'full-count-install-'))))
test.afterEach(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))

function git(cwd: string, ...words: string[]): string {
  const author = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ]
  return execFileSync('git', [...author, ...words], { cwd, encoding: 'utf8', stdio: 'pipe' })
}

/** Windows finds npm, and the command's launcher, only through a shell. */
function shell(cwd: string, command: string, input = ''): string {
  return execSync(command, { cwd, input, encoding: 'utf8', stdio: 'pipe' })
}

/** The project as it is now, with nothing built. Packing the checkout itself would rebuild it under other tests. */
function copyOfSources(): string {
  const sources = join(scratch, 'sources')
  const files = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')
  for (const file of files)
    if (file && existsSync(join(ROOT, file))) copy(join(ROOT, file), join(sources, file))
  return sources
}

const ORIGINS = {
  'npm pack'(sources: string): string {
    symlinkSync(join(ROOT, 'node_modules'), join(sources, 'node_modules'), 'junction')
    return join(sources, shell(sources, 'npm pack --silent').trim().split('\n').at(-1) ?? '')
  },
  'a git URL'(sources: string): string {
    for (const words of [['init'], ['add', '.'], ['commit', '-m', 'Sources']]) git(sources, ...words)
    return `git+${pathToFileURL(sources)}`
  },
}

function install(origin: string): string {
  const home = join(scratch, 'player')
  mkdirSync(home)
  writeFileSync(join(home, 'package.json'), '{}')
  shell(home, `npm install --prefer-offline --no-audit --no-fund "${origin}"`)
  return home
}

async function checkServe(home: string): Promise<void> {
  const cli = join(home, 'node_modules/full-count/out/main/cli.cjs')
  const server = spawn(process.execPath, [cli, 'serve', '--data', 'data'], { cwd: home })
  const ended = once(server, 'close')
  try {
    const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next()
    const call = async (name: string, input: object) =>
      (await fetch(`${url}call`, { method: 'POST', body: JSON.stringify({ name, input }) })).json()
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text()) ?? []
    expect((await fetch(new URL(script, url))).headers.get('Content-Type')).toContain('javascript')
    const { value: board } = await call('openLatest', { game: 'word' })
    const answer = await call('guess', { id: board.id, text: 'xylyl' })
    expect(answer).toMatchObject({ ok: true, value: { clues: [{ guess: 'xylyl' }] } })
    expect(await call('stats', { filter: {} })).toMatchObject({ ok: true })
    // Each of these needs a thread, which is a file of its own: first the coach's, then the one for files.
    expect(await call('hint', { id: board.id, wanted: 'guess' })).toMatchObject({
      ok: true,
      value: { best: { guess: expect.stringMatching(/^[a-z]{5}$/) } },
    })
    expect(await call('exportBackup', { format: 'json' })).toMatchObject({ plays: [{ guesses: ['xylyl'] }] })
  } finally {
    server.kill()
    await ended
  }
}

for (const [name, originOf] of Object.entries(ORIGINS)) {
  test(
    `installed from ${name}, the command plays the word and serves the screens`,
    { tag: '@slow' },
    async () => {
      const home = install(originOf(copyOfSources()))
      // The first day of the formula has the list's first answer.
      const [secret] = readFileSync(join(ROOT, 'resources/words/en/answers.txt'), 'utf8').split('\n')
      const word = `${join('node_modules', '.bin', 'full-count')} word --date 2021-06-19`
      expect(shell(home, word, `${secret}\n`)).toContain('1/6')
      await checkServe(home)
    },
  )
}
