<script lang="ts">
  import type { CandidatesView } from '../../../bridge/calls/analysis'
  import { isBundled } from '../../../domain/lists/bundled'
  import { finePercent } from '../../../messages/numbers'
  import { app } from '../../app.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import type { Parts } from './moves.svelte'

  /* One board's candidates. `board` counts from 1, where there are several, and each then has less room. */

  const {
    analysis,
    moves,
    candidates,
    board,
  }: Parts & { candidates: CandidatesView | null; board?: number } = $props()

  /** A smaller chance isn't worth a line. */
  const LEAST_RARE = 0.005
  const PAGE = 50
  const capitals = tileCapitals()
  const { analysis: text, coach, play } = $derived(app.text)
  const {
    count = 0,
    named = [],
    rare = false,
    rareChance = 0,
  } = $derived<Partial<CandidatesView>>(candidates ?? {})
  const { rules, variant } = $derived(analysis.board)
  /** Nothing says which of an own list's words are the likeliest, and a secret that dodges has no favourite. */
  const isRanked = $derived('list' in rules && isBundled(rules.list) && !variant.dodges)
  const isDefined = $derived(!board && named.some(({ definition }) => definition))
  const counted = $derived(candidates ? text.left(count) : play.solvedBoard)
  const title = $derived(board ? coach.onBoard(board, counted) : counted)
  let more = $state(0)
  /** Before any clue they are the whole list, which says nothing. */
  const atFirst = $derived(analysis.turn === 0 ? 0 : isDefined || board ? 6 : 24)
  const shown = $derived(named.slice(0, atFirst + more))
</script>

<section class={['card stack', { solved: !candidates }]} aria-label={title}>
  <h3>{title}</h3>
  {#if candidates && (rare || count === 0)}
    <p>{coach.onlyRare(count)}</p>
  {:else if shown.length > 0}
    <ol class={[isDefined ? 'defined' : 'bare', { isRanked }]} aria-label={coach.candidates}>
      {#each shown as { word, definition, chance = 0 } (word)}
        <li>
          <!-- By keyboard a word is typed, which spares a stop for Tab at each one. -->
          <button tabindex="-1" title={text.tryIt(capitals(word))} onclick={() => moves.tryWord(word)}>
            {capitals(word)}
          </button>
          {#if isRanked}<span class="chance">{finePercent(chance)}</span>{/if}
          {#if isDefined && definition}<span class="muted" lang={definition.language}>
              {definition.text}
            </span>{/if}
        </li>
      {/each}
    </ol>
    {#if shown.length < named.length}
      <button class="button quiet" onclick={() => (more += PAGE)}>
        {text.showAll(Math.min(PAGE, named.length - shown.length))}
      </button>
    {:else if count > named.length}<p class="muted">{coach.andMore(count - named.length)}</p>
    {:else if rareChance >= LEAST_RARE}<p class="muted">{text.rareChance(finePercent(rareChance))}</p>{/if}
  {/if}
</section>

<style>
  .stack {
    gap: 0.3rem;
  }

  .solved {
    color: var(--muted);
  }

  .defined {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 0.5rem;
  }

  .defined.isRanked {
    grid-template-columns: auto auto minmax(0, 1fr);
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

  .chance,
  .muted {
    font-size: 0.85rem;
  }

  .chance {
    text-align: end;
  }

  .bare {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.3rem;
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

  .quiet {
    align-self: start;
    min-height: 1.7rem;
  }
</style>
