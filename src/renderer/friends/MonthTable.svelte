<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { CoachLine, TableView } from '../../bridge/calls/friends'
  import { mean } from '../../messages/numbers'
  import { personName, tableText } from '../../messages/table'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { focusHeading, otherGames } from '../other-results/state.svelte'
  import { query } from '../query.svelte'
  import CopyButton from '../ui/CopyButton.svelte'
  import Days from './Days.svelte'
  import Pager from './Pager.svelte'
  import { tablePicture } from './picture'
  import Race from './Race.svelte'
  import Standings from './Standings.svelte'

  const { source }: { source: string } = $props()

  const NAMED_WINNERS = 3
  const { friends: text, dates, players } = $derived(app.text)
  const reply = query('table', () => ({ source, month: otherGames.month }))
  const table = $derived(reply.value)
  const month = $derived(table?.month)
  const hasCoach = $derived(table?.source.rules !== undefined)
  // These two are asked once the table is here, so that it waits for neither.
  const coach = query('coachLine', () => (month && hasCoach ? { source, month } : undefined), { quiet: true })
  const earlier = query('monthWinners', () => (month ? { source, before: month } : undefined))

  /** A copy waits for the coach's line, if that is still on its way. */
  async function coachIn({ month }: TableView): Promise<CoachLine | null> {
    const line = await call('coachLine', { source, month })
    return line.ok ? line.value : null
  }

  function open(month: string): void {
    otherGames.month = month
    focusHeading()
  }
</script>

{#if table}
  <section class="panel stack" aria-label={text.view.table}>
    <div class="row">
      <Pager
        options={table.months}
        value={table.month}
        title={dates.month(table.month)}
        earlier={text.earlierMonth}
        later={text.laterMonth}
        onchange={(month) => (otherGames.month = month)}
      />
      {#if table.lines.length > 0}
        <div class="row copies">
          <CopyButton
            quiet
            label={text.copyText}
            text={async () => tableText(app.text, table, await coachIn(table))}
          />
          <CopyButton
            quiet
            label={text.copyPicture}
            text={async () => tableText(app.text, table, await coachIn(table))}
            picture={async () => tablePicture(app.text, table, await coachIn(table))}
          />
        </div>
      {/if}
    </div>
    {#if table.lines.length > 0}
      <Standings {table} coach={coach.current} />
    {:else}
      <p class="muted">{text.nobody}</p>
    {/if}
    {#each table.unread as player (player.id)}<p class="muted">
        {text.unread(players.nameOf(player))}
      </p>{/each}
    {#if table.lines.every(({ me }) => me)}<p class="muted">{text.alone}</p>{/if}
  </section>
  {#if table.days.length > 0}
    <div class="columns">
      {#if table.days.length > 1}<Race {table} coach={coach.current} />{/if}
      {#key table.month}<Days {table} coach={coach.current} />{/key}
    </div>
  {/if}
  {#if earlier.current?.length}
    <section class="card stack" aria-label={text.winners}>
      <h2>{text.winners}</h2>
      <ul>
        {#each earlier.current as { month, winners, average } (month)}
          <li>
            <button class="button" onclick={() => open(month)}>
              <span class="muted">{dates.month(month)}</span>
              <span class="names">
                <Trophy />
                <span>
                  {#each winners.slice(0, NAMED_WINNERS) as winner, place (place)}{place > 0 ? ', ' : ''}<bdi>
                      {personName(app.text, winner)}
                    </bdi>{/each}
                  {#if winners.length > NAMED_WINNERS}{text.andMore(winners.length - NAMED_WINNERS)}{/if}
                </span>
                <span class="muted">{mean(average)}</span>
              </span>
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/if}

<style>
  .copies {
    gap: 0;
    margin-left: auto;
  }

  .panel > .row :global(b) {
    font-size: 1.2rem;
  }

  .columns {
    --column: 22rem;
    gap: var(--gap);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
    gap: 0.5rem;
  }

  li > button {
    flex-direction: column;
    gap: 0.1rem;
    width: 100%;
    height: 100%;
    padding-block: 0.5rem;
    border-color: var(--line);
  }

  .names {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    max-width: 100%;
  }

  .names > :not(.muted) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
