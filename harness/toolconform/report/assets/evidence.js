// One case, down to its bytes: the turns, the findings, and the requests that prove them.

const LONGEST_DIFFERENCE = 400;
const SHORTEST_QUOTE = 12;
// A stand-in's cue: the codes of its reply, and padding. See standin/cue.py.
const CUE = /([\u3400-\u4dbf]+·{8,})/;

/** Returns text from a run as a block. */
function preformatted(text) {
  return element("pre", null, visible(text));
}

/** Returns a folded block. When it opens, it scrolls to what is marked in it. */
function folded(title, isOpen, ...content) {
  function toggle({ target }) {
    const mark = target.querySelector("mark");
    if (mark) mark.parentNode.scrollTop = mark.offsetTop - 60;
  }
  return element("details.raw", { open: isOpen && "", toggle }, element("summary", null, title), content);
}

/** Returns a button that copies the text which `read` gives. Where the browser forbids that, it shows the text. */
function copyButton(label, read) {
  async function click() {
    try {
      await navigator.clipboard.writeText(read());
      button.textContent = "Copied";
    } catch {
      const field = element("input", { readonly: "", value: read(), "aria-label": label });
      button.replaceWith(field);
      field.select();
    }
  }
  const button = element("button.plain", { type: "button", click }, label);
  return button;
}

/** Returns a JSON value as nodes, with the parts at the marked paths highlighted. Paths read `tool.items[0].id`. */
function jsonNodes(value, path, marked, indent = "") {
  const isContainer = value !== null && typeof value === "object" && !JSON.isRawJSON(value);
  if (!isContainer || !Object.keys(value).length) return visible(JSON.stringify(value));
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const items = Object.entries(value).map(([key, item], at) => {
    const itemPath = isList ? `${path}[${key}]` : `${path}.${key}`;
    const label = isList ? "" : `${visible(JSON.stringify(key))}: `;
    const nodes = [label, jsonNodes(item, itemPath, marked, inner)];
    return [at ? ",\n" : "\n", inner, marked.includes(itemPath) ? element("mark", null, nodes) : nodes];
  });
  return isList ? ["[", items, `\n${indent}]`] : ["{", items, `\n${indent}}`];
}

/** Returns a call, with the parts at the marked paths highlighted. */
function callView(call, marked = []) {
  const name = marked.includes(call.name) ? element("mark", null, visible(call.name)) : visible(call.name);
  const content = call.arguments ? jsonNodes(call.arguments, call.name, marked) : visible(call.raw_arguments ?? "");
  return element("pre", null, name, "(", content, ")");
}

/** Returns a tool's definition. A keyword that a finding names as `tool#a/b` is highlighted, and then shown unfolded. */
function toolView(tool, findings) {
  const pointers = findings.map((finding) => finding.path ?? "").filter((path) => path.startsWith(`${tool.name}#`));
  const marked = pointers.map((path) =>
    `/${path.slice(tool.name.length + 1)}`.replace(/\/(\d+)(?=\/)/g, "[$1]").replaceAll("/", "."),
  );
  const original = tool.original_name ? ` (originally ${tool.original_name})` : "";
  return folded(
    visible(`The schema of ${tool.name}${original}`),
    marked.length > 0,
    tool.description && element("p", null, visible(tool.description)),
    tool.parameters && element("pre.schema", null, jsonNodes(tool.parameters, "", marked)),
  );
}

/** Returns a piece of evidence. Where two ends are compared, what differs stands in ⟦ ⟧. */
function evidenceView(text) {
  const parts = visible(text).split(/(⟦[^⟦⟧]*⟧)/);
  return element("pre", null, parts.map((part, at) => (at % 2 ? element("mark", null, part) : part)));
}

