import Ajv from 'ajv'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../tools/run'
import { releaseConfig, testRuntimeConfig } from './config'
import { checkContents } from './contents'
import { noticesText } from './licences'

const schema = JSON.parse(readFileSync(join(ROOT, 'node_modules/app-builder-lib/scheme.json'), 'utf8'))
const validate = new Ajv({ strict: false, allErrors: true }).compile(schema)
const errorsOf = (config: unknown) => (validate(config) ? [] : validate.errors)

const [unsigned, signed] = [{}, { CSC_LINK: 'certificate.p12' }].map((env) => releaseConfig(env, 'darwin'))

describe('the builder’s configuration', () => {
  test.each([
    ['an unsigned release', unsigned],
    ['a signed release', signed],
    ['a test build', testRuntimeConfig({ folder: 'runtime', version: '41.1.0' })],
  ])('for %s fits the builder’s schema', (_name, config) => expect(errorsOf(config)).toEqual([]))

  test('would not fit it with a misspelt option', () => {
    expect(errorsOf({ ...unsigned, nsis: { ...unsigned.nsis, perMashine: false } })).not.toEqual([])
  })

  test('signs for macOS ad hoc, unless there is a certificate', () => {
    expect(unsigned.mac).toMatchObject({ identity: '-', hardenedRuntime: false })
    expect(signed.mac).not.toHaveProperty('identity')
    expect(signed.mac).not.toHaveProperty('hardenedRuntime')
  })
})

describe('a packed app', () => {
  const sqlite = (target: string): [string, number] => [`sqlite/prebuilds/${target}/sqlite.node`, 2_000_000]
  const check = (...files: [string, number][]) => checkContents(new Map(files), 'darwin-arm64')

  test('needs exactly its own build of SQLite', () => {
    expect(() => check(sqlite('darwin-arm64'))).not.toThrow()
    expect(() => check()).toThrow('found: none')
    expect(() => check(sqlite('darwin-x64'))).toThrow('darwin-x64')
    expect(() => check(sqlite('darwin-arm64'), sqlite('linux-x64'))).toThrow('linux-x64')
  })

  test('may hold 12 MB of ours', () => {
    expect(() => check(sqlite('darwin-arm64'), ['app.asar', 10_000_000])).not.toThrow()
    expect(() => check(sqlite('darwin-arm64'), ['app.asar', 10_000_001])).toThrow('12000001 bytes')
  })
})

test('the notices name a library once, and refuse one that has no licence', () => {
  const notice = { name: 'left', version: '1.0.0', identifier: 'MIT', text: 'Permission is granted.' }
  expect(noticesText([notice, { ...notice }])).toBe('left 1.0.0 (MIT)\n\nPermission is granted.\n')
  expect(() => noticesText([{ name: 'right', version: '2.0.0' }])).toThrow('right 2.0.0')
})
