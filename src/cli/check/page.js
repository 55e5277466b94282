// Pointing at a finding, a route or a level lights it up on the map, and the switches hide layers.
for (const section of document.querySelectorAll("section")) {
  const keyOf = (event) => event.target.closest("[data-key]")?.dataset.key;
  const light = (event) => {
    for (const part of section.querySelectorAll("[data-key]")) {
      part.classList.toggle("lit", part.dataset.key.split(" ").includes(keyOf(event)));
    }
  };
  section.addEventListener("pointerover", light);
  section.addEventListener("focusin", light);
  section.querySelector("svg")?.addEventListener("click", (event) => {
    section.querySelector(`article[data-key="${keyOf(event)}"]`)?.focus();
  });
  section.addEventListener("change", ({ target }) => {
    for (const part of section.querySelectorAll(`.${target.value}:not(label)`)) {
      part.classList.toggle("off", !target.checked);
    }
  });
}
