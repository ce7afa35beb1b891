<script lang="ts">
  import { notation, type Feedback } from '../../../domain/clues/marks'
  import type { Group } from '../../../domain/coach/types'
  import { directionOf } from '../../../domain/lists/languages'
  import { describeClue } from '../../../messages/describe'
  import { grouped } from '../../../messages/wording'
  import { app } from '../../app.svelte'
  import MiniGrid from '../../ui/MiniGrid.svelte'
  import { tileCapitals } from '../../ui/tile-language'
  import Words from '../Words.svelte'

  interface Props {
    name: string
    guess: string
    groups?: Group[]
    /** The feedback that the guess got. */
    came?: Feedback
    /** The size of a full bar. */
    largest: number
  }

  const { name, guess, groups = [], came, largest }: Props = $props()

  const FIRST_SHOWN = 4
  const PAGE_SIZE = 250
  /** Groups this small are told better by their words than by bars. */
  const FEW = 3
  const capitals = tileCapitals()
  const text = $derived(app.text.analysis)
  const actual = $derived(came && groups.find(({ feedback }) => notation(feedback) === notation(came)))
  let opened = $state.raw<Group>()
  let pages = $state(0)
  /** A single group more takes no more room than the button that would show it. */
  const listed = $derived(groups.length === FIRST_SHOWN + 1 ? groups.length : FIRST_SHOWN + pages * PAGE_SIZE)
  const shown = $derived(
    groups.filter((group, rank) => rank < listed || group === actual || group === opened),
  )
  const unshown = $derived(groups.length - shown.length)

  function toggle(group: Group): void {
    opened = opened === group ? undefined : group
  }
</script>

<div class="split" role="group" aria-label="{name}: {capitals(guess)}">
  <h4><span class="label">{name}</span> {capitals(guess)}</h4>
  <!-- The whole split at a glance. The list below has the same groups for the keyboard. -->
  <div class={['strip', { fine: groups.length > 40 }]} aria-hidden="true">
    {#each groups as group, rank (rank)}
      <i
        role="presentation"
        class={{ actual: group === actual, wins: group.wins, opened: group === opened }}
        style:flex-grow={group.size}
        title={grouped(group.size)}
        onclick={() => toggle(group)}
      ></i>
    {/each}
  </div>
  <p class="muted figures">
    {groups.length > 0 ? text.splitFigures(groups.length, groups[0].size) : app.text.coach.working}
    {#if actual}<span aria-hidden="true"><i class="actual"></i> {text.came}</span>{/if}
  </p>
  <ul>
    {#each shown as group (group)}
      {const { feedback, size } = $derived(group)}
      {const said = $derived(describeClue(app.text, { guess, feedback }))}
      <li>
        <button
          class={['group', { actual: group === actual }]}
          aria-expanded={group === opened}
          onclick={() => toggle(group)}
        >
          {#if feedback.kind === 'marks'}
            <span class="colours" dir={directionOf(guess)}><MiniGrid rows={[feedback.marks]} /></span>
            <span class="unseen">{said}:</span>
          {:else}<span class="count">{said}</span>{/if}
          {#if largest <= FEW && group.vetted.length > 0}
            <span class="few">{group.vetted.map(capitals).join(', ')}</span>
          {:else}
            <span class="track">
              <i
                class={{ actual: group === actual, wins: group.wins }}
                style:width="{(100 * size) / largest}%"
              ></i>
            </span>
          {/if}
          {#if group === actual}<span class="unseen">{text.came},</span>{/if}
          <b>{grouped(size)}</b>
        </button>
        {#if group === opened}
          {#if group.vetted.length > 0}
            <Words words={group.vetted} count={size} label={said} />
          {:else}<p class="muted">{text.unnamed}</p>{/if}
        {/if}
      </li>
    {/each}
  </ul>
  {#if pages > 0 || unshown > 0}
    <button class="more muted" onclick={() => (pages = unshown > 0 ? pages + 1 : 0)}>
      {unshown > 0 ? text.showAll(Math.min(unshown, PAGE_SIZE)) : text.showFewer}
    </button>
  {/if}
</div>

<style>
  .split {
    --dot: 0.8rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }

  .label {
    margin-inline-end: 0.2rem;
  }

  .strip {
    display: flex;
    gap: 2px;
    height: 1.7rem;
    overflow: hidden;
    border-radius: 0.4rem;
    background: var(--cell);
  }

  .fine {
    gap: 0;
  }

  i {
    min-width: 1px;
    background: var(--panel-edge);
    forced-color-adjust: none;
  }

  .fine > i:not(.actual, .wins) {
    min-width: 0;
  }

  .fine > i:nth-child(even):not(.actual, .wins) {
    background: var(--key);
  }

  .strip > i {
    flex-basis: 0;
    cursor: pointer;
  }

  .strip > i:is(:hover, .opened) {
    filter: brightness(1.4);
  }

  i.wins {
    background: var(--matched);
  }

  i.actual {
    min-width: 3px;
    background: var(--chalk);
  }

  p.muted,
  .more {
    font-size: 0.82rem;
  }

  .group {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    min-height: 24px;
    padding-inline: 0.25rem;
    border-radius: 0.35rem;
    font-size: 0.88rem;
  }

  .group:is(:hover, [aria-expanded='true']) {
    background: var(--raised);
  }

  .colours {
    display: flex;
  }

  .count {
    flex: none;
    width: 6.8rem;
    text-align: start;
    white-space: nowrap;
  }

  .track {
    display: flex;
    flex: 1;
    height: 0.55rem;
  }

  .track > i {
    border-radius: 0.15rem;
  }

  .few {
    flex: 1;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 0.5rem;
  }

  .figures i {
    display: inline-block;
    width: 0.65rem;
    height: 0.65rem;
    border-radius: 0.15rem;
  }

  .actual b {
    border-radius: 0.3rem;
    background: var(--chalk);
    color: var(--cell);
  }

  b {
    min-width: 2.6rem;
    padding-inline: 0.3rem;
    text-align: center;
  }

  .more {
    justify-self: start;
    min-height: 24px;
    padding-inline: 0.25rem;
    text-decoration: underline;
  }
</style>
