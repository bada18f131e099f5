// What passes between the page, its worker and the module. report.c writes the reports.

/** A text and its face: 1 mathematics, 2 italic, 4 subscript, 8 superscript, 16 bold. */
type Span = [string, number];
/** Left, top, width and height, in CSS pixels of the picture. */
type Box = [number, number, number, number];
/** A name from the tables in module.c, commands.c and pointer.c, and what it needs of a text, x, y and an amount. */
type Command = [name: string, text: string, x: number, y: number, amount: number];

interface Catalogue {
    texts: Record<string, string[]>;
    /** Which form each count below 200 takes. Larger counts go by their last two digits. */
    forms: number[];
}

interface LectureReport {
    texts: Record<string, string>;
    titles: string[];
    speeds: number[];
}

interface Parameter {
    name: string;
    label: Span[];
    symbol: Span[];
    spoken: string;
    help: string;
    /** -1 for the scene's own sliders. */
    group: number;
    choices: [name: string, label: string][];
}

interface Lab {
    name: string;
    canRunLive: boolean;
    groups: Span[][];
    parameters: Parameter[];
}

interface SceneReport {
    index: number;
    title: Span[];
    caption: Span[];
    lab?: Lab;
}

interface Value {
    hidden: boolean;
    reason: Span[];
    text: string;
    unit: Span[];
    min: number;
    max: number;
    share: number;
    marks: [share: number, label: string][];
}

interface Switch {
    row: number;
    title: Span[];
    on: boolean;
    reason: Span[];
}

interface Area {
    name: string;
    title: string;
    description: string;
    takesDrags: boolean;
    /** A drag turns the camera. */
    turns: boolean;
    box: Box;
    handles: Box[];
}

interface Result {
    name: string;
    value: string;
    label: Span[];
    shown: Span[];
}

interface PictureReport {
    enlarged: boolean;
    headline: Span[];
    detail: Span[];
    results: Result[];
    areas: Area[];
    events: number[];
}

interface StateReport {
    values: Value[];
    plots: Switch[];
    overlays: Switch[];
    pins: Span[][];
    predicting: boolean;
    live: boolean;
    sketched: boolean;
    chosenSpeed: number;
    speed: string;
    picture?: PictureReport;
}

interface FrameReport {
    scene?: SceneReport;
    state?: StateReport;
    drawn: boolean;
    again: boolean;
    busy: boolean;
    playing: boolean;
    time: number;
    clock: Span[];
    cursor: string;
    notice: Span[];
}

/** The first message to the worker. */
interface Start {
    module: string;
    lecture: string;
    catalogue: Catalogue;
    decimalMark: string;
    mayAnimate: boolean;
    textFont: string;
    mathFont: string;
}

/** Each later one. The next is sent once it has been answered, so a slow scene never piles up work. */
interface FrameRequest {
    commands: Command[];
    seconds: number;
    save: "png" | "csv" | null;
}

interface Answer {
    lecture?: LectureReport;
    frame: FrameReport;
    image?: ImageBitmap;
    address?: string;
    file?: Blob;
}

interface Module {
    memory: WebAssembly.Memory;
    _initialize(): void;
    allocate(size: number): number;
    release(place: number): void;
    start(lecture: number, decimalMark: number, mayAnimate: boolean): number;
    command(name: number, text: number, x: number, y: number, amount: number): void;
    frame(seconds: number): number;
    address(): number;
    drawFigure(): boolean;
    table(): number;
}
