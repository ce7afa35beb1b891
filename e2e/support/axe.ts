import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from '@playwright/test'

/** Every rule of axe, with those of WCAG 2.2 that it leaves off by default. */
export async function expectAccessible(page: Page, where: string): Promise<void> {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { 'target-size': { enabled: true } } })
  const { violations } = await axe.analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  )
  expect.soft(found, where).toEqual([])
}
