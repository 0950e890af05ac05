// Runs before the first paint, so that the splash does not flash light at someone who chose dark.
try {
  document.documentElement.dataset.theme = localStorage.getItem('fewmoves.theme') ?? 'light';
} catch {
  // Storage is blocked: the default theme stays.
}
