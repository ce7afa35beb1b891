<script lang="ts">
  import { untrack } from 'svelte'
  import type { Problem } from '../../../bridge/problems'
  import { DUEL_LEVELS, LONGEST_NAME, type DuelLevel } from '../../../domain/play/modes'
  import { isSameName, recordOfPair, seenBy } from '../../../bridge/same-name'
  import { app } from '../../app.svelte'
  import { call } from '../../bridge'
  import { query } from '../../query.svelte'
  import { memory, remember } from '../../memory'
  import Duels from '../../stats/Duels.svelte'
  import Form from '../../ui/Form.svelte'
  import Option from '../../ui/Option.svelte'
  import type { ChoiceProps } from '../../games/contract'
  import Unfinished from '../modes/Unfinished.svelte'
  import HideSecrets from './HideSecrets.svelte'
  import Matchup from './Matchup.svelte'
  import NumberField from './NumberField.svelte'

  const { board, game, showPlay }: ChoiceProps = $props()

  const { duel: text, names } = $derived(app.text)
  const shown = untrack(() => (board.view?.duel ? board.view : undefined))
  const before = shown?.duel?.rival
  const unfinished = query('unfinished', () => ({ game: board.game, mode: 'duel' as const }))
  const records = query('stats', () => ({ filter: { game: board.game, mode: 'duel' as const } }))
  const { rules } = $derived(board)
  /** With no level, the rival is a person. */
  let level = $state<DuelLevel | undefined>(
    before?.kind === 'computer'
      ? before.level
      : !before && !memory.duelsPerson && untrack(() => game.duelsComputer)
        ? 'regular'
        : undefined,
  )
  let inHead = $state(before?.kind === 'computer' && !shown?.duel?.secret)
  let secret = $state('')
  const people = $state(
    before?.kind === 'person'
      ? [shown?.duel?.playersName ?? '', before.name]
      : [...(memory.duelNames ?? ['', ''])],
  )
  /** After a duel between two people, the next goes straight to its secrets. */
  let hiding = $state(before?.kind === 'person' && shown?.ending !== undefined)
  /** It comes from the history, so the two go on where they left off after a restart too. */
  const pair = $derived(recordOfPair(records.value?.rivals ?? [], people[0], people[1]))

  async function start(): Promise<Problem | undefined> {
    if (!level && isSameName(people[0], people[1])) return { code: 'sameNames' }
    remember('duelsPerson', !level)
    if (!level) {
      remember('duelNames', [people[0].trim(), people[1].trim()])
      return void (hiding = true)
    }
    const reply = await call('duelComputer', { rules, level, secret: inHead ? undefined : secret })
    if (!reply.ok) return reply.refusal
    showPlay(reply.value)
  }
</script>

{#if hiding && records.value}
  <HideSecrets
    {rules}
    names={people.map((name) => name.trim())}
    rematchOf={pair?.latest}
    onback={() => (hiding = false)}
    onstart={showPlay}
  />
{:else if !hiding}
  <div class="stack">
    <Unfinished views={unfinished.value ?? []} onopen={showPlay} />
    <section class="card stack" aria-labelledby="duel-title">
      <h2 id="duel-title">{names.mode.duel} <span class="muted">{app.fullRulesName(rules)}</span></h2>
      <p class="muted">{text.help}</p>
      <Form action={level ? text.start : text.hideSecrets} submit={start}>
        <div class="columns">
          {#if game.duelsComputer}
            <fieldset class="stack">
              <legend class="label">{text.opponent}</legend>
              {#each DUEL_LEVELS as name (name)}
                <Option
                  group="rival"
                  label={names.level[name]}
                  help={text.levelHelp[name]}
                  checked={level === name}
                  onchange={() => (level = name)}
                />
              {/each}
              <Option
                group="rival"
                label={text.person}
                help={text.personHelp}
                checked={!level}
                onchange={() => (level = undefined)}
              />
            </fieldset>
          {/if}
          {#if level}
            <fieldset class="stack">
              <legend class="label">{text.hiding}</legend>
              <Option
                group="hiding"
                label={text.typeNumber}
                help={text.typeNumberHelp}
                checked={!inHead}
                onchange={() => (inHead = false)}
              />
              {#if !inHead}
                <NumberField bind:value={secret} />
              {/if}
              <Option
                group="hiding"
                label={text.keepInHead}
                help={text.keepInHeadHelp}
                checked={inHead}
                onchange={() => (inHead = true)}
              />
            </fieldset>
          {:else}
            <div class="stack">
              {#each [text.yourName, text.rivalsName] as label, seat (seat)}
                <label class="stack name">
                  <span class="label">{label}</span>
                  <input
                    class="field"
                    bind:value={people[seat]}
                    required
                    pattern=".*\S.*"
                    maxlength={LONGEST_NAME}
                    autocomplete="off"
                    {@attach (field) => void (seat === 0 && field.focus())}
                  />
                </label>
              {/each}
            </div>
          {/if}
        </div>
      </Form>
    </section>
    {#if records.value}
      {const { duels, rivals } = $derived(records.value)}
      {#if level}
        <Matchup player={text.you} rival={names.level[level]} record={duels[level]} />
      {:else}
        <Matchup
          player={people[0].trim() || text.you}
          rival={people[1].trim() || text.opponent}
          record={seenBy(people[0], pair)}
        />
      {/if}
      <Duels levels={duels} {rivals} />
    {/if}
  </div>
{/if}

<style>
  section {
    padding: 1.2rem 1.4rem;
  }

  .columns {
    --column: 15rem;
    margin-block: 0.4rem;
  }

  .name {
    gap: 0.3rem;
  }
</style>