/** Returns a finding with its evidence and its cure. */
function findingView(finding) {
  const kind = matrix.kinds[finding.code];
  // The cure of a wrong answer is meant for the model. Where the server is to blame, the cause has its own finding.
  const hasCure = finding.cure || !(kind.isEffect && finding.blame === "server");
  const labels = element(
    "div",
    null,
    element("code", { title: kind.meaning }, finding.code),
    element(`span.chip.${finding.blame}`, null, finding.blame),
    finding.severity === "warning" && element("span.chip", null, "warning"),
    finding.unsettled && element("span.chip", { title: "Run with --record to settle the blame." }, "unsettled"),
    finding.path && element("span", null, "at ", element("code", null, visible(finding.path))),
  );
  return element(
    `div.finding.${finding.severity}`,
    null,
    labels,
    element("p.message", null, contrasted(finding.message)),
    (finding.evidence ?? []).map(evidenceView),
    hasCure && element("p.cure", null, element("b", null, "Cure: "), withCode(finding.cure || kind.cure)),
  );
}

/** Returns one side of a comparison. */
function side(title, ...content) {
  return element("div", null, element("h4", null, title), content);
}

/** Returns what was expected or written beside what came. */
function comparisonView(turn, isProbe) {
  const { calls = [], findings = [], text } = turn;
  const saysSomething =
    calls.length || (text && findings.some((finding) => !matrix.aboutTheRequest.includes(finding.code)));
  if (isProbe && !saysSomething) return null;
  const { lines, marks = [] } = turn.expected ?? {};
  const came = [calls.map((call, at) => callView(call, marks[at])), text && element("blockquote", null, visible(text))];
  if (!calls.length && !text) came.push(element("p.muted", null, "No call and no text"));
  if (turn.reasoning)
    came.unshift(element("blockquote", null, element("small", null, "Reasoning"), visible(turn.reasoning)));
  if (turn.written && !turn.received)
    return element(
      "div.sides",
      null,
      side("The stand-in wrote", preformatted(turn.written)),
      side("The server delivered", came),
    );
  const expected = lines && side("Expected", lines.map(preformatted));
  return element("div.sides", null, expected, side("Actual", came));
}

/** Returns the reply's bytes, with the lines that a finding quotes highlighted. */
function bodyView(body, findings) {
  const quotes = findings.flatMap((finding) => finding.evidence ?? []).map((quote) => quote.replace(/…$/, ""));
  const isQuoted = (line) => quotes.some((quote) => quote.length >= SHORTEST_QUOTE && line.includes(quote));
  const lines = body.split(/(?<=\n)/);
  const nodes = lines.map((line) =>
    lines.length > 1 && isQuoted(line) ? element("mark", null, visible(line)) : visible(line),
  );
  const hasQuote = nodes.some((node) => node instanceof Element);
  return folded(
    hasQuote ? "The reply’s bytes, with the offending events marked" : "The reply’s bytes",
    false,
    element("pre", null, nodes),
  );
}

/** Returns folded text that can be copied, such as a curl line. A cue is shown by its name, and copied whole. */
function copyableView(title, text, isOpen = false) {
  const shown = text.split(CUE).map((part, at) => (at % 2 ? element("span.chip", null, "the cue") : visible(part)));
  return folded(
    title,
    isOpen,
    element("pre", null, shown),
    copyButton("Copy", () => text),
  );
}

/** Returns a curl line, and says what to put in its variables. Their values may be secrets, so no report has them. */
function curlView(title, curl) {
  const view = copyableView(title, curl);
  const headers = [...curl.split(" -d ")[0].matchAll(/-H "([^:"]+): [^"$]*(\$\w+)"/g)];
  if (!headers.length) return view;
  const settings = headers.map(([, header, variable]) => `${variable} for ${header}`).join(", ");
  const note = `Headers’ values are never recorded. First set these as in the target’s configuration: ${settings}.`;
  view.append(element("p.muted", null, visible(note)));
  return view;
}

