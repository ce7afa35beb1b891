import 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/marks.css'
import { mount } from 'svelte'
import { app } from './app.svelte'
import { call } from './bridge'
import App from './shell/App.svelte'
import { enterFromAddress } from './shell/navigation'

function report(error: unknown): void {
  const message = error instanceof Error ? (error.stack ?? error.message) : String(error)
  void call('logError', { message: message.slice(0, 4000) })
}

addEventListener('error', ({ error, message }) => report(error ?? message))
addEventListener('unhandledrejection', ({ reason }) => report(reason))

void app.start().then((game) => {
  if (game) enterFromAddress(game)
  mount(App, { target: document.body })
})
