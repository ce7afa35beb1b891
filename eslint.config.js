import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import svelte from 'eslint-plugin-svelte'
import globals from 'globals'
import typescript from 'typescript-eslint'

const TESTS = ['**/*.test.ts', 'e2e/**']
const NODE = { regex: '^node:', message: 'This layer runs without Node.' }
const ELECTRON = { regex: '^electron$', message: 'Only main and preload know Electron.' }
/** What the screens may use of the domain: names, constants and the handling of tiles. */
const VOCABULARY =
  'days|encodings|result|clues/.*|games/[a-z]+/rules|play/modes|lists/.*|other-results/sources'
const RULES = {
  regex: `/domain/(?!(${VOCABULARY})$)`,
  allowTypeImports: true,
  message: 'Screens hold no game rule: ask through the bridge.',
}
const withoutFaultyCalls = (name) => ({
  name,
  importNames: ['rmSync', 'cpSync', 'default'],
  message: 'On Windows, some Nodes’ rmSync and cpSync fail on a path with Hangul. See whole-file.ts.',
})

const GAME_FOLDERS = readdirSync(new URL('src/domain/games', import.meta.url), { withFileTypes: true })
const GAME = `(${GAME_FOLDERS.filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .join('|')})`
const namesAGame = [
  `Literal[value=/^${GAME}$/]`,
  `MemberExpression[object.name=/^(games|GAMES|boards|settings)$/][property.name=/^${GAME}$/]`,
  `MemberExpression[object.property.name=/^(games|settings)$/][property.name=/^${GAME}$/]`,
  `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration)[source.value=/(^\\.|games)\\u002f${GAME}\\u002f/]`,
].map((selector) => ({ selector, message: 'Shared code asks the game, and never asks which game it is.' }))

/** What each layer may import. Everything points inwards, to the domain. */
const LAYERS = {
  domain: { uses: [], without: [NODE, ELECTRON] },
  bridge: { uses: ['domain'], without: [NODE, ELECTRON] },
  messages: { uses: ['domain', 'bridge'], without: [NODE, ELECTRON] },
  services: { uses: ['domain', 'bridge'], without: [ELECTRON] },
  cli: { uses: ['domain', 'bridge', 'messages', 'services'], without: [ELECTRON] },
  main: { uses: ['domain', 'bridge', 'messages', 'services'], without: [] },
  preload: { uses: ['bridge'], without: [NODE] },
  renderer: { uses: ['domain', 'bridge', 'messages'], without: [NODE, ELECTRON, RULES] },
}

const importDirections = Object.entries(LAYERS).map(([layer, { uses, without }]) => {
  const others = [...Object.keys(LAYERS), 'testing'].filter((name) => name !== layer && !uses.includes(name))
  const outwards = { regex: `^(\\.\\./)+(${others.join('|')})(/|$)`, message: 'Imports point inwards.' }
  return {
    files: [`src/${layer}/**`],
    ignores: TESTS,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [outwards, ...without] }] },
  }
})

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results', '**/*.html', '**/*.css', '**/*.json'] },
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['src/renderer/**/*.{ts,svelte}', 'e2e/**/*.ts'], languageOptions: { globals: globals.browser } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  importDirections,
  {
    files: ['src/**'],
    ignores: [...TESTS, 'src/testing/**'],
    rules: { 'no-restricted-imports': ['error', { paths: ['node:fs', 'fs'].map(withoutFaultyCalls) }] },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: [
      ...TESTS,
      'src/testing/**',
      'src/**/games/*/**',
      'src/**/games/registry.ts',
      'src/messages/*/games/*',
    ],
    rules: { 'no-restricted-syntax': ['error', ...namesAGame] },
  },
  {
    files: ['src/domain/**'],
    ignores: TESTS,
    rules: {
      'no-else-return': 'error',
      'no-restricted-globals': ['error', 'process', 'Buffer', 'performance', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Chance is an argument.' },
        { object: 'Date', property: 'now', message: 'The clock is an argument.' },
      ],
    },
  },
)
