<script lang="ts">
  import { type Rules } from '../../domain/games'
  import { STRICTNESSES } from '../../domain/clues/strictness'
  import { DIGIT_COUNTS, INNINGS } from '../../domain/games/baseball/rules'
  import { app } from '../app.svelte'
  import Option from '../ui/Option.svelte'
  import Segments from '../ui/Segments.svelte'

  let { rules = $bindable() }: { rules: Rules } = $props()

  const { dialogs, names } = $derived(app.text)
</script>

{#if rules.game === 'baseball'}
  {const current = $derived(rules)}
  <Segments
    legend={dialogs.digits}
    options={DIGIT_COUNTS}
    value={rules.digits}
    label={String}
    onchange={(digits) => (rules = { ...current, digits })}
  />
  <Option
    label={dialogs.zero}
    help={dialogs.zeroHelp}
    checked={rules.zero}
    onchange={(zero) => (rules = { ...current, zero })}
  />
  <Option
    label={dialogs.innings}
    help={dialogs.inningsHelp}
    checked={rules.innings !== null}
    onchange={(limited) => (rules = { ...current, innings: limited ? INNINGS : null })}
  />
{:else}
  {const current = $derived(rules)}
  <fieldset class="stack">
    <legend class="label">{dialogs.strictness}</legend>
    {#each STRICTNESSES as strictness (strictness)}
      <Option
        group="strictness"
        label={names.strictness[strictness]}
        help={dialogs.strictnessHelp[strictness]}
        checked={rules.strictness === strictness}
        onchange={() => (rules = { ...current, strictness })}
      />
    {/each}
  </fieldset>
{/if}
