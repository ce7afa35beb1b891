<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { curveMonotoneX, line } from 'd3-shape'
  import type { CoachLine, TableView } from '../../bridge/calls/friends'
  import type { Day } from '../../domain/days'
  import { mean } from '../../messages/numbers'
  import { personName } from '../../messages/table'
  import { app } from '../app.svelte'
  import AsTable from '../stats/AsTable.svelte'

  /* Each line is an average so far. Fewer guesses are higher up, so the leader is on top. */

  const { table, coach }: { table: TableView; coach?: CoachLine | null } = $props()

  const PLOT = { left: 34, right: 410, top: 12, bottom: 200 }
  const LABEL = { height: 16, letters: 12 }
  const { friends: text, stats, dates } = $derived(app.text)
  const dateOf = (day: Day): number => Number(day.slice(8))

  const runners = $derived.by(() => {
    const people = table.lines.flatMap(({ race, ...person }, place) =>
      race ? [{ name: personName(app.text, person), race, look: person.me ? 'me' : `friend-${place}` }] : [],
    )
    const all = coach?.race
      ? [...people, { name: app.text.coach.title, race: coach.race, look: 'coach' }]
      : people
    return all.map((runner) => ({ ...runner, points: Object.entries(runner.race) }))
  })
  const averages = $derived(runners.flatMap(({ points }) => points.map(([, average]) => average)))
  const [first, last] = $derived([table.days[0], table.days[table.days.length - 1]])
  const x = $derived(scaleLinear([dateOf(first), dateOf(last)], [PLOT.left, PLOT.right]))
  const y = $derived(
    scaleLinear([Math.min(...averages) - 0.2, Math.max(...averages) + 0.2], [PLOT.top, PLOT.bottom]),
  )
  const path = $derived(
    line<[Day, number]>(
      ([day]) => x(dateOf(day)),
      ([, average]) => y(average),
    ).curve(curveMonotoneX),
  )

  /** The names stand beside the lines' ends, pushed apart where those are close. */
  const finishers = $derived.by(() => {
    const ends = runners.map((runner) => ({ ...runner, end: runner.points[runner.points.length - 1] }))
    let above = -Infinity
    return ends
      .sort((one, other) => one.end[1] - other.end[1])
      .map((runner, place) => {
        const lowest = PLOT.bottom - (ends.length - 1 - place) * LABEL.height
        return {
          ...runner,
          labelAt: (above = Math.min(lowest, Math.max(y(runner.end[1]), above + LABEL.height))),
        }
      })
  })

  /** A Korean letter takes the room of two Latin ones. */
  function shortened(name: string): string {
    const [letters, most] = [
      [...name],
      /[^\p{sc=Latin}\P{L}]/u.test(name) ? LABEL.letters / 2 : LABEL.letters,
    ]
    return letters.length > most + 1 ? `${letters.slice(0, most).join('').trimEnd()}…` : name
  }
</script>

<section class="card stack">
  <h2>{text.race} <span class="muted">{text.raceHelp}</span></h2>
  <svg
    viewBox="0 0 530 226"
    role="img"
    aria-label="{text.race}: {finishers.map(({ name, end }) => `${name} ${mean(end[1])}`).join(', ')}"
  >
    {#each y.ticks(4) as tick (tick)}
      <line x1={PLOT.left} x2={PLOT.right} y1={y(tick)} y2={y(tick)} />
      <text x={PLOT.left - 8} y={y(tick) + 4} text-anchor="end">{tick}</text>
    {/each}
    {#each finishers as { name, look, points, end, labelAt } (look)}
      <g class={look}>
        <path d={path(points)} />
        <circle cx={x(dateOf(end[0]))} cy={y(end[1])} r="3.5" />
        <text x={PLOT.right + 10} y={labelAt + 4}>{shortened(name)}</text>
      </g>
    {/each}
    <text x={PLOT.left} y="222">{dates.day(first)}</text>
    <text x={PLOT.right} y="222" text-anchor="end">{dates.day(last)}</text>
  </svg>
  <AsTable>
    <thead>
      <tr>
        <th>{stats.date}</th>
        {#each runners as { name, look } (look)}<th><bdi>{shortened(name)}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each table.days as day (day)}
        <tr>
          <th scope="row">{dateOf(day)}</th>
          {#each runners as { race, look } (look)}<td>{mean(race[day])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </AsTable>
</section>

<style>
  section {
    overflow-x: auto;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: 12.5px;
  }

  g {
    color: var(--runner-1);
  }

  .friend-1 {
    color: var(--runner-2);
  }

  .friend-2 {
    color: var(--runner-3);
  }

  .friend-3 {
    color: var(--runner-4);
  }

  .friend-4 {
    color: var(--runner-5);
  }

  .me {
    color: var(--stitch);
  }

  .coach {
    color: var(--muted);
    stroke-dasharray: 5 4;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
  }

  .me path {
    stroke-width: 3.2;
  }

  g :is(circle, text) {
    fill: currentColor;
    font-weight: 700;
  }

  @media (forced-colors: active) {
    text {
      fill: CanvasText;
    }
  }
</style>
