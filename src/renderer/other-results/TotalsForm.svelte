<script lang="ts">
  import { untrack } from 'svelte'
  import type { Problem } from '../../bridge/problems'
  import { GUESS_LIMIT, MOST_PLAYED, SOURCES, type Source } from '../../domain/other-results/sources'
  import type { Figures } from '../../domain/other-results/totals'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import Form from '../ui/Form.svelte'
  import { latest } from '../latest.svelte'
  import Segments from '../ui/Segments.svelte'
  import { otherGames } from './state.svelte'

  /** `figures` were read from a file. */
  const props: { source: Source; figures?: Figures } = $props()

  const { results, stats } = $derived(app.text)
  const id = $props.id()
  const views = latest('otherGames', () => ({}))
  let source = $state(untrack(() => props.source))
  const kept = $derived(views.value?.find((view) => view.source === source)?.totals)
  let asOf = $state(app.today)

  const FIGURES = ['played', 'winPercent', 'currentStreak', 'maxStreak'] as const
  const labels = $derived([stats.played, results.winPercent, results.currentStreak, results.maxStreak])
  const winLabels = $derived(Array.from({ length: GUESS_LIMIT }, (_, index) => results.winsIn(index + 1)))
  const read: Partial<Figures> & { winPercent?: never } = untrack(() => props.figures ?? {})
  const typed = $state(FIGURES.map((name) => String(read[name] ?? '')))
  const typedWins = $state(read.wins?.map(String) ?? Array<string>(GUESS_LIMIT).fill(''))

  /** As a statistics page may write it: with its thousands grouped, or a percent sign. */
  function countOf(text: string): number {
    const digits = text.normalize('NFKC').replace(/[,. ](?=\d{3}\b)|[%\s]/g, '')
    return /^\d*$/.test(digits) && Number(digits) <= MOST_PLAYED ? Number(digits) : NaN
  }

  async function save(): Promise<Problem | undefined> {
    const counts = [...typed, ...typedWins].map(countOf)
    const field = [...labels, ...winLabels][counts.findIndex(Number.isNaN)]
    if (field) return { code: 'totalsField', field }
    const [played, percent, currentStreak, maxStreak, ...wins] = counts
    const totals = { source, asOf, played, currentStreak, maxStreak, wins }
    const winPercent = typed[FIGURES.indexOf('winPercent')].trim() === '' ? undefined : percent
    const reply = await call('saveTotals', { totals, winPercent })
    if (!reply.ok) return reply.refusal
    app.dialog = undefined
    otherGames.changed(source)
    otherGames.show()
  }
</script>

<Form action={results.saveTotals} submit={save}>
  {#if !props.figures}<p class="muted">{results.totalsHelp}</p>{/if}
  <Segments
    legend={results.from}
    options={SOURCES}
    value={source}
    label={(option) => results.source[option]}
    onchange={(option) => (source = option)}
  />
  <div class="figures">
    {#each FIGURES as name, index (name)}
      {#if name !== 'winPercent' || !props.figures}
        <label>
          <span class="label">{labels[index]}</span>
          <input
            class="field"
            inputmode="numeric"
            required={name !== 'winPercent'}
            bind:value={typed[index]}
            data-first={index === 0 || undefined}
            {@attach (field) => void (index === 0 && field.focus())}
          />
        </label>
      {/if}
    {/each}
  </div>
  <fieldset>
    <legend class="label">{stats.distribution}</legend>
    <div class="figures">
      {#each winLabels as label, index (index)}
        <label>
          <b aria-hidden="true">{index + 1}</b>
          <input
            class="field"
            inputmode="numeric"
            placeholder="0"
            aria-label={label}
            bind:value={typedWins[index]}
          />
        </label>
      {/each}
    </div>
  </fieldset>
  <div class="day">
    <label>
      <span class="label">{results.asOf}</span>
      <input class="field" type="date" required aria-describedby={id} bind:value={asOf} />
    </label>
    <p {id} class="muted">{results.asOfHelp}</p>
  </div>
  {#if kept}<p class="muted">{results.replaces(kept.played, kept.asOf)}</p>{/if}
</Form>

<style>
  .figures {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
    gap: 0.5rem;
  }

  label {
    display: grid;
    gap: 0.3rem;
  }

  .figures :is(label, input) {
    text-align: center;
  }

  .day {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: end;
    gap: 0.8rem;
  }
</style>
