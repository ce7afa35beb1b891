<script lang="ts">
  import { app } from '../app.svelte'
  import Confirm from '../ui/Confirm.svelte'
  import About from './About.svelte'
  import Archive from './Archive.svelte'
  import Challenge from './Challenge.svelte'
  import Duel from './Duel.svelte'
  import Lists from './Lists.svelte'
  import Options from './Options.svelte'
  import Review from './Review.svelte'
  import Shortcuts from './Shortcuts.svelte'
</script>

<!-- Keyed by the request, so that a closing dialog still has its own. -->
{#each app.dialog ? [app.dialog] : [] as request (request)}
  {#if request.name === 'confirm'}
    <Confirm {...request} onclose={() => (app.dialog = undefined)} />
  {:else if request.name === 'options'}
    <Options table={request.table} />
  {:else if request.name === 'archive'}
    <Archive table={request.table} />
  {:else if request.name === 'challenge'}
    <Challenge table={request.table} />
  {:else if request.name === 'duel'}
    <Duel />
  {:else if request.name === 'review'}
    <Review view={request.view} />
  {:else if request.name === 'lists'}
    <Lists file={request.file} />
  {:else if request.name === 'shortcuts'}
    <Shortcuts />
  {:else}
    <About />
  {/if}
{/each}