/** Returns how to repeat a case that a stand-in or the scripted upstream played. */
function repeatView(column, scenario) {
  const text = `${column.commands}'${scenario.replaceAll("'", "'\\''")}'`;
  if (column.upstream) {
    const view = copyableView("To repeat it, put the scripted upstream behind the gateway", text);
    const note = "GATEWAY is its address. A route that needs a key or headers is run with --targets and its targets file.";
    view.append(element("p.muted", null, note));
    return view;
  }
  const view = copyableView("To repeat it, build and serve the stand-in", text, true);
  const explanation =
    `SOURCE is any ${column.standin} model: its Hugging Face id, its name in Ollama, or its chat template. ` +
    "The first command prints how to serve the stand-in, with the family’s parser. " +
    "The cue is a run of rare characters and dots that ends the last message, and tells the stand-in what to write. " +
    "The curl line works only on a stand-in from the same template; pytest makes a cue for yours.";
  view.append(element("p.muted", null, visible(explanation)));
  return view;
}

/** Returns the files with which a gateway was run, if the report has them. */
function configurationView(gateway) {
  const files = Object.entries(gateway?.files ?? {});
  const draw = () => files.map(([name, text]) => copyableView(visible(name), text, true));
  return files.length > 0 && lazyFold(visible(`The configuration of ${gateway.label}`), draw);
}

/** Returns one turn: what was sent, what came, and what was wrong with it. */
function turnView(turn, number, turns, isProbe) {
  const findings = turn.findings ?? [];
  const hasFailed = findings.some((finding) => finding.severity === "error");
  const seconds = turn.seconds?.rawJSON ?? turn.seconds;
  const facts = present([
    turn.status && `HTTP ${turn.status}`,
    turn.finish && !isProbe && `finish: ${turn.finish}`,
    turn.usage?.prompt != null && `${turn.usage.prompt} tokens in`,
    turn.usage?.output != null && `${turn.usage.output} out`,
    seconds != null && `${Number(seconds).toFixed(2)} s`,
  ]);
  const failed = hasFailed && element("span.chip.failed", null, "failed here");
  const heading = turns.length > 1 && element("h3", null, `Turn ${number + 1} of ${turns.length}`, failed);
  const sent = (message) =>
    element("div.sent", null, element("b", null, message.role), element("div", null, visible(message.text)));
  const conversation = [turn.sent.map(sent), comparisonView(turn, isProbe)];
  const proof = findings.map(findingView);
  return element(
    hasFailed ? "div.turn.failed" : "div.turn",
    null,
    heading,
    isProbe ? [proof, conversation] : [conversation, proof],
    element("p.muted", null, visible(facts.join(" · "))),
    turn.body && bodyView(turn.body, findings),
    turn.received && turn.written && copyableView("The reply as the scripted upstream wrote it", turn.written),
    turn.curl && curlView("The request, as a curl line", turn.curl),
    turn.received && copyableView("The request as the scripted upstream received it", turn.received),
  );
}

/** Returns how a control's request differs from the case's own, if that is in one short stretch. */
function differenceView(own, control) {
  let start = 0;
  while (start < own.length && own[start] === control[start]) start += 1;
  let end = 0;
  while (start + end < Math.min(own.length, control.length) && own.at(-1 - end) === control.at(-1 - end)) end += 1;
  const [removed, added] = [own, control].map((text) => text.slice(start, text.length - end));
  if (removed.length + added.length > LONGEST_DIFFERENCE || own === control) return null;
  return element(
    "pre.difference",
    null,
    "…",
    visible(own.slice(Math.max(0, start - 40), start)),
    removed && element("del", null, visible(removed)),
    added && element("ins", null, visible(added)),
    visible(own.slice(own.length - end).slice(0, 40)),
    "…",
  );
}

/** Returns the control requests of a case. Those whose counts a finding quotes are its proof, and come first. */
function controlsView(result) {
  const controls = result.control_requests ?? [];
  const evidence = result.findings.flatMap((finding) => finding.evidence ?? []).join("\n");
  const isBase = (control) => evidence.includes(`${control.prompt_tokens} tokens in a control ${control.label}`);
  const base = controls.find(isBase) ?? result.attempts.flatMap((attempt) => attempt.turns).find((turn) => turn.curl);
  const isQuoted = (control) => control === base || evidence.includes(`${control.prompt_tokens} ${control.label}`);
  function view(control) {
    const tokens = control.prompt_tokens == null ? "" : ` (${control.prompt_tokens} tokens in)`;
    const request = curlView(visible(`The control request “${control.label}”${tokens}`), control.curl);
    return [request, differenceView(base?.curl ?? "", control.curl)];
  }
  const proof = controls.filter(isQuoted);
  if (!proof.length) return controls.map(view);
  const others = controls.filter((control) => !isQuoted(control));
  return [
    element("div.proof", null, element("h4", null, "The proof"), proof.map(view)),
    others.length && folded(counted(others.length, "other control request"), false, others.map(view)),
  ];
}

