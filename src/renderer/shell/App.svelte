<script lang="ts">
  import { app } from '../app.svelte'
  import { transport } from '../bridge'
  import GameScreen from '../play/GameScreen.svelte'
  import { tables } from '../play/board.svelte'
  import Empty from '../ui/Empty.svelte'
  import Alerts from './Alerts.svelte'
  import Header from './Header.svelte'
  import { address, isGame, obey } from './navigation'

  /** Often enough to catch midnight, a wake from sleep, or a changed clock or time zone. */
  const TICK_MS = 3000

  transport.onCommand(obey)

  $effect(() => {
    const timer = setInterval(() => app.tick(), TICK_MS)
    return () => clearInterval(timer)
  })

  $effect.pre(() => {
    const root = document.documentElement
    root.lang = app.language
    root.dataset.theme = app.theme
    root.dataset.colourBlind = String(app.started && app.settings.colourBlind)
    document.title = app.text.app.name
  })

  $effect(() => history.replaceState(null, '', address()))

  function receive(event: DragEvent): void {
    const file = event.dataTransfer?.files[0]
    if (!file) return
    event.preventDefault()
    if (app.started) app.dialog = { name: 'lists', file }
  }
</script>

<svelte:window onfocus={() => app.tick()} ondragover={(event) => event.preventDefault()} ondrop={receive} />

{#if app.started}
  <Header />
  <Alerts />
  <main>
    <!-- Only the games are loaded at the start. -->
    {#if isGame(app.screen)}
      {#key app.screen}<GameScreen table={tables[app.screen]} />{/key}
    {:else if app.screen === 'stats'}
      {#await import('../stats/StatsScreen.svelte') then { default: StatsScreen }}<StatsScreen />{/await}
    {:else}
      {#await import('../settings/SettingsScreen.svelte') then { default: SettingsScreen }}<SettingsScreen
        />{/await}
    {/if}
  </main>
  {#if app.dialog}
    {#await import('../dialogs/Dialogs.svelte') then { default: Dialogs }}<Dialogs />{/await}
  {/if}
{:else}
  <main class="page failed">
    <h1 class="unseen">{app.text.app.name}</h1>
    <Empty title={app.text.app.cannotStart}>
      <p role="alert">{app.problem && app.text.problem(app.problem)}</p>
      <button class="button primary" onclick={() => location.reload()}>{app.text.app.tryAgain}</button>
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
