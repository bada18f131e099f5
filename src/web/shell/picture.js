// The picture: its size, and what pointers and keys do on it. Each plot has an element over it, which takes the focus
// and tells the browser whether a finger there scrolls.
"use strict";

const WHEEL_ZOOM = 1.25; // for 100 px of scrolling
const FINGER_SLACK = 12; // px

const canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
const sheet = byId("sheet");
const room = byId("room");
const areas = byId("areas");

/** @type {Map<number, [x: number, y: number]>} */
const pointers = new Map();

/** @param {ImageBitmap} image */
function showImage(image) {
    if (canvas.width !== image.width || canvas.height !== image.height)
        Object.assign(canvas, { width: image.width, height: image.height });
    canvas.getContext("2d", { alpha: false })?.drawImage(image, 0, 0);
    image.close();
    place(canvas, [0, 0, canvas.width / devicePixelRatio, canvas.height / devicePixelRatio]);
}

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
function place(element, [left, top, width, height]) {
    Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}

/** @param {PictureReport} picture */
function showAreas(picture) {
    if (!isNew(areas, [picture.areas, picture.enlarged])) return;
    showList(areas, "area", picture.areas, (element, area, slot) => {
        place(element, area.box);
        element.dataset.plot = area.name;
        element.classList.toggle("takes-drags", area.takesDrags);
        element.classList.toggle("turns", area.turns);
        element.setAttribute("aria-label", `${area.title}. ${area.description}`);
        element.onkeydown = (event) => {
            const known =
                /^(Arrow.*|[-+=0]|Enter)$/.test(event.key) && !event.ctrlKey && !event.altKey && !event.metaKey;
            if (!known || event.target !== element) return;
            event.preventDefault();
            send("pressKey", event.key, slot, Number(event.shiftKey));
        };
        const button = part(element, "button");
        setLabel(button, `${texts.enlarge}: ${area.title}`);
        button.setAttribute("aria-pressed", String(picture.enlarged));
        button.onclick = () => send("pressKey", "Enter", slot);
    });
    showList(
        byId("handles"),
        "handle",
        picture.areas.flatMap((area) => area.handles),
        place,
    );
}

/**
 * @param {MouseEvent} event
 * @returns {[x: number, y: number]}
 */
function pointOf(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
}

/** The middle of two fingers, and how far apart they are. */
function pinchOf() {
    const [[x0, y0], [x1, y1]] = pointers.values();
    return [(x0 + x1) / 2, (y0 + y1) / 2, Math.hypot(x1 - x0, y1 - y0)];
}

room.onpointerdown = (/** @type {PointerEvent} */ event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.button !== 0 || target === room || target.closest("button")) return;
    room.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    if (pointers.size > 1) send("release");
    else send("press", "", ...pointOf(event), event.pointerType === "touch" ? FINGER_SLACK : 0);
};

room.onpointermove = (/** @type {PointerEvent} */ event) => {
    const before = pointers.size === 2 ? pinchOf() : null;
    if (pointers.has(event.pointerId)) pointers.set(event.pointerId, pointOf(event));
    if (!before) return send("move", "", ...pointOf(event));
    const [x, y, apart] = pinchOf();
    if (apart > 0 && before[2] > 0) send("zoom", "", x, y, apart / before[2]);
};

room.onpointerup = room.onpointercancel = (/** @type {PointerEvent} */ event) => {
    if (pointers.delete(event.pointerId)) send("release");
    if (event.type === "pointercancel") send("leave");
};

// The values stay after a tap, since a finger cannot hover.
room.onpointerleave = (/** @type {PointerEvent} */ event) => {
    if (event.pointerType !== "touch") send("leave");
};

room.ondblclick = (/** @type {MouseEvent} */ event) => send("resetZoom", "", ...pointOf(event));

const scrollWatcher = new ResizeObserver(() =>
    sheet.classList.toggle("scrolls", sheet.scrollHeight > sheet.clientHeight + 1),
);
for (const element of [canvas, room, sheet]) scrollWatcher.observe(element);

// Where there is something to scroll, the wheel zooms only with Ctrl.
room.addEventListener(
    "wheel",
    (event) => {
        const scrolls = sheet.classList.contains("scrolls") || window !== window.parent;
        if (scrolls && !event.ctrlKey) return;
        event.preventDefault();
        send("zoom", "", ...pointOf(event), WHEEL_ZOOM ** (-event.deltaY / 100));
    },
    { passive: false },
);

/** Whole pixels of the device, so that the canvas is never resampled. */
function sendSize() {
    const { height } = room.getBoundingClientRect();
    const [across, down] = [room.clientWidth, height].map((length) => Math.floor(length * devicePixelRatio));
    send("resize", "", across / devicePixelRatio, down / devicePixelRatio, devicePixelRatio);
}

const PREFERENCES = {
    dark: matchMedia("(prefers-color-scheme: dark)"),
    contrast: matchMedia("(prefers-contrast: more)"),
    motion: matchMedia("not (prefers-reduced-motion: reduce)"),
};

function sendLook() {
    const wanted = Object.entries(PREFERENCES).filter(([, query]) => query.matches);
    send("restyle", wanted.map(([name]) => name).join(), parseFloat(getComputedStyle(room).fontSize));
    sendSize();
}

function followDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDensity, { once: true });
    sendLook();
}