/** Returns the name by which the address knows an attempt. */
function attemptId(attempt) {
  return `${attempt.stream ? "streamed" : "unstreamed"}-${attempt.repeat}`;
}

/** Returns the attempt that best shows what the reader came for: a finding that is sought, or else any failure. */
function mostTelling(attempts, isSought) {
  function interest(attempt) {
    const findings = attempt.turns.flatMap((turn) => turn.findings ?? []);
    return 1000 * findings.some(isSought) + 100 * (attempt.verdict === "fail") + findings.length;
  }
  return attempts.reduce((best, attempt) => (interest(attempt) > interest(best) ? attempt : best));
}

/** Returns a tab for each attempt, and the turns of the chosen one. `onChoice` gets the id of each that is picked. */
function attemptsView(result, first, onChoice) {
  const { attempts } = result;
  const isRepeated = attempts.some((attempt) => attempt.repeat > 1);
  const turnsBox = element("div");
  function show(chosen) {
    tabs.forEach((tab, at) => tab.setAttribute("aria-pressed", attempts[at] === chosen));
    const reason = chosen.reason !== result.reason && chosen.reason && element("p", null, visible(chosen.reason));
    const turns = chosen.turns.map((turn, number) => turnView(turn, number, chosen.turns, result.probe));
    turnsBox.replaceChildren(...present([reason, turns]));
  }
  function drawTab(attempt) {
    function click() {
      show(attempt);
      onChoice(attemptId(attempt));
    }
    const name = present([attempt.stream ? "Streamed" : "Unstreamed", isRepeated && attempt.repeat]).join(" ");
    const level = { pass: "good", fail: "bad" }[attempt.verdict] ?? "none";
    return element("button.plain", { type: "button", click }, sign(level), `${name}: ${attempt.verdict}`);
  }
  const tabs = attempts.map(drawTab);
  show(first);
  return [attempts.length > 1 && element("div.tabs", { role: "group", "aria-label": "Attempts" }, tabs), turnsBox];
}

/** Returns everything about a case, beginning with the attempt `first`. */
function caseBody(column, result, first, onChoice) {
  const turns = result.attempts.flatMap((attempt) => attempt.turns);
  const inTurns = new Set(turns.flatMap((turn) => turn.findings ?? []).map((finding) => JSON.stringify(finding)));
  const tools = present([result.about, turns.map((turn) => turn.tools)]);
  const distinctTools = new Map(tools.map((tool) => [tool.name, tool]));
  const facts = present([
    result.tools?.length && `Tools offered: ${result.tools.join(", ")}.`,
    result.controls && `Control requests: ${result.controls}.`,
    result.retries && `Retries: ${result.retries}.`,
    result.recorded && `Recorded ${result.recorded}.`,
  ]);
  return element(
    "div.body",
    null,
    result.reason && element("p", null, visible(result.reason)),
    result.later_error && element("p.notice", null, visible(`A later run could not judge it: ${result.later_error}`)),
    result.findings.filter((finding) => !inTurns.has(JSON.stringify(finding))).map(findingView),
    first && attemptsView(result, first, onChoice),
    controlsView(result),
    column.commands && repeatView(column, result.scenario),
    result.smallest && copyableView("The smallest case that fails in this way, as a scenario file", result.smallest),
    [...distinctTools.values()].map((tool) => toolView(tool, result.findings)),
    element("p.muted", null, visible(facts.join(" "))),
    copyButton("Copy a link to this case", () => location.href),
  );
}
