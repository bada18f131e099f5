// Starts the worker, passes it the reader's commands, and shows its answers.
"use strict";

const NOTICE_MS = 8000;
const ADDRESS_MS = 250; // browsers limit how often an address may change

/** @type {Record<string, string>} */
let texts = {};
/** @type {Command[]} */
let commands = [];
/** @type {FrameRequest["save"]} */
let wantedFile = null;
let awaitsAnswer = true; // until the worker is started
let tickIsAsked = false;
let lastTick = 0;
let fileName = "figure";
let addressTimer = 0;
let noticeTimer = 0;

const sceneList = /** @type {HTMLSelectElement} */ (byId("scenes"));
const speedList = /** @type {HTMLSelectElement} */ (byId("speed"));
const headline = byId("headline");
const timeline = /** @type {HTMLInputElement} */ (byId("time"));
const worker = new Worker(
    URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" })),
);

function askForFrame() {
    if (awaitsAnswer) return;
    const now = performance.now();
    /** @type {FrameRequest} */
    const request = { commands, seconds: lastTick > 0 ? (now - lastTick) / 1000 : 0, save: wantedFile };
    worker.postMessage(request);
    [commands, wantedFile, awaitsAnswer, lastTick] = [[], null, true, now];
}

/**
 * @param {string} name
 * @param {string} text
 */
function send(name, text = "", x = 0, y = 0, amount = 0) {
    commands.push([name, text, x, y, amount]);
    room.setAttribute("aria-busy", "true");
    queueMicrotask(askForFrame);
}

/** @param {"png" | "csv"} kind */
function save(kind) {
    wantedFile = kind;
    askForFrame();
}

