<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { Snippet } from 'svelte'
  import type { DayView } from '../../bridge/calls/friends'
  import type { Mark } from '../../domain/clues/marks'
  import { personName, scoreOutOf } from '../../messages/table'
  import { app } from '../app.svelte'
  import MiniGrid from '../ui/MiniGrid.svelte'

  /* People's results for one puzzle, side by side. */

  interface Props extends DayView {
    limit: number | null
    ondelete?: (name: string) => void
    /** Further items of the list. */
    children?: Snippet
  }

  const { entries, limit, ondelete, children }: Props = $props()

  const SHOWN = { people: 24, rows: 12 }
  const { friends: text, play } = $derived(app.text)
  let showsAll = $state(false)
  const shown = $derived(entries.filter(({ me }, place) => showsAll || me || place < SHOWN.people))
</script>

<ul>
  {#each shown as entry (JSON.stringify([entry.me, entry.name, entry.player]))}
    {const { result, wins, friend } = $derived(entry)}
    {const name = $derived(personName(app.text, entry))}
    {#if result}
      <li class="panel" aria-label={name}>
        <bdi title={name}>{name}</bdi>
        <b class={{ wins }}>
          {#if wins}<Trophy role="img" aria-label={text.wonTheDay} />{/if}
          {scoreOutOf(app.text, result, limit)}
        </b>
        <MiniGrid rows={result.rows.slice(-SHOWN.rows).map((row) => [...row] as Mark[])} />
        {#if result.helped}<span class="muted">{play.helped}</span>{/if}
        {#if ondelete && friend}
          <button
            aria-label={text.deleteResult(name)}
            title={text.deleteResult(name)}
            onclick={() => ondelete(friend)}
          >
            <Trash />
          </button>
        {/if}
      </li>
    {/if}
  {/each}
  {@render children?.()}
</ul>
{#if shown.length < entries.length}
  <button class="button quiet" onclick={() => (showsAll = true)}>{text.showAll(entries.length)}</button>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.1rem, 1fr));
    gap: 0.35rem;
  }

  ul > :global(li) {
    --dot: 0.62rem;
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15rem;
    padding: 0.45rem 0.2rem 0.65rem;
    box-shadow: none;
  }

  bdi {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    font-size: 0.92rem;
    white-space: nowrap;
  }

  .wins {
    color: var(--exist);
  }

  /* It is seldom needed, so it shows only under the pointer or the focus. */
  li > button {
    position: absolute;
    inset: auto 0.1rem 0.1rem auto;
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    color: var(--muted);
    font-size: 0.8rem;
  }

  @media (hover: hover) {
    li:not(:hover, :focus-within) > button {
      opacity: 0;
    }
  }
</style>
