<script lang="ts">
  /** `value` is from 0 to 100. */
  const { value, muted = false }: { value: number; muted?: boolean } = $props()
</script>

<span class="gauge">
  <b>{Math.round(value)}</b>
  <span class="track"><span class={{ faint: muted }} style:width="{value}%"></span></span>
</span>

<style>
  .gauge {
    display: flex;
    align-items: center;
    gap: 0.45rem;
  }

  b {
    flex: none;
    width: 2.2rem;
    text-align: end;
  }

  .track {
    display: flex;
    width: 4.5rem;
    height: 0.45rem;
    border-radius: 1rem;
    background: var(--cell);
  }

  .track > span {
    border: 1px solid transparent;
    border-radius: inherit;
    background: var(--chalk);
  }

  .track > .faint {
    background: var(--panel-edge);
  }
</style>
