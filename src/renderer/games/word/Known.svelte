<script lang="ts">
  import type { PlayView } from '../../../bridge/views'
  import { Mark } from '../../../domain/clues/marks'
  import { countOf, spell } from '../../../domain/clues/spelling'
  import { marksOf } from '../../../messages/share'
  import { capitals } from '../../../messages/wording'
  import { app } from '../../app.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import Legend from './Legend.svelte'
  import { isKorean } from './script'

  /* The board's marks gathered by place. Until there are any, it says what they will mean. */

  const { view }: { view: PlayView } = $props()

  const { play } = $derived(app.text)
  const korean = $derived(isKorean(view))

  function marked(place: number, mark: Mark): string[] {
    const clues = view.clues.filter((clue) => marksOf(clue)[place] === mark)
    return clues
      .map(({ guess }) => spell(guess)[place])
      .filter((tile, index, all) => all.indexOf(tile) === index)
  }

  const placed = $derived(
    Array.from({ length: view.length }, (_, place) => marked(place, Mark.MATCHED)[0] ?? ''),
  )

  /** Whether some row lit more copies of a letter than have found their place. */
  function isLoose(letter: string): boolean {
    return view.clues.some((clue) => {
      const lit = spell(clue.guess).filter((_, place) => marksOf(clue)[place] !== Mark.MISMATCHED)
      return countOf(lit, letter) > countOf(placed, letter)
    })
  }
</script>

<section class="card stack" aria-labelledby="known-title">
  <h2 id="known-title" class="label">{view.clues.length > 0 ? play.known : play.legend}</h2>
  {#if view.clues.length > 0}
    <ol>
      {#each placed as found, place (place)}
        {const elsewhere = $derived(marked(place, Mark.EXIST).filter(isLoose))}
        <li>
          <span class="unseen">
            {play.knownPlace(place + 1, capitals(found), capitals(elsewhere.join(' ')))}
          </span>
          <Tiles tiles={[found || '?']} marks={found ? [Mark.MATCHED] : undefined} />
          <span class="elsewhere"><Tiles tiles={elsewhere} marks={elsewhere.map(() => Mark.EXIST)} /></span>
        </li>
      {/each}
    </ol>
    <p class="muted">{play.notHere}</p>
  {:else}
    <div class="stack legend">
      {#if korean}<p class="muted">{play.koreanRules}</p>{/if}
      <Legend {korean} />
    </div>
  {/if}
</section>

<style>
  section {
    gap: 0.3rem;
    padding-block: 0.7rem;
  }

  ol {
    --tile: clamp(2.2rem, 6vh, 3.1rem);
    --cell: var(--raised);
    --chalk: var(--muted);
    --panel-line: var(--line);
    display: flex;
    gap: 0.35rem;
    margin: auto;
  }

  li {
    position: relative;
    width: var(--tile);
    text-align: center;
  }

  .elsewhere {
    --tile: 1.45rem;
    display: block;
    min-height: var(--tile);
    margin-top: 0.3rem;
  }

  .elsewhere > :global(*) {
    flex-wrap: wrap;
    justify-content: center;
  }

  ol + p {
    text-align: center;
  }

  .legend {
    --tile: clamp(1.6rem, 5vh, 2.5rem);
    gap: clamp(0.25rem, 2.5vh - 0.6rem, 0.7rem);
    margin: auto 0;
  }

  @media (max-height: 560px) {
    ol + p {
      display: none;
    }
  }
</style>
