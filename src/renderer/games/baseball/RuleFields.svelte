<script lang="ts">
  import {
    DIGIT_COUNTS,
    HIGHEST_DIGITS,
    INNINGS,
    rangeOf,
    withVariants,
  } from '../../../domain/games/baseball/rules'
  import { app } from '../../app.svelte'
  import Option from '../../ui/Option.svelte'
  import Segments from '../../ui/Segments.svelte'
  import type { RuleFieldsProps } from '../contract'

  const { rules, purpose, onchange }: RuleFieldsProps = $props()

  const text = $derived(app.text.games.baseball)
</script>

{#if rules.game === 'baseball'}
  <div class="row">
    <Segments
      legend={text.digits}
      options={DIGIT_COUNTS}
      value={rules.digits}
      label={String}
      onchange={(digits) => onchange({ ...rules, digits })}
    />
    <Segments
      legend={text.range}
      options={HIGHEST_DIGITS}
      value={rangeOf(rules).highest}
      label={(highest) => text.fromTo(rangeOf(rules).lowest, highest)}
      onchange={(highest) => onchange(withVariants(rules, { ...rules, highest }))}
    />
  </div>
  <Option
    label={text.zero}
    help={text.zeroHelp}
    checked={rules.zero}
    onchange={(zero) => onchange({ ...rules, zero })}
  />
  <Option
    label={text.repeats}
    help={text.repeatsHelp}
    checked={rules.repeats ?? false}
    onchange={(repeats) => onchange(withVariants(rules, { ...rules, repeats }))}
  />
  <Option
    label={text.innings}
    help={purpose === 'duel' ? text.duelInningsHelp : text.inningsHelp}
    checked={rules.innings !== null}
    onchange={(limited) => onchange({ ...rules, innings: limited ? INNINGS : null })}
  />
{/if}

<style>
  .row {
    column-gap: 1rem;
  }
</style>
