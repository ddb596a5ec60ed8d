// Runs before the page is drawn, so that a chosen colour scheme never flashes. It is a classic
// script because browsers load no modules from disk.
{
  const page = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (page.dataset.theme ? page.dataset.theme === "dark" : systemIsDark.matches);

  try {
    if (localStorage.confdigestTheme) page.dataset.theme = localStorage.confdigestTheme;
  } catch {
    // Storage is blocked: follow the system.
  }
  page.classList.add("scripted");

  addEventListener("DOMContentLoaded", () => {
    const button = document.querySelector(".theme-switch");
    button?.setAttribute("aria-pressed", isDark());
    button?.addEventListener("click", () => {
      page.dataset.theme = isDark() ? "light" : "dark";
      button.setAttribute("aria-pressed", isDark());
      try {
        localStorage.confdigestTheme = page.dataset.theme;
      } catch {
        // The choice lasts for this page.
      }
    });
  });
}
