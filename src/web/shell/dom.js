// Small helpers for the document. Texts only ever become text nodes.
"use strict";

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A copy of a template's element.
 * @param {string} id
 */
function fromTemplate(id) {
    return /** @type {HTMLElement} */ (
        /** @type {HTMLTemplateElement} */ (byId(id)).content.children[0].cloneNode(true)
    );
}

/**
 * @param {HTMLElement} parent
 * @param {string} selector
 */
function part(parent, selector) {
    return /** @type {HTMLInputElement} */ (parent.querySelector(selector));
}

/** @type {WeakMap<HTMLElement, string>} */
const shownData = new WeakMap();

/**
 * Whether an element is to show other data than it last did.
 * @param {HTMLElement} element
 * @param {unknown} data
 */
function isNew(element, data) {
    const text = JSON.stringify(data);
    return shownData.get(element) !== text && Boolean(shownData.set(element, text));
}

/**
 * @param {HTMLElement} element
 * @param {Span[]} spans
 */
function setSpans(element, spans) {
    if (!isNew(element, spans)) return;
    element.replaceChildren(
        ...spans.map(([text, face]) => {
            const span = document.createElement(face & 4 ? "sub" : face & 8 ? "sup" : "span");
            span.className = `${face & 1 ? "math" : ""} ${face & 2 ? "italic" : ""}`;
            span.textContent = text;
            return span;
        }),
    );
}

/** @param {Span[]} spans */
function plain(spans) {
    return spans.map(([text]) => text).join("");
}

/**
 * Gives a list an element for each item, and keeps those that it has, along with their focus.
 * @template Item
 * @param {HTMLElement} list
 * @param {string} template
 * @param {Item[]} items
 * @param {(element: HTMLElement, item: Item, index: number) => void} show
 */
function showList(list, template, items, show) {
    while (list.children.length > items.length) list.lastElementChild?.remove();
    while (list.children.length < items.length) list.append(fromTemplate(template));
    items.forEach((item, index) => show(/** @type {HTMLElement} */ (list.children[index]), item, index));
}

/**
 * @param {HTMLElement} ruler
 * @param {[share: number, label: string][]} marks
 */
function showMarks(ruler, marks) {
    if (!isNew(ruler, marks)) return;
    const within = marks.filter(([share]) => share >= 0 && share <= 1);
    showList(ruler, "mark", within, (mark, [share, label]) => {
        mark.style.left = `${100 * share}%`;
        mark.textContent = label;
    });
}

/**
 * @param {HTMLInputElement} slider
 * @param {number} share
 */
function showShare(slider, share) {
    slider.valueAsNumber = Number(slider.min) + share * (Number(slider.max) - Number(slider.min));
    slider.style.setProperty("--share", String(share));
}

/** @param {HTMLInputElement} slider */
function shareOf(slider) {
    return (slider.valueAsNumber - Number(slider.min)) / (Number(slider.max) - Number(slider.min));
}

/**
 * @param {HTMLElement} element
 * @param {string} label
 */
function setLabel(element, label) {
    if (element.title === label) return;
    element.title = label;
    element.setAttribute("aria-label", label);
}
