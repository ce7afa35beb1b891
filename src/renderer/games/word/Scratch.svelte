<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Eraser from '@lucide/svelte/icons/eraser'
  import { directionOf } from '../../../domain/lists/languages'
  import { app } from '../../app.svelte'
  import { emptyDraft, moveTo, write, type Draft } from '../../board/draft'
  import DraftRow from '../../board/DraftRow.svelte'
  import { nameOf, type HalfProps } from '../../play/sides'
  import { tileCapitals } from '../../ui/tile-language'
  import Help from './Help.svelte'
  import { looseLetters, placedLetters } from './known-letters'

  /* A row for trying letters, over what the board has shown. Until there is a clue, it says what the marks will mean. */

  const { board, view, half, side, active }: HalfProps = $props()

  const MOST_UNTRIED = 40
  const capitals = tileCapitals()
  const text = $derived(app.text.games.word)
  const placed = $derived(placedLetters(half.clues, view.length))
  const loose = $derived(looseLetters(half.clues, view.length))
  const untried = $derived(
    view.keys
      .flat()
      .filter((key) => !half.keyMarks[0][key])
      .sort(),
  )
  const scratch = $derived(active ? board.drafts.scratch : emptyDraft(view.length))
  const id = $props.id()

  function change(edit: (draft: Draft) => Draft): void {
    board.next(() => {
      board.drafts.setScratch(edit(board.drafts.scratch))
      board.drafts.inScratch = true
    })
  }

  /** An untried letter goes to the cursor, or past the places that are taken. */
  function add(draft: Draft, letter: string): Draft {
    const free = placed.findIndex((found, place) => place >= draft.cursor && !found && !draft.tiles[place])
    return write(moveTo(draft, free < 0 ? draft.cursor : free), [letter])
  }

  function toBoard(): void {
    change((draft) => ({ ...draft, tiles: draft.tiles.map((tile, place) => tile || placed[place]) }))
    board.next(() => board.drafts.moveScratchToGuess())
    board.typing.focus()
  }
</script>

<svelte:document onkeydown={({ key }) => key === 'Escape' && (board.drafts.inScratch = false)} />

<section class="card stack notes" aria-labelledby={id} inert={!active}>
  <div class="heading">
    <h2 {id} class="label">
      {half.clues.length > 0 ? text.scratch : text.legend}{view.duel
        ? ` · ${nameOf(app.text, view.duel, side)}`
        : ''}
    </h2>
    {#if half.clues.length > 0}
      <p class="muted">{text.scratchHelp}</p>
      <button
        class="button quiet"
        aria-label={text.clearScratch}
        title={text.clearScratch}
        onclick={() => change(() => emptyDraft(view.length))}
      >
        <Eraser />
      </button>
    {/if}
  </div>
  {#if half.clues.length === 0}
    <div class="stack legend">
      {#if !view.duel}<p>{text.howToPlay.join(' ')}</p>{/if}
      {#if active}<Help {view} />{/if}
    </div>
  {:else}
    <div class="panel stack sheet" style:--places={view.length}>
      <DraftRow
        draft={scratch}
        typing={board.typing}
        shakes={false}
        ghosts={placed}
        active={active && board.drafts.inScratch}
        label={text.scratchTile}
        onpick={(place) => change((draft) => moveTo(draft, place))}
      />
      {#if loose.length > 0}
        <p class="muted">{text.couldGo}</p>
        {#each loose as { letter, open } (letter)}
          <span class="tiles" dir={directionOf(letter)}>
            {#each open as isOpen, place (place)}
              {#if isOpen}
                <button
                  class="could"
                  aria-label={text.tryLetter(capitals(letter), place + 1)}
                  onclick={() => change((draft) => write(moveTo(draft, place), [letter]))}
                >
                  {capitals(letter)}
                </button>
              {:else}<span class="cannot"></span>{/if}
            {/each}
          </span>
        {/each}
      {/if}
      {#if active}<button class="button" onclick={toBoard}><ArrowLeft />{text.useScratch}</button>{/if}
    </div>
    {#if !view.duel && untried.length > 0 && untried.length <= MOST_UNTRIED}
      <h3 class="label">{text.untried}</h3>
      <div class="untried">
        {#each untried as letter (letter)}
          <button
            class="button"
            tabindex="-1"
            aria-label={text.addLetter(capitals(letter))}
            onclick={() => change((draft) => add(draft, letter))}
          >
            {capitals(letter)}
          </button>
        {/each}
      </div>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    padding-block: 0.4rem 0.8rem;
    container-type: inline-size;
  }

  .heading {
    min-height: 2.2rem;
    overflow-wrap: anywhere;
  }

  .sheet {
    --tile: min(84cqw / var(--places) / 1.11, clamp(2.1rem, 8vh, 4.2rem));
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
    box-shadow: none;
  }

  .sheet > :is(.button, p) {
    margin-top: 0.4rem;
  }

  .could,
  .cannot {
    width: var(--tile);
    height: max(24px, var(--tile) * 0.62);
    border-radius: 100rem;
  }

  .could {
    border: 2px solid var(--exist);
    font-size: calc(var(--tile) * 0.36 * var(--glyph, 1));
    font-weight: 750;
  }

  .could:hover {
    background: var(--raised);
  }

  .cannot {
    background: radial-gradient(circle, var(--edge) 0 2px, transparent 3px);
  }

  /* The letters share the spare room with the sheet, so that neither is left bare. */
  .untried {
    display: grid;
    flex: 1.2 0 auto;
    grid-template-columns: repeat(auto-fill, minmax(clamp(2.2rem, 7vh, 3.6rem), 1fr));
    gap: 0.3rem;
    max-height: 14rem;
  }

  .untried > button {
    min-width: 0;
    max-height: 4.4rem;
    padding: 0;
    border-color: var(--grid);
    background: var(--raised);
    font-size: calc(clamp(1rem, 3vh, 1.5rem) * var(--glyph, 1));
  }

  .legend {
    --tile: min(13cqw, clamp(1.6rem, 9vh - 1.4rem, 3.6rem));
    flex: 1;
  }

  .legend > :global(.panel) {
    flex: 1;
    justify-content: space-evenly;
    box-shadow: none;
  }
</style>
