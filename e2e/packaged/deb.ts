import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { built, DIST } from './unpacked'

function output(program: string, ...words: string[]): string {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  return execFileSync(program, words, { env, encoding: 'utf8', stdio: 'pipe' }).trim()
}

/** The deb in `dist/`, and what apt does with it on this very system. */
export class Deb {
  readonly origin = built(/\.deb$/)
  private readonly file = join(DIST, this.origin)
  readonly name = this.field('Package')

  field(name: string): string {
    return output('dpkg-deb', '--field', this.file, name)
  }

  private apt(...words: string[]): void {
    output('apt-get', '--yes', '--option=DPkg::Lock::Timeout=120', ...words)
  }

  /** Over itself, dpkg takes the same steps as over an older version. */
  install(): void {
    this.apt('install', '--reinstall', '--no-remove', this.file)
  }

  remove(): void {
    this.apt('remove', this.name)
  }

  purge(): void {
    const known = output('dpkg-query', '--show', '--showformat=${Package}\n').split('\n')
    if (known.includes(this.name)) this.apt('purge', this.name)
  }

  installedPaths(): string[] {
    return output('dpkg-query', '--listfiles', this.name).split('\n')
  }

  /** The keys of the installed menu entry. */
  menuEntry(): Record<string, string> {
    const [file] = this.installedPaths().filter((path) =>
      /^\/usr\/share\/applications\/.+\.desktop$/.test(path),
    )
    const lines = readFileSync(file, 'utf8').matchAll(/^(.+?)=(.*)$/gm)
    return Object.fromEntries([...lines].map(([, key, value]) => [key, value]))
  }
}
