/** A script for a browser. Whenever the student's page or the lab asks who is working, it answers. */
export const SIGN_IN = `
  try { localStorage["bingo-kit:remembered-name"] = "student" } catch {}
  new MutationObserver(() => document.querySelector(".who .primary")?.click())
    .observe(document, { childList: true, subtree: true });`;
