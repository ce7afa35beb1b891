<script lang="ts">
  import { motionOf, type HalfProps } from '../../play/half'
  import Innings from '../../play/Innings.svelte'
  import ClueRow from '../../ui/ClueRow.svelte'
  import { isKorean } from './script'

  const props: HalfProps = $props()

  const { view } = $derived(props)
  /** In tiles: the room to the right of a row, for a Korean word's syllables or to balance the numbers. */
  const margin = $derived(isKorean(view) ? 1.2 : 0.64)
</script>

<Innings
  {...props}
  fitted={view.limit ?? 0}
  across={view.length * 1.11 + 0.55 + margin}
  spareRem={isKorean(view) ? 1.7 : 0}
>
  {#snippet played(clue, row)}<ClueRow {clue} motion={motionOf(props, row)} />{/snippet}
</Innings>
