<script lang="ts">
  import type { Mark } from '../../domain/clues/marks'
  import type { Share } from '../../domain/other-results/share-finder'
  import { resultId, scoreText } from '../../domain/other-results/sources'
  import { app } from '../app.svelte'
  import { query } from '../query.svelte'
  import MiniGrid from '../ui/MiniGrid.svelte'
  import Option from '../ui/Option.svelte'

  /** Hears the places of the picked results among all that were found. */
  const { onchange }: { onchange: (picked: number[]) => void } = $props()

  type Entry = Share & { place: number; id: string }

  const FEW = 3
  const LISTED = 200
  const { otherResults: text } = $derived(app.text)
  const found = query('pickableResults', () => ({}))
  const entries = $derived(
    (found.value?.shares ?? []).map((share, place): Entry => ({
      ...share,
      place,
      id: resultId(share.result),
    })),
  )
  let words = $state('')
  const matching = $derived(
    entries.filter(({ sender, lead }) => (sender || lead).toLowerCase().includes(words.trim().toLowerCase())),
  )
  /** A player has one result for a puzzle, so picking another lets go of the first. */
  let placeById = $state.raw<Record<string, number>>({})
  const isPicked = ({ id, place }: Entry): boolean => placeById[id] === place

  /** Where several match for one puzzle, only the player can say which. */
  const undisputed = $derived(
    Object.values(Object.groupBy(matching, ({ id }) => id)).flatMap((rivals) =>
      rivals?.length === 1 ? rivals : [],
    ),
  )
  const hasAll = $derived(undisputed.every(isPicked))

  function pick(chosen: Entry[], isOn: boolean): void {
    const next = { ...placeById }
    for (const entry of chosen)
      if (isOn) next[entry.id] = entry.place
      else if (isPicked(entry)) delete next[entry.id]
    placeById = next
    onchange(Object.values(next).sort((one, other) => one - other))
  }
</script>

<fieldset>
  <legend class="label">{text.whichAreYours}</legend>
  {#if entries.length > FEW}
    <div class="row tools">
      <input
        class="field"
        type="search"
        aria-label={text.narrow}
        placeholder={text.narrow}
        bind:value={words}
      />
      {#if undisputed.length > 0}
        <button class="button" onclick={() => (hasAll ? pick(matching, false) : pick(undisputed, true))}>
          {hasAll ? text.pickNone : text.pickAll}
        </button>
      {/if}
    </div>
  {/if}
  <ul>
    {#each matching.slice(0, LISTED) as entry (entry.place)}
      {const { result, sender, lead, line } = $derived(entry)}
      <li>
        <Option
          label="{text.puzzle(result)} {scoreText(result)}"
          help={sender || lead || text.line(line)}
          checked={isPicked(entry)}
          onchange={(isOn) => pick([entry], isOn)}
        />
        <MiniGrid rows={result.rows.map((row) => [...row] as Mark[])} />
      </li>
    {/each}
    {#if matching.length > LISTED}<li class="muted">{text.moreToPick(matching.length - LISTED)}</li>{/if}
  </ul>
  {#if found.value?.unlisted}<p class="muted">{text.beyondPicking(found.value.unlisted)}</p>{/if}
</fieldset>

<style>
  .tools {
    flex-wrap: nowrap;
    margin-bottom: 0.4rem;
  }

  input {
    flex: 1;
    min-width: 0;
  }

  ul {
    display: grid;
    gap: 0.5rem;
    max-height: min(17rem, 34vh);
    padding: 0.3rem;
    overflow: hidden auto;
  }

  li {
    --dot: 0.45rem;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.8rem;
    overflow-wrap: anywhere;
  }
</style>
