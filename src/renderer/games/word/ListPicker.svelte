<script lang="ts">
  import { BUNDLED_LISTS, manifestOf } from '../../../domain/lists/bundled'
  import { app } from '../../app.svelte'
  import type { Board } from '../../play/board.svelte'
  import { openList, openLists } from './lists'

  const { board }: { board: Board } = $props()

  const LISTS = BUNDLED_LISTS.map((id) => ({ id, ...manifestOf(id) }))
  /** Each language's oldest list stands for it. */
  const LANGUAGES = LISTS.filter((list) => list === LISTS.find(({ language }) => language === list.language))
  const { play, games } = $derived(app.text)
  const shown = $derived(
    LISTS.find(({ id }) => board.view?.rules.game === 'word' && id === board.view.rules.list),
  )
  const lengths = $derived(
    LISTS.filter(({ language }) => language === shown?.language).sort(
      (a, b) => Number(a.length) - Number(b.length),
    ),
  )
</script>

<div class="segments" role="group" aria-label={games.word.list}>
  {#each LANGUAGES as { id, name, language } (id)}
    <button aria-pressed={shown?.language === language} onclick={() => openList(board, id)}>
      {name?.[app.language]}
    </button>
  {/each}
  <button aria-pressed={board.view && !shown} aria-haspopup="dialog" onclick={() => openLists(board)}>
    {play.ownLists}
  </button>
</div>
{#if lengths.length > 1}
  <div class="segments lengths" role="group" aria-label={games.word.length}>
    {#each lengths as { id, length = 0 } (id)}
      {const label = $derived(games.word.letters(length))}
      <button
        aria-pressed={shown?.id === id}
        aria-label={label}
        title={label}
        onclick={() => openList(board, id)}
      >
        {length}
      </button>
    {/each}
  </div>
{/if}

<style>
  .lengths > button {
    min-width: 24px;
    padding-inline: 0.5rem;
  }
</style>
