import 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/marks.css'
import { mount } from 'svelte'
import { LONGEST } from '../bridge/limits'
import { app } from './app.svelte'
import { call } from './bridge'
import { boards } from './games'
import App from './shell/App.svelte'
import { enterFromAddress, firstScreen, suitLanguage } from './shell/navigation'

function report(error: unknown): void {
  const message = error instanceof Error ? (error.stack ?? error.message) : String(error)
  void call('logError', { message: message.slice(0, LONGEST.message) })
}

addEventListener('error', ({ error, message }) => report(error ?? message))
addEventListener('unhandledrejection', ({ reason }) => report(reason))

/** With the font and the board at hand, the first screen is laid out once instead of three times. */
async function start(): Promise<void> {
  app.follow()
  const started = app.start()
  const font = document.fonts.load("1em 'Pretendard Latin'", '1%').catch(report)
  await started
  if (app.started) {
    suitLanguage(app.language)
    enterFromAddress(firstScreen())
  }
  const opened = Object.values(boards).map((board) => new Promise<void>((done) => board.next(done)))
  await Promise.all([font, ...opened])
  mount(App, { target: document.body })
}

void start()
