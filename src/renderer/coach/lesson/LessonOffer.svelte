<script lang="ts">
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg?component'
  import type { Rules } from '../../../domain/games'
  import { app } from '../../app.svelte'
  import { openLesson } from '../drills/request.svelte'

  const { rules }: { rules: Rules } = $props()
</script>

<div>
  <button class="button" onclick={() => openLesson(rules)}><GraduationCap />{app.text.lesson.offer}</button>
</div>
