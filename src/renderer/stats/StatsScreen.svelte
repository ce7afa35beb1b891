<script lang="ts">
  import type { GameName } from '../../domain/games'
  import { app } from '../app.svelte'
  import { GAME_NAMES } from '../games'
  import { catchFocus } from '../ui/focus'
  import Lazy from '../ui/Lazy.svelte'
  import { choices, narrow, rememberChoices } from './choices.svelte'
  import GameStats from './GameStats.svelte'

  const TABS = ['overview', 'progress', 'history'] as const
  const { stats, games } = $derived(app.text)
  let heading: HTMLElement

  $effect(rememberChoices)

  function show(game: GameName): void {
    if (game !== choices.game) narrow({ ...choices.filter, series: undefined, strictness: undefined })
    Object.assign(choices, { game, others: false })
  }

  function clearFilters(): void {
    narrow({})
    heading.focus()
  }
</script>

<div class="page stack">
  <div class="row">
    <h1 bind:this={heading} tabindex="-1" {@attach catchFocus}>{stats.title}</h1>
    <div class="segments" role="group" aria-label={stats.game}>
      {#each GAME_NAMES as game (game)}
        <button aria-pressed={!choices.others && choices.game === game} onclick={() => show(game)}>
          {games[game].name}
        </button>
      {/each}
      <button aria-pressed={choices.others === true} onclick={() => (choices.others = true)}>
        {app.text.friends.title}
      </button>
    </div>
    {#if !choices.others}
      <div class="segments views" role="group" aria-label={stats.views}>
        {#each TABS as tab (tab)}
          <button aria-pressed={choices.tab === tab} onclick={() => (choices.tab = tab)}>
            {stats.view[tab]}
          </button>
        {/each}
      </div>
    {/if}
  </div>
  {#if choices.others}
    <Lazy load={() => import('../friends/Friends.svelte')} props={{}} />
  {:else}
    {#key choices.game}<GameStats onclear={clearFilters} />{/key}
  {/if}
</div>

<style>
  .page {
    gap: var(--gap);
  }

  h1 {
    margin-right: 0.8rem;
    font-size: 1.5rem;
  }

  .views {
    margin-left: auto;
  }
</style>
