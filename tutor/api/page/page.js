// Without this script the page still shows the last position and the whole log.
const { shapes, frames } = JSON.parse(document.getElementById("pictures").textContent);
const part = (id) => document.getElementById(id);
const board = part("board").querySelector("svg");
const lines = [...part("log").querySelectorAll("a")];
const narrow = matchMedia("(max-width: 640px)");
const last = frames.length - 1;
let index = 0;

function show(wanted) {
  lines[index].removeAttribute("aria-current");
  index = Math.max(0, Math.min(wanted || 0, last));
  const line = lines[index];
  const picture = frames[index][narrow.matches ? "narrow" : "wide"];
  board.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
  board.setAttribute("width", picture.width);
  board.setAttribute("height", picture.height);
  board.setAttribute("aria-label", frames[index].words);
  board.innerHTML = picture.shapes.map((number) => shapes[number]).join("");

  part("heading").textContent = line.dataset.heading;
  part("sentence").textContent = line.textContent;
  const scores = line.dataset.scores.split(" ");
  part("scores").querySelectorAll("b").forEach((score, seat) => (score.textContent = scores[seat]));
  const rules = line.dataset.rules.split(" ");
  for (const rule of part("why").querySelectorAll("div")) rule.hidden = !rules.includes(rule.dataset.rule);

  line.setAttribute("aria-current", "step");
  part("log").scrollTop = line.offsetTop - part("log").clientHeight / 2;
  part("place").value = index;
  for (const id of ["first", "back"]) part(id).setAttribute("aria-disabled", index === 0);
  for (const id of ["next", "last"]) part(id).setAttribute("aria-disabled", index === last);
}

function go(wanted) {
  show(wanted);
  try {
    history.replaceState(null, "", "#" + index);
  } catch {
    // Inside a notebook's frame the page has no address of its own to keep its place in.
  }
}

const acts = { first: () => go(0), back: () => go(index - 1), next: () => go(index + 1), last: () => go(last) };
const keys = { Home: acts.first, ArrowLeft: acts.back, ArrowRight: acts.next, End: acts.last };
const fromAddress = () => show(parseInt(location.hash.slice(1), 10));

for (const [id, act] of Object.entries(acts)) part(id).addEventListener("click", act);
part("place").addEventListener("input", (event) => go(Number(event.target.value)));
part("log").addEventListener("click", (event) => {
  if (!lines.includes(event.target)) return;
  event.preventDefault();
  go(lines.indexOf(event.target));
});
addEventListener("keydown", (event) => {
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
addEventListener("hashchange", fromAddress);
narrow.addEventListener("change", () => show(index));
part("controls").hidden = false;
fromAddress();