function sendAddress() {
    const pairs = [...new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"))];
    clearTimeout(addressTimer);
    send("readAddress", pairs.map((pair) => pair.join("=").replace(/[\r\n[]/g, " ")).join("\n"));
}

/** @param {string} pairs a line each */
function showAddress(pairs) {
    const hash = "#" + encodeURI(pairs.trim().replaceAll("\n", "&"));
    clearTimeout(addressTimer);
    if (hash === (location.hash || "#") || location.protocol === "about:") return;
    addressTimer = setTimeout(() => history.replaceState(null, "", hash), ADDRESS_MS);
}

/** @param {LectureReport} lecture */
function showLecture(lecture) {
    texts = lecture.texts;
    for (const element of /** @type {NodeListOf<HTMLElement>} */ (
        document.querySelectorAll("[data-text], [data-label]")
    ))
        if (element.dataset.text) element.textContent = texts[element.dataset.text];
        else setLabel(element, texts[element.dataset.label ?? ""]);
    sceneList.append(
        ...lecture.titles.map((title, i) => new Option(`${i + 1} / ${lecture.titles.length}\u2003${title}`)),
    );
    speedList.append(
        new Option(texts.automatic, "0"),
        ...lecture.speeds.map((speed) => new Option(`${speed}×`, `${speed}`)),
    );
    byId("steps").hidden = lecture.titles.length < 2;
    document.body.classList.add("ready");
}

/** @param {SceneReport} scene */
function showScene({ index, title, caption, lab }) {
    sceneList.selectedIndex = index;
    byId("number").textContent = `${index + 1} / ${sceneList.length}`;
    byId("previous").setAttribute("aria-disabled", String(index === 0));
    byId("next").setAttribute("aria-disabled", String(index === sceneList.length - 1));
    setSpans(byId("title"), title);
    setSpans(byId("caption"), caption);
    document.body.classList.toggle("slide", !lab);
    byId("live").hidden = !lab?.canRunLive;
    fileName = sceneList.length > 1 ? `${index + 1}-${lab?.name}` : `${lab?.name}`;
    room.classList.remove("empty");
    headline.style.removeProperty("--tallest");
    for (const scroller of [sheet, byId("sidebar")]) scroller.scrollTop = 0;
    byId("results").replaceChildren();
    buildControls(lab);
}

/** @param {StateReport} state */
function showState(state) {
    const { picture, predicting, live } = state;
    showControls(state);
    byId("predict").textContent = predicting ? texts.reveal : texts.predict;
    byId("predict").classList.toggle("suggested", predicting);
    byId("clear-sketch").hidden = !state.sketched;
    byId("live").setAttribute("aria-pressed", String(live));
    for (const id of ["pin", "predict"]) byId(id).toggleAttribute("disabled", live);
    for (const id of ["timeline", "save-csv"]) byId(id).toggleAttribute("disabled", predicting);
    speedList.value = String(state.chosenSpeed);
    byId("speed-shown").textContent = state.speed;
    room.classList.toggle("empty", !picture);
    setSpans(byId("verdict"), picture?.headline ?? []);
    setSpans(byId("detail"), picture?.detail ?? []);
    showMarks(byId("events"), picture?.events.map((share) => [share, ""]) ?? []);
    if (picture) showAreas(picture);
}

/** @param {Span[]} notice */
function showNotice(notice) {
    setSpans(byId("notice"), notice);
    clearTimeout(noticeTimer);
    if (notice.length > 0) noticeTimer = setTimeout(showNotice, NOTICE_MS, []);
}

/** @param {FrameReport} frame */
function showTime(frame) {
    showShare(timeline, frame.time);
    setSpans(byId("clock"), frame.clock);
    if (!frame.playing) timeline.setAttribute("aria-valuetext", plain(frame.clock));
    byId("play").classList.toggle("playing", frame.playing);
    setLabel(byId("play"), frame.playing ? texts.pause : texts.play);
}

/** @param {Blob} file */
function download(file) {
    const name = `${fileName}.${file.type === "text/csv" ? "csv" : "png"}`;
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}

function askAtNextTick() {
    if (tickIsAsked) return;
    tickIsAsked = true;
    requestAnimationFrame(() => {
        tickIsAsked = false;
        askForFrame();
    });
}

worker.onmessage = (/** @type {MessageEvent<Answer>} */ { data: { lecture, frame, image, address, file } }) => {
    awaitsAnswer = false;
    // The next frame is made while this one is shown.
    const answersAll = commands.length === 0 && !wantedFile;
    if (!frame.playing) lastTick = 0;
    if (!answersAll) askForFrame();
    else if (frame.again) askAtNextTick();
    if (lecture) showLecture(lecture);
    if (image) showImage(image);
    if (frame.scene) showScene(frame.scene);
    if (frame.state) showState(frame.state);
    if (frame.notice.length > 0) showNotice(frame.notice);
    if (address !== undefined) showAddress(address);
    if (file) download(file);
    showTime(frame);
    room.style.cursor = frame.cursor;
    room.setAttribute("aria-busy", String(frame.busy || !answersAll));
};

worker.onerror = () => document.body.classList.add("failed");

/** @type {Record<string, () => void>} */
const CLICKS = {
    previous: () => send("turnScene", "", -1),
    next: () => send("turnScene", "", 1),
    pin: () => send("pin"),
    predict: () => send("predict"),
    "clear-sketch": () => send("clearSketch"),
    reset: () => send("reset"),
    play: () => send("play"),
    "previous-event": () => send("jump", "", -1),
    "next-event": () => send("jump", "", 1),
    live: () => send("setLive", "", Number(byId("live").getAttribute("aria-pressed") !== "true")),
    "save-png": () => save("png"),
    "save-csv": () => save("csv"),
    notice: () => showNotice([]),
};
for (const [id, onclick] of Object.entries(CLICKS)) byId(id).onclick = onclick;
sceneList.onchange = () => send("openScene", "", sceneList.selectedIndex);
speedList.onchange = () => send("setSpeed", "", Number(speedList.value));
timeline.oninput = () => send("seek", "", shareOf(timeline));
onhashchange = sendAddress;
onresize = () => headline.style.removeProperty("--tallest");
new ResizeObserver(([{ contentRect }]) => headline.style.setProperty("--tallest", `${contentRect.height}px`)).observe(
    headline,
);

// Keys that the control in focus has no use for.
onkeydown = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
    if (target.matches("select, [type=text]")) return;
    const sideways = !target.matches("input") && { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
    const plays = event.key === " " && !target.matches("button, summary, [type=checkbox]") && "play";
    const action = sideways || plays || (target !== timeline && { PageUp: "previous", PageDown: "next" }[event.key]);
    if (!action) return;
    event.preventDefault();
    CLICKS[action]();
};

const style = getComputedStyle(document.body);
const catalogue = document.querySelector(`.catalogue[lang="${document.documentElement.lang}"]`)?.textContent;
/** @type {Start} */
const startMessage = {
    module: byId("module").textContent ?? "",
    lecture: byId("stiction-scene").textContent ?? "",
    catalogue: catalogue ? JSON.parse(catalogue) : { texts: {}, forms: [] },
    decimalMark: (1.5).toLocaleString().includes(",") ? "," : ".",
    mayAnimate: PREFERENCES.motion.matches,
    textFont: style.fontFamily,
    mathFont: style.getPropertyValue("--math-font"),
};
worker.postMessage(startMessage);
awaitsAnswer = false;
sendAddress();
followDensity();
for (const query of Object.values(PREFERENCES)) query.onchange = sendLook;
new ResizeObserver(sendLook).observe(room);
