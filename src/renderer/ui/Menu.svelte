<script lang="ts" module>
  export interface MenuItem {
    label: string
    help?: string
    isCurrent: boolean
    choose(): void
  }
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import ChevronDown from '@lucide/svelte/icons/chevron-down'

  /* One button that says what is chosen, and unfolds the alternatives. Unlike a drop-down, it can choose the same again. */

  const { label, chosen, items }: { label: string; chosen: string; items: MenuItem[] } = $props()

  const id = $props.id()
  let isOpen = $state(false)
</script>

<button class="button chooser" popovertarget={id} aria-label="{label}: {chosen}" aria-expanded={isOpen}>
  <bdi>{chosen}</bdi><ChevronDown />
</button>
<div
  {id}
  class="card"
  popover
  role="group"
  aria-label={label}
  onbeforetoggle={({ newState }) => (isOpen = newState === 'open')}
>
  {#each items as { label: name, help, isCurrent, choose }, at (at)}
    <button
      popovertarget={id}
      popovertargetaction="hide"
      aria-label={name}
      aria-describedby={help && `${id}-${at}`}
      aria-current={isCurrent}
      onclick={choose}
    >
      <span>
        {#if isCurrent}<Check />{/if}
      </span>
      <bdi>{name}</bdi>
      {#if help}<span id="{id}-{at}" class="muted">{help}</span>{/if}
    </button>
  {/each}
</div>

<style>
  [popover] {
    min-width: 11rem;
    max-width: min(24rem, 94vw);
    max-height: 78vh;
    padding: 0.3rem;
    border-color: var(--edge);
  }

  @supports (position-area: bottom) {
    [popover] {
      margin: 0.25rem 0;
      position-area: bottom span-right;
      position-try-fallbacks: flip-inline;
    }
  }

  [popover] > button {
    display: grid;
    grid-template-columns: 1.6rem minmax(0, 1fr);
    width: 100%;
    padding: 0.4rem 0.8rem 0.4rem 0.5rem;
    border-radius: 0.6rem;
    outline-offset: -0.17rem;
    text-align: start;
  }

  [popover] > button:hover {
    background: var(--raised);
  }

  [popover] bdi {
    font-weight: 680;
  }

  span:first-child {
    display: grid;
    align-content: center;
  }

  .muted {
    grid-column: 2;
  }
</style>
