import {
  app,
  protocol,
  type IpcMainInvokeEvent,
  type Session,
  type WebContents,
  type WebPreferences,
} from 'electron'
import { readAsset } from '../services/page-assets'
import { SWITCHES } from './switches'

/* Every guard of the running app is in this file. docs/security.md sets them against Electron's checklist. */

const SCHEME = 'app'
const HOST = 'full-count'
export const PAGE_URL = `${SCHEME}://${HOST}/`

const OUTSIDE = ['http', 'https', 'ws', 'wss', 'ftp', 'file'].map((scheme) => `${scheme}://*/*`)

/** Node gives a custom scheme no origin to compare. */
function isOurs(url: string): boolean {
  return url.startsWith(PAGE_URL)
}

export function pagePreferences(preload: string): WebPreferences {
  const isolation = { sandbox: true, contextIsolation: true, nodeIntegration: false, webviewTag: false }
  return { preload, ...isolation, spellcheck: false, webgl: false, devTools: !app.isPackaged }
}

export function isFromPage({ sender, senderFrame }: IpcMainInvokeEvent, page: WebContents): boolean {
  return sender === page && senderFrame === page.mainFrame && isOurs(senderFrame.url)
}

function guardSession(session: Session): void {
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write'
  session.setPermissionRequestHandler((_page, permission, decide) => decide(isAllowed(permission)))
  session.setPermissionCheckHandler((_page, permission) => isAllowed(permission))
  session.setDevicePermissionHandler(() => false)
  // With a language set, the spell checker downloads its dictionary even while it is switched off.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
  session.webRequest.onBeforeRequest({ urls: OUTSIDE }, (_request, decide) => decide({ cancel: true }))
  session.on('will-download', (event) => event.preventDefault())
}

function guardPage(page: WebContents): void {
  // A reload counts as a navigation, and is the only one that the page may make.
  page.on('will-navigate', (event) => event.url === page.getURL() || event.preventDefault())
  page.on('will-attach-webview', (event) => event.preventDefault())
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  // WebRTC's packets pass neither the content policy nor the request filter.
  page.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
}

/** Must run before the app is ready. */
export function harden(): void {
  const privileges = { standard: true, secure: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
  for (const [name, value] of Object.entries(SWITCHES)) app.commandLine.appendSwitch(name, value)
  app.on('session-created', guardSession)
  app.on('web-contents-created', (_event, page) => guardPage(page))
}

export function serveScreens(root: string): void {
  // Deprecated, but `protocol.handle` first loads Node's `fetch` classes, which takes a tenth of the start-up.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
    const asset = isOurs(url) ? readAsset(root, new URL(url).pathname) : undefined
    answer(asset ? { data: asset.body, headers: asset.headers } : { statusCode: 404, data: Buffer.alloc(0) })
  })
}
