import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { attempt } from './problem-error'

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ')

/** The built page is one file and one flat folder. No other path has a meaning, so none leads outside. */
const ASSET_PATH = /^\/(index\.html|assets\/\w[\w.-]*)$/

export interface Asset {
  body: Buffer<ArrayBuffer>
  headers: Record<string, string>
}

/** A file of the built screens, with the headers that both transports send. */
export function readAsset(root: string, pathname: string): Asset | undefined {
  const path = pathname === '/' ? '/index.html' : pathname
  const type = TYPES[extname(path)]
  const body = type && ASSET_PATH.test(path) && attempt(() => readFileSync(join(root, path)))
  if (!body) return undefined
  const guards = {
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'same-origin',
  }
  return { body, headers: { 'Content-Type': type, ...guards } }
}
