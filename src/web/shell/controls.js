// The sliders, fields and switches, made from what the module reports of a lab.
"use strict";

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10 };

/** @type {HTMLElement[]} */
let parameterRows = [];
/** @type {HTMLInputElement | null} */
let heldSlider = null;

/**
 * @param {HTMLInputElement} slider
 * @param {number} row
 */
function watchSlider(slider, row) {
    let width = 0; // kept during a drag, since asking for it makes the browser lay out the page
    slider.oninput = () => {
        if (slider !== heldSlider) width = slider.clientWidth;
        slider.style.setProperty("--share", String(shareOf(slider)));
        send("slide", "", row, shareOf(slider), width);
    };
    slider.onpointerdown = () => {
        width = slider.clientWidth;
        heldSlider = slider;
        send("holdSlider", "", 1);
    };
    slider.onkeydown = (event) => {
        if (!(event.key in KEY_STEPS) || event.ctrlKey || event.altKey) return;
        event.preventDefault();
        send("step", "", row, KEY_STEPS[event.key]);
    };
}

/**
 * An emptied field waits for a value, and shows the present one meanwhile as its placeholder.
 * @param {HTMLInputElement} field
 * @param {number} row
 */
function watchField(field, row) {
    field.oninput = () => field.classList.add("edited");
    field.onchange = () => {
        if (field.value.trim() === "") return;
        field.classList.remove("edited");
        send("type", field.value, row);
    };
    field.onkeydown = (event) => {
        if (event.key !== "Escape") return;
        field.classList.remove("edited");
        field.value = field.placeholder;
    };
}

/**
 * @param {Parameter} parameter
 * @param {number} row
 */
function newParameterRow(parameter, row) {
    const element = fromTemplate(parameter.choices.length > 0 ? "choice-row" : "slider-row");
    setSpans(part(element, ".label"), parameter.label);
    part(element, ".label").title = parameter.help;
    for (const control of element.querySelectorAll("input, select")) {
        control.setAttribute("data-parameter", parameter.name);
        control.setAttribute("aria-label", parameter.spoken);
        control.setAttribute("aria-description", parameter.help);
    }
    if (parameter.choices.length > 0) {
        const list = part(element, "select");
        list.append(...parameter.choices.map(([name, label]) => new Option(label, name)));
        list.onchange = () => send("type", list.value, row);
    } else {
        setSpans(part(element, ".symbol"), parameter.symbol);
        watchSlider(part(element, "[type=range]"), row);
        watchField(part(element, "[type=text]"), row);
    }
    return element;
}

/** @param {Lab | undefined} lab */
function buildControls(lab) {
    parameterRows = lab?.parameters.map(newParameterRow) ?? [];
    const rowsOf = (/** @type {number} */ group) => parameterRows.filter((_, i) => lab?.parameters[i].group === group);
    byId("sliders").replaceChildren(...rowsOf(-1));
    showList(byId("groups"), "group", lab?.groups ?? [], (element, title, group) => {
        setSpans(part(element, "summary"), title);
        part(element, "div").replaceChildren(...rowsOf(group));
    });
}

/**
 * A slider's range is the parameter's, but on a logarithmic one its value is only the knob's place.
 * @param {HTMLElement} element
 * @param {Value} value
 */
function showNumber(element, value) {
    const slider = part(element, "[type=range]");
    const field = part(element, "[type=text]");
    if (slider !== heldSlider) {
        Object.assign(slider, { min: value.min, max: value.max });
        showShare(slider, value.share);
    }
    slider.setAttribute("aria-valuetext", `${value.text} ${plain(value.unit)}`.trim());
    field.placeholder = value.text;
    if (!field.classList.contains("edited") && field.value !== value.text) field.value = value.text;
    setSpans(part(element, ".unit"), value.unit);
    showMarks(part(element, ".ruler"), value.marks);
}

/**
 * @param {HTMLElement} element
 * @param {Value} value
 */
function showValue(element, value) {
    element.hidden = value.hidden;
    setSpans(part(element, ".reason"), value.reason);
    for (const control of element.querySelectorAll("input, select"))
        control.toggleAttribute("disabled", value.reason.length > 0);
    if (part(element, "select")) part(element, "select").value = value.text;
    else showNumber(element, value);
}

/**
 * @param {string} id
 * @param {Switch[]} switches
 * @param {string} command
 */
function showSwitches(id, switches, command) {
    showList(byId(id), "switch-row", switches, (element, { row, title, on, reason }) => {
        setSpans(part(element, ".label"), title);
        setSpans(part(element, ".reason"), reason);
        const onchange = () => send(command, "", row);
        Object.assign(part(element, "input"), { checked: on, disabled: reason.length > 0, onchange });
    });
}

/** @param {StateReport} state */
function showControls(state) {
    state.values.forEach((value, row) => showValue(parameterRows[row], value));
    showSwitches("plots", state.plots, "switchPlot");
    showSwitches("overlays", state.overlays, "switchOverlay");
    showList(byId("pins"), "pin-row", state.pins, (button, label, index) => {
        setSpans(button, label);
        button.onclick = () => send("unpin", "", index);
    });
    showList(byId("results"), "result-row", state.picture?.results ?? [], (element, result) => {
        setSpans(part(element, "dt"), result.label);
        setSpans(part(element, "dd"), result.shown);
        Object.assign(part(element, "dd").dataset, { result: result.name, value: result.value });
    });
    for (const group of document.querySelectorAll("details"))
        group.hidden = !group.querySelector(":scope > :not(summary) > :not([hidden])");
}

for (const type of ["pointerup", "pointercancel", "blur"])
    addEventListener(type, () => {
        if (heldSlider) send("holdSlider", "", 0);
        heldSlider = null;
    });
