<script lang="ts">
  import type { SharesView } from '../../bridge/calls/other-results'
  import { app } from '../app.svelte'
  import Option from '../ui/Option.svelte'

  /* In an import: which of the other senders become friends. `kept` is undefined while that is off. */

  interface Props {
    others: SharesView['senders']
    kept: string[] | undefined
    onchange: (kept: string[] | undefined) => void
  }

  const { others, kept, onchange }: Props = $props()

  const { friends: text, otherResults } = $derived(app.text)
  const chosen = $derived(new Set(kept))
</script>

<Option
  label={text.keep}
  help={kept ? text.keepHelp : otherResults.onlyYours}
  checked={kept !== undefined}
  onchange={(isOn) => onchange(isOn ? others.map(({ name }) => name) : undefined)}
/>
{#if kept}
  <div role="group" aria-label={text.keepWhose}>
    {#each others as { name, friend } (name)}
      <Option
        label={text.knownAs(name, friend ?? name)}
        checked={chosen.has(name)}
        onchange={(isOn) => onchange(isOn ? [...kept, name] : kept.filter((other) => other !== name))}
      />
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1.2rem;
    max-height: min(9rem, 24vh);
    margin: -0.4rem 0 0 1.5rem;
    padding: 0.3rem;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
</style>
