<script lang="ts">
  import { untrack } from 'svelte'
  import type { Problem } from '../../bridge/problems'
  import { addDays } from '../../domain/days'
  import { GUESS_LIMIT, MOST_PLAYED, SOURCES, type Source } from '../../domain/other-results/sources'
  import type { Coverage, StoredTotals } from '../../domain/other-results/totals'
  import { app } from '../app.svelte'
  import { call } from '../bridge'
  import { query } from '../query.svelte'
  import Confirm from '../ui/Confirm.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Form from '../ui/Form.svelte'
  import Segments from '../ui/Segments.svelte'
  import { otherGames } from './state.svelte'

  /** `read` came from a file. Without it, the form opens on the totals that are kept. */
  const props: { source: Source; read?: StoredTotals } = $props()

  const FIGURES = ['played', 'winPercent', 'currentStreak', 'maxStreak'] as const
  const LAST_GAMES = ['today', 'yesterday', 'earlier'] as const
  type LastGame = (typeof LAST_GAMES)[number]

  const { otherResults: text, stats } = $derived(app.text)
  const id = $props.id()
  const labels = $derived([stats.played, text.winPercent, text.currentStreak, text.maxStreak])
  const winLabels = $derived(Array.from({ length: GUESS_LIMIT }, (_, index) => text.winsIn(index + 1)))
  const days = $derived({ today: app.today, yesterday: addDays(app.today, -1) })

  const views = query('otherGames', () => ({}))
  let source = $state(untrack(() => props.source))
  const kept = $derived(views.value?.find((view) => view.source === source)?.totals)
  const start = $derived(props.read ?? (kept && { figures: kept, coverage: kept }))

  let typed = $state(FIGURES.map(() => ''))
  let typedWins = $state(Array<string>(GUESS_LIMIT).fill(''))
  let lastGame = $state<LastGame>()
  let earlierDay = $state('')
  /** Whether the player has typed, after which nothing fills the form for them. */
  let isEdited = false
  /** Asked before totals with more games give way. */
  let question = $state.raw<Problem>()

  $effect.pre(() => {
    const filling = start
    if (!isEdited) untrack(() => fill(filling))
  })

  function fill(totals?: StoredTotals): void {
    typed = FIGURES.map((name) => (name === 'winPercent' ? '' : String(totals?.figures[name] ?? '')))
    typedWins = typedWins.map((_, index) => String(totals?.figures.wins[index] ?? ''))
    earlierDay = totals?.coverage?.asOf ?? ''
    lastGame = LAST_GAMES.find((when) => (when === 'earlier' ? earlierDay : days[when] === earlierDay))
  }

  /** Another number of games is of another day than the one that was filled in. */
  function forgetDay(): void {
    if (lastGame && coverageOf(lastGame).asOf === start?.coverage?.asOf) lastGame = undefined
  }

  function coverageOf(when: LastGame): Coverage {
    const asOf = when === 'earlier' ? earlierDay : days[when]
    return { asOf, endsInLoss: asOf === start?.coverage?.asOf ? start.coverage.endsInLoss : undefined }
  }

  /** As a statistics page may write it: with its thousands grouped, or a percent sign. */
  function countOf(text: string): number {
    const digits = text.normalize('NFKC').replace(/[,. ](?=\d{3}\b)|[%\s]/g, '')
    return /^\d*$/.test(digits) && Number(digits) <= MOST_PLAYED ? Number(digits) : NaN
  }

  async function save(replace = false): Promise<Problem | undefined> {
    const counts = [...typed, ...typedWins].map(countOf)
    const field = [...labels, ...winLabels][counts.findIndex(Number.isNaN)]
    if (field) return { code: 'totalsField', field }
    if (!lastGame) return { code: 'totalsDayUnsaid' }
    const [played, percent, currentStreak, maxStreak, ...wins] = counts
    const totals = { source, ...coverageOf(lastGame), played, currentStreak, maxStreak, wins }
    const winPercent = typed[FIGURES.indexOf('winPercent')].trim() === '' ? undefined : percent
    const reply = await call('saveTotals', { totals, winPercent, replace })
    if (!reply.ok && reply.refusal.code === 'totalsFewer') return void (question = reply.refusal)
    if (!reply.ok) return reply.refusal
    const undo = reply.value
    otherGames.leaveDialog()
    await otherGames.announce({
      lines: ({ totalsImported }) => [totalsImported[undo ? 'saved' : 'same'](totals)],
      source: totals.source,
      undo,
    })
  }
</script>

<Dialog title={text.totalsTitle} width="34rem">
  <Form action={text.saveTotals} submit={() => save()}>
    {#if !props.read}<p class="muted">{text.totalsHelp}</p>{/if}
    <Segments
      legend={text.from}
      options={SOURCES}
      value={source}
      label={(option) => text.source[option]}
      onchange={(option) => (source = option)}
    />
    <div class="figures" oninput={() => (isEdited = true)}>
      {#each FIGURES as name, index (name)}
        {#if name !== 'winPercent' || !props.read}
          <label>
            <span class="label">{labels[index]}</span>
            <input
              class="field"
              inputmode="numeric"
              required={name !== 'winPercent'}
              bind:value={typed[index]}
              oninput={name === 'played' ? forgetDay : undefined}
              data-first={index === 0 || undefined}
            />
          </label>
        {/if}
      {/each}
    </div>
    <fieldset oninput={() => (isEdited = true)}>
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
    <Segments
      legend={text.includesToday}
      options={LAST_GAMES}
      value={lastGame}
      label={(option) => text.lastGame[option]}
      onchange={(option) => (lastGame = option)}
    />
    {#if lastGame === 'earlier'}
      <div class="day">
        <label>
          <span class="label">{text.asOf}</span>
          <input class="field" type="date" required aria-describedby={id} bind:value={earlierDay} />
        </label>
        <p {id} class="muted">{text.asOfHelp}</p>
      </div>
    {/if}
    {#if kept}<p class="muted">{text.replaces(kept.played, kept.asOf)}</p>{/if}
  </Form>
</Dialog>

{#if question}
  <Confirm
    question={text.replaceTotalsQuestion}
    detail={app.text.problem(question)}
    action={text.replaceTotals}
    onconfirm={async () => (app.problem = await save(true))}
    onclose={() => (question = undefined)}
  />
{/if}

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
