// Runs the module away from the page, so that no scene can freeze it, and gives it a 2D canvas to draw on.
"use strict";

/** @type {Module} */
let engine;
/** @type {Start} */
let start;

const decoder = new TextDecoder();

/** @param {number} place */
function readText(place) {
    const bytes = new Uint8Array(engine.memory.buffer, place);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {string} text */
function writeText(text) {
    const bytes = new TextEncoder().encode(text + "\0");
    const place = engine.allocate(bytes.length);
    new Uint8Array(engine.memory.buffer, place).set(bytes);
    return place;
}

function newContext() {
    return /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
}

const layers = [newContext(), newContext()];
const [still, frame] = layers;
const group = newContext();
const ruler = newContext();
let context = still;
let outsideGroup = still;
/** @type {CanvasGradient} */
let gradient;
/** @type {Map<string, number>} */
const translations = new Map();

/**
 * @param {OffscreenCanvasRenderingContext2D} next
 * @param {number} width
 * @param {number} height
 * @param {number} density
 */
function drawOn(next, width, height, density) {
    context = next;
    if (context.canvas.width !== width || context.canvas.height !== height)
        Object.assign(context.canvas, { width, height });
    context.setTransform(density, 0, 0, density, 0, 0);
    context.lineJoin = "round";
    context.beginPath();
}

/** @param {() => void} draw */
function inPixels(draw) {
    context.save();
    context.resetTransform();
    draw();
    context.restore();
}

/** @param {number[]} parts red, green, blue and alpha, from 0 to 1 */
function colour([red, green, blue, alpha]) {
    return `rgba(${Math.round(255 * red)},${Math.round(255 * green)},${Math.round(255 * blue)},${alpha})`;
}

/**
 * @param {number} face
 * @param {number} size
 */
function font(face, size) {
    return `${face & 2 ? "italic " : ""}${face & 16 ? "bold " : ""}${size}px ${face & 1 ? start.mathFont : start.textFont}`;
}

/**
 * As browser.h declares them.
 * @type {Record<string, (...numbers: number[]) => unknown>}
 */
const browser = {
    now: () => performance.now(),
    translate(key, count) {
        const { texts, forms } = start.catalogue;
        const name = readText(key);
        const text =
            Object.hasOwn(texts, name) && (texts[name][forms[Math.min(count, 100 + (count % 100))]] ?? texts[name][0]);
        if (text && !translations.has(text)) translations.set(text, writeText(text));
        return text ? translations.get(text) : 0;
    },
    useLayer: (layer, width, height, density) => drawOn(layers[layer], width, height, density),
    copyStill: () =>
        inPixels(() => Object.assign(context, { globalCompositeOperation: "copy" }).drawImage(still.canvas, 0, 0)),
    beginPath: () => context.beginPath(),
    moveTo: (x, y) => context.moveTo(x, y),
    lineTo: (x, y) => context.lineTo(x, y),
    arc: (x, y, radius, from, to) => context.arc(x, y, radius, from, to),
    rect: (x, y, width, height) => context.rect(x, y, width, height),
    closePath: () => context.closePath(),
    setColour(...parts) {
        context.fillStyle = context.strokeStyle = colour(parts);
    },
    setGradient(x0, y0, radius0, x1, y1, radius1) {
        context.fillStyle = gradient = context.createRadialGradient(x0, y0, radius0, x1, y1, radius1);
    },
    addStop: (offset, ...parts) => gradient.addColorStop(offset, colour(parts)),
    setStroke(width, flatEnds, dashes, count) {
        context.lineWidth = width;
        context.lineCap = flatEnds ? "butt" : "round";
        context.setLineDash([...new Float64Array(engine.memory.buffer, dashes, count)]);
    },
    fill: () => context.fill(),
    fillAll: () => inPixels(() => context.fillRect(0, 0, context.canvas.width, context.canvas.height)),
    stroke: () => context.stroke(),
    save: () => context.save(),
    clip: () => context.clip(),
    restore: () => context.restore(),
    turnAbout(x, y, angle) {
        context.translate(x, y);
        context.rotate(angle);
    },
    beginGroup() {
        outsideGroup = context;
        drawOn(group, context.canvas.width, context.canvas.height, context.getTransform().a);
        inPixels(() => context.clearRect(0, 0, context.canvas.width, context.canvas.height));
    },
    endGroup(opacity) {
        context = outsideGroup;
        inPixels(() => Object.assign(context, { globalAlpha: opacity }).drawImage(group.canvas, 0, 0));
    },
    measureText(text, face, size, metrics) {
        ruler.font = font(face, size);
        const box = ruler.measureText(readText(text));
        new Float64Array(engine.memory.buffer, metrics, 5).set([
            box.width,
            -box.actualBoundingBoxLeft,
            -box.actualBoundingBoxAscent,
            box.actualBoundingBoxRight,
            box.actualBoundingBoxDescent,
        ]);
    },
    fillText(text, face, size, x, y) {
        context.font = font(face, size);
        context.fillText(readText(text), x, y);
    },
};

/** @returns {Promise<LectureReport>} */
async function load() {
    // No Blob: in a page opened from a file, WebKit does not let a worker read one.
    const packed = new Response(Uint8Array.from(atob(start.module), (letter) => letter.charCodeAt(0)));
    const bytes = await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const noFile = () => 8; // EBADF. The C library names these three, but the module only writes to memory.
    const system = { fd_close: noFile, fd_seek: noFile, fd_write: noFile };
    const { instance } = await WebAssembly.instantiate(bytes, { browser, wasi_snapshot_preview1: system });
    engine = /** @type {Module} */ (/** @type {unknown} */ (instance.exports));
    engine._initialize();
    return JSON.parse(
        readText(engine.start(writeText(start.lecture), start.decimalMark.charCodeAt(0), start.mayAnimate)),
    );
}

/** @param {FrameRequest["save"]} kind */
async function makeFile(kind) {
    if (kind === "png") return engine.drawFigure() ? frame.canvas.convertToBlob() : undefined;
    const table = kind === "csv" ? engine.table() : 0;
    return table ? new Blob([readText(table)], { type: "text/csv" }) : undefined;
}

/** @type {Promise<LectureReport> | undefined} */
let loading;

/** @param {FrameRequest} request */
async function answer({ commands, seconds, save }) {
    const lecture = await loading;
    loading = undefined;
    for (const [name, text, x, y, amount] of commands) {
        const places = [writeText(name), writeText(text)];
        engine.command(places[0], places[1], x, y, amount);
        places.forEach((place) => engine.release(place));
    }
    const file = await makeFile(save);
    /** @type {FrameReport} */
    const report = JSON.parse(readText(engine.frame(seconds)));
    const image = report.drawn ? frame.canvas.transferToImageBitmap() : undefined;
    const changed = report.scene || (report.state && commands.length > 0) || report.notice.length > 0;
    /** @type {Answer} */
    const message = { lecture, frame: report, image, file, address: changed ? readText(engine.address()) : undefined };
    postMessage(message, image ? [image] : []);
}

onmessage = (/** @type {MessageEvent<Start | FrameRequest>} */ { data }) => {
    if ("module" in data) {
        start = data;
        loading = load();
    } else {
        answer(data).catch(reportError);
    }
};
