<script lang="ts">
  import { untrack } from 'svelte'
  import { app } from '../app.svelte'
  import { on } from '../bridge'
  import { boards, GAME_NAMES, GAMES } from '../games'
  import { openPractice } from '../play/actions'
  import PlayerSwitcher from '../players/PlayerSwitcher.svelte'
  import { looksLikeShare, recordPaste } from '../other-results/paste'
  import Empty from '../ui/Empty.svelte'
  import Lazy from '../ui/Lazy.svelte'
  import Alerts from './Alerts.svelte'
  import { forgetEnter, guardDoubleClick, guardDoubleEnter } from './double-press'
  import GameScreen from './GameScreen.svelte'
  import Header from './Header.svelte'
  import { enterFromAddress, isGame, obey, suitLanguage, updateAddress } from './navigation'

  /** Only the games are loaded at the start. */
  const OTHER_SCREENS = {
    today: () => import('../today/TodayScreen.svelte'),
    coach: () => import('../coach/CoachScreen.svelte'),
    stats: () => import('../stats/StatsScreen.svelte'),
    settings: () => import('../settings/SettingsScreen.svelte'),
  }

  on('command', obey)

  $effect.pre(() => {
    const root = document.documentElement
    root.lang = app.language
    root.dataset.theme = app.theme
    root.dataset.colourBlind = String(app.started && app.settings.colourBlind)
    document.title = app.text.app.name
  })

  $effect(() => {
    const { language } = app
    untrack(() => app.started && suitLanguage(language))
  })

  $effect(() => void (app.started && updateAddress()))

  /** The play itself may be what can't be shown, so a game goes on with a new board. */
  function startAfresh(reset: () => void): void {
    if (!isGame(app.screen)) return reset()
    openPractice(boards[app.screen])
    boards[app.screen].next(reset)
  }

  async function receive(event: DragEvent): Promise<void> {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    if (!app.started || (await (await import('../other-results/arrivals')).takesFile(file))) return
    const game = GAME_NAMES.find((name) => GAMES[name].openLists)
    if (game) GAMES[game].openLists?.(boards[game], file)
  }

  /** A share text is taken wherever it is pasted, and never reaches a field. */
  function takeShare(event: ClipboardEvent): void {
    forgetEnter()
    const text = event.clipboardData?.getData('text/plain') ?? ''
    if (!app.started || !looksLikeShare(text)) return
    event.preventDefault()
    event.stopPropagation()
    void recordPaste(text)
  }
</script>

<svelte:window
  onclickcapture={guardDoubleClick}
  onkeydowncapture={guardDoubleEnter}
  oninputcapture={forgetEnter}
  onpointerdowncapture={forgetEnter}
  onpopstate={() => app.started && enterFromAddress(app.screen)}
  ondragover={(event) => event.preventDefault()}
  ondrop={receive}
  onpastecapture={takeShare}
/>

{#if app.started}
  <Header />
  <Alerts />
  <main>
    {#key app.screen}
      <svelte:boundary onerror={(error) => reportError(error)}>
        {#if isGame(app.screen)}
          <GameScreen board={boards[app.screen]} />
        {:else}
          <Lazy load={OTHER_SCREENS[app.screen]} props={{}} />
        {/if}
        <!-- eslint-disable-next-line @typescript-eslint/no-unused-vars -- The error has gone to the log. -->
        {#snippet failed(_, reset)}
          <div class="page">
            <Empty title={app.text.app.screenFailed}>
              <p role="alert">{app.text.app.screenFailedHelp}</p>
              <button class="button primary" onclick={() => startAfresh(reset)}>
                {app.text.app.tryAgain}
              </button>
            </Empty>
          </div>
        {/snippet}
      </svelte:boundary>
    {/key}
  </main>
  <!-- Keyed by the request, so that a closing dialog still has its own. -->
  {#each app.dialog ? [app.dialog] : [] as request (request)}<Lazy {...request} />{/each}
{:else}
  <main class="page failed">
    <h1 class="unseen">{app.text.app.name}</h1>
    <Empty title={app.text.app.cannotStart}>
      <p role="alert">{app.problem && app.text.problem(app.problem)}</p>
      <button class="button primary" onclick={() => location.reload()}>{app.text.app.tryAgain}</button>
      <PlayerSwitcher />
    </Empty>
  </main>
{/if}

<style>
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }

  .failed {
    display: grid;
    align-content: center;
  }
</style>
