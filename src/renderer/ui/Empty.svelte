<script lang="ts">
  import type { Snippet } from 'svelte'
  import icon from '../icon.svg'

  const { title, children }: { title: string; children: Snippet } = $props()
</script>

<section class="panel stack">
  <img src={icon} alt="" />
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    align-items: center;
    gap: 0.9rem;
    padding: clamp(1.5rem, 9vh, 5rem) 15%;
    text-align: center;
    overflow-wrap: anywhere;
  }

  img {
    width: 5rem;
    height: 5rem;
  }

  h2 {
    font-size: 1.5rem;
  }
</style>
