<script lang="ts">
  import type { CoachLine, TableView } from '../../bridge/calls/friends'
  import type { Day } from '../../domain/days'
  import { personName, scoreOutOf } from '../../messages/table'
  import { app } from '../app.svelte'
  import { focusHeading, otherGames } from '../other-results/state.svelte'
  import { query } from '../query.svelte'
  import DayGrids from './DayGrids.svelte'
  import Pager from './Pager.svelte'

  const { table, coach }: { table: TableView; coach?: CoachLine | null } = $props()

  const { friends: text, dates } = $derived(app.text)
  let wanted = $state<Day>()
  const { id: source, limit } = $derived(table.source)
  const day = $derived(
    table.days.find((day) => day === wanted) ??
      table.days.findLast((day) => day <= app.today) ??
      table.days[0],
  )
  const reply = query('tableDay', () => ({ source, day }))
  const entries = $derived(reply.value?.entries ?? [])

  async function remove(name: string): Promise<void> {
    const undo = reply.current && (await app.ask('removeFriendResult', { name, source, day }))
    if (!undo) return
    focusHeading()
    await otherGames.announce({ lines: () => [app.text.friends.deletedResult(name)], undo })
  }
</script>

<section class="card stack" aria-label={text.days}>
  <div class="row spread">
    <h2>{text.days}</h2>
    <Pager
      options={table.days}
      value={day}
      title={dates.day(day)}
      earlier={text.earlierDay}
      later={text.laterDay}
      onchange={(day) => (wanted = day)}
    />
  </div>
  {#if entries.some(({ result }) => !result)}
    <p class="muted">{text.veiled(entries.map((person) => personName(app.text, person)))}</p>
  {:else}
    <DayGrids {entries} {limit} ondelete={remove}>
      {#if coach && day in coach.scores}
        <li class="panel" aria-label={app.text.coach.title}>
          <span>{app.text.coach.title}</span>
          <b>{scoreOutOf(app.text, { score: coach.scores[day] }, limit)}</b>
        </li>
      {/if}
    </DayGrids>
  {/if}
</section>

<style>
  p {
    margin: auto;
    padding: 1.5rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  li {
    color: var(--muted);
  }
</style>
