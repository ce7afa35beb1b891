<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte'

  /* A component whose code loads when it is first shown, and so costs start-up nothing. */

  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props()

  const loading = $derived(load())
</script>

{#await loading then { default: Loaded }}<Loaded {...props} />{/await}
