<script lang="ts">
  import type { CandidatesView } from '../../../bridge/calls/analysis'
  import { isBundled } from '../../../domain/lists/bundled'
  import { finePercent } from '../../../messages/numbers'
  import { app } from '../../app.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import type { Parts } from './moves.svelte'

  const { analysis, moves, candidates }: Parts & { candidates: CandidatesView } = $props()

  /** A smaller chance isn't worth a line. */
  const LEAST_RARE = 0.005
  const capitals = tileCapitals()
  const { analysis: text, coach } = $derived(app.text)
  const { count, named, rare, rareChance = 0 } = $derived(candidates)
  const { rules } = $derived(analysis.board)
  /** Nothing says which of an own list's words are the likeliest. */
  const isRanked = $derived('list' in rules && isBundled(rules.list))
  const isDefined = $derived(named.some(({ definition }) => definition))
  const page = $derived(isDefined ? 50 : 200)
  let pages = $state(1)
  const shown = $derived(named.slice(0, page * pages))
</script>

<div class="card stack">
  <div class="row spread">
    <h3>{text.left(count)}</h3>
    {#if named.length > 1 && isRanked}<p class="muted">
        {text.likeliestFirst}
      </p>{/if}
  </div>
  {#if rare}
    <p>{coach.onlyRare(count)}</p>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, also by keyboard) -->
    <div class="scroller" role="group" aria-label={text.left(count)} tabindex="0">
      <ol class={[isDefined ? 'defined' : 'bare', { isRanked }]} aria-label={coach.candidates}>
        {#each shown as { word, definition, chance = 0 } (word)}
          <li>
            <!-- By keyboard a word is typed, which spares a stop for Tab at each one. -->
            <button tabindex="-1" title={text.tryIt(capitals(word))} onclick={() => moves.tryWord(word)}>
              {capitals(word)}
            </button>
            {#if isRanked}<span class="chance">{finePercent(chance)}</span>{/if}
            {#if definition}<span class="muted" lang={definition.language}>{definition.text}</span>{/if}
          </li>
        {/each}
      </ol>
      {#if shown.length < named.length}
        <button class="button quiet" onclick={() => pages++}>
          {text.showAll(Math.min(page, named.length - shown.length))}
        </button>
      {:else if count > named.length}<p class="muted">{coach.andMore(count - named.length)}</p>{/if}
    </div>
    {#if rareChance >= LEAST_RARE}<p class="muted">{text.rareChance(finePercent(rareChance))}</p>{/if}
  {/if}
</div>

<style>
  .stack {
    gap: 0.3rem;
  }

  .scroller {
    flex: 1 1 13rem;
    min-height: 0;
    overflow: auto;
  }

  .defined {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.5rem;
  }

  .defined.isRanked {
    grid-template-columns: auto auto minmax(0, 1fr);
  }

  .chance {
    font-size: 0.85rem;
    text-align: end;
  }

  .defined > li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: baseline;
    padding-block: 0.08rem;
    line-height: 1.2;
  }

  .defined > li + li {
    border-top: 1px solid var(--line);
  }

  .muted {
    font-size: 0.85rem;
  }

  .bare {
    display: flex;
    flex-wrap: wrap;
  }

  li > button {
    min-width: 24px;
    min-height: 24px;
    padding-inline: 0.3rem;
    border-radius: 0.35rem;
    font-size: 0.93rem;
    font-weight: 700;
    text-align: start;
  }

  li > button:hover {
    background: var(--raised);
  }
</style>
