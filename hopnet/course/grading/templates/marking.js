const $ = (id) => document.getElementById(id);
const say = (id, blanks) => words[id].replace(/{(\w+)}/g, (_, name) => blanks[name]);
const { answers, questions } = data;

// Each answer has its own entry in the browser's storage, so a second tab undoes nothing.
const unkept = new Map();
const entry = (answer) => `hopnet ${data.marker} ${answer.key}`;
function markOf(answer) {
  let kept = null;
  try { kept = JSON.parse(localStorage.getItem(entry(answer))); } catch {}
  return unkept.get(answer) ?? kept ?? { points: "", comment: "" };
}
function keep() {
  const mark = { points: $("points").value.normalize("NFKC").trim(), comment: $("comment").value };
  try {
    localStorage.setItem(entry(answers[at]), JSON.stringify(mark));
    unkept.delete(answers[at]);
  } catch { unkept.set(answers[at], mark); }
  refresh();
}
function isMarked(answer) {
  const points = markOf(answer).points.replace(",", ".");
  return /^(\d+\.?\d*|\.\d+)$/.test(points) && +points <= questions[answer.column].most;
}
function give(points, comment) {
  [$("points").value, $("comment").value] = [points, comment];
  keep();
}

let at = Math.max(0, answers.findIndex((answer) => !isMarked(answer)));
function show(n) {
  const answer = answers[(at = (n + answers.length) % answers.length)];
  const question = questions[answer.column], work = data.works[answer.work];
  for (const id of ["asked", "model", "scheme"]) $(id).innerHTML = question[id];
  const parts = (own) => work.filter(([name]) => (name === answer.part) === own).map((p) => p[1]);
  [$("answer").innerHTML, $("rest").innerHTML] = [parts(true).join(""), parts(false).join("")];
  [$("points").value, $("comment").value] = [markOf(answer).points, markOf(answer).comment];
  [$("question").value, $("most").textContent] = [answer.column, question.most];
  $("place").textContent = `${at + 1} / ${answers.length} (${answer.key.split("-")[0]})`;
  $("work").scrollTop = 0;
  document.activeElement.blur();
  refresh();
}

function button(key, text, action, pressed = false) {
  const made = Object.assign(document.createElement("button"), { onclick: action });
  made.append(Object.assign(document.createElement("kbd"), { textContent: key ?? "" }), text);
  [made.dataset.key, made.ariaPressed] = [key, pressed];
  return made;
}
function refresh() {
  const { column } = answers[at], { items, most } = questions[column];
  const line = (item) => say("lacks", { item: item.text }), lines = $("comment").value.split("\n");
  const toggle = (item) => {
    const others = lines.filter((text) => text && text !== line(item));
    const now = lines.includes(line(item)) ? others : [...others, line(item)];
    const left = (said) => most - items.reduce((sum, i) => sum + said.includes(line(i)) * i.points, 0);
    // Points that were typed, or came with a comment, move by the item. Others are added up afresh.
    const typed = isMarked(answers[at]) && +$("points").value.replace(",", ".");
    const own = typed !== false && Math.abs(typed - Math.max(0, left(lines))) > 1e-3;
    const points = left(now) + (own ? typed - left(lines) : 0);
    give(+Math.min(most, Math.max(0, points)).toFixed(4), now.join("\n"));
  };
  $("items").replaceChildren(...items.map((item, n) => button(
    "abcdefghijklm"[n], `−${item.points} ${item.text}`, () => toggle(item), lines.includes(line(item)))));
  const marked = answers.filter(isMarked);
  const typed = marked.filter((answer) => answer.column === column).map(markOf).filter(
    (mark) => mark.comment.split("\n").some((text) => text && !items.map(line).includes(text)));
  const earlier = new Map(typed.map((mark) => [`${mark.points}: ${mark.comment}`, mark]));
  $("earlier").replaceChildren(...[...earlier].map(([text, mark], n) => button(
    "nopqrstuvwxyz"[n], text, () => give(mark.points, mark.comment))));
  const wrong = $("points").value.trim() && !isMarked(answers[at]) ? say("range", { most }) : "";
  $("points").setCustomValidity(wrong);
  $("count").textContent = say("count", { done: marked.length, all: answers.length });
  $("status").textContent =
    wrong || (unkept.size ? words.unkept : marked.length === answers.length ? words.done : "");
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const { key, target } = event, letter = /^[a-z]$/i.test(key);
  if (key === "Enter" && !event.shiftKey && !target.matches(":is(button, summary):focus-visible")) {
    if (!event.repeat && !$("points").value.trim()) {
      if ($("comment").value.trim()) $("points").focus();  // a comment seldom means full marks
      else give(questions[answers[at].column].most, "");
    }
    if (!event.repeat && isMarked(answers[at])) show(at + 1);
  } else if (key === "Escape") target.blur();
  else if (target === $("comment") || target === $("question")) return;
  else if (key === "/") $("comment").focus();
  else if (letter) document.querySelector(`[data-key="${key.toLowerCase()}"]`)?.click();
  else if (key === "ArrowLeft" || key === "ArrowRight") show(at + (key === "ArrowLeft" ? -1 : 1));
  else if (/^[\d.,]$/.test(key) && target !== $("points")) return $("points").focus(), $("points").select();
  else return;
  event.preventDefault();
}

function save() {
  const asText = (text) => (/^\s*[-+=@]/.test(text) ? `'${text}` : text);
  const rows = data.rows.map((row, n) => {
    const { points, comment } = markOf(answers[n]);
    return [...row.slice(0, 3), asText(points.replace(",", ".")), asText(comment), ...row.slice(5)];
  });
  const quoted = (row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`) + "\r\n";
  const file = new Blob(["\ufeff", ...[data.headings, ...rows].map(quoted)], { type: "text/csv" });
  const link = { href: URL.createObjectURL(file), download: `${data.name}-${data.marker}.csv` };
  Object.assign(document.createElement("a"), link).click();
}

for (const column of new Set(answers.map((answer) => answer.column)))
  $("question").add(new Option(questions[column].title, column));
$("question").onchange = () => show(answers.findIndex((a) => a.column === $("question").value));
$("points").oninput = $("comment").oninput = keep;
[$("back").onclick, $("next").onclick] = [() => show(at - 1), () => show(at + 1)];
$("save").onclick = save;
onbeforeunload = (event) => { if (unkept.size) event.preventDefault(); };
if (answers.length) [onkeydown, onstorage] = [onKey, () => show(at)], show(at);
