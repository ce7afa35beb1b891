<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { PlayView } from '../../bridge/views'
  import type { Clue } from '../../domain/clues/marks'
  import { app } from '../app.svelte'
  import ClueRow from '../ui/ClueRow.svelte'

  import { help } from './help.svelte'
  import type { Table } from './board.svelte'
  import Legend from '../games/word/Legend.svelte'
  import { isKorean } from '../games/word/script'

  const { table, view }: { table: Table; view: PlayView } = $props()

  const EXAMPLE: { secret: string; clues: Clue[] } = {
    secret: '425',
    clues: [
      { guess: '456', feedback: { kind: 'count', strikes: 1, balls: 1 } },
      { guess: '789', feedback: { kind: 'count', strikes: 0, balls: 0 } },
    ],
  }
  const { play } = $derived(app.text)
  const korean = $derived(isKorean(view))

  function close(): void {
    help.open = false
    table.arrivals++
  }
</script>

<svelte:document onkeydown={({ key }) => key === 'Escape' && !app.dialog && close()} />

<section class="card stack" aria-labelledby="help-title">
  <h2 id="help-title">{play.howToPlay}</h2>
  <button class="button quiet" aria-label={app.text.app.close} onclick={close}>
    <X />
  </button>
  <p>{play.rules[view.rules.game].join(' ')}</p>
  {#if korean}<p>{play.koreanRules}</p>{/if}
  <div class="panel stack">
    {#if view.rules.game === 'baseball'}
      <p class="muted">{play.example(EXAMPLE.secret)}</p>
      {#each EXAMPLE.clues as clue (clue.guess)}<ClueRow {clue} worded />{/each}
    {:else}
      <Legend {korean} />
    {/if}
  </div>
</section>

<style>
  section {
    position: relative;
  }

  button {
    position: absolute;
    top: 0.4rem;
    right: 0.4rem;
  }

  .panel {
    gap: 0.35rem;
    padding-block: 0.6rem;
    box-shadow: none;
  }
</style>
