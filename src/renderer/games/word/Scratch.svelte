<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import { Mark, marksOf } from '../../../domain/clues/marks'
  import { spell } from '../../../domain/clues/spelling'
  import { app } from '../../app.svelte'
  import { moveTo, type Draft } from '../../board/draft'
  import DraftRow from '../../board/DraftRow.svelte'
  import type { HalfProps } from '../../play/sides'
  import { learnt } from '../../remembered-names.svelte'

  /* A row for trying letters, over those that the board has placed. Only the side that has the keyboard shows one. */

  const { board, view, half, active }: HalfProps = $props()

  const text = $derived(app.text.games.word)
  const placed = $derived(
    Array.from({ length: view.length }, (_, place) => {
      const row =
        view.variant.boards === 1 && half.clues.find((clue) => marksOf(clue)[place] === Mark.MATCHED)
      return row ? spell(row.guess)[place] : ''
    }),
  )
  const id = $props.id()
  const isNew = !learnt.has('scratch')

  $effect(() => () => void (board.drafts.inScratch = false))

  function change(edit: (draft: Draft) => Draft): void {
    learnt.set('scratch')
    board.next(() => {
      board.drafts.setScratch(edit(board.drafts.scratch))
      board.drafts.inScratch = true
    })
  }

  function toBoard(): void {
    change((draft) => ({ ...draft, tiles: draft.tiles.map((tile, place) => tile || placed[place]) }))
    board.next(() => board.drafts.moveScratchToGuess())
    board.typing.focus()
  }
</script>

<svelte:document onkeydown={({ key }) => key === 'Escape' && (board.drafts.inScratch = false)} />

{#if active}
  <section class="card stack" aria-labelledby={id}>
    <h2 {id} class="label">{text.notes}</h2>
    {#if isNew}<p class="muted">{text.scratchHelp}</p>{/if}
    <div class="panel stack" style:--places={view.length}>
      <DraftRow
        draft={board.drafts.scratch}
        typing={board.typing}
        shakes={false}
        ghosts={placed}
        active={board.drafts.inScratch}
        label={text.scratchTile}
        onpick={(place) => change((draft) => moveTo(draft, place))}
      />
      <button class="button" onclick={toBoard}><ArrowLeft />{text.useScratch}</button>
    </div>
  </section>
{/if}

<style>
  section {
    gap: 0.4rem;
    container-type: inline-size;
  }

  .panel {
    --tile: min(84cqw / var(--places) / 1.11, clamp(2.1rem, 8vh, 3.6rem));
    align-items: center;
  }
</style>
