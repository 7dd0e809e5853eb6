"use strict";
const assert = require("node:assert/strict");
const {execFileSync} = require("node:child_process");
const {once} = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const {pathToFileURL} = require("node:url");

const {Chromium} = require("./chromium");

const source = path.resolve(__dirname, "../..");
const screens = {
    phone: {width: 390, height: 844, deviceScaleFactor: 3, mobile: true},
    desktop: {width: 1366, height: 768, deviceScaleFactor: 1, mobile: false},
};
const Phase = {title: 0, playing: 1, paused: 2, ended: 3};

function examplePath(name) {
    return path.join(source, "resources/examples", `${name}.carom`);
}

/** Runs in each page before its own script. Frames then come only when a test asks for them. */
function stopTheClock() {
    let waiting = [];
    let now = 0;
    window.requestAnimationFrame = callback => waiting.push(callback);
    window.nextFrame = () => {
        now += 1000 / 60;
        const due = waiting;
        waiting = [];
        due.forEach(callback => callback(now));
    };
}

/** Someone who publishes games with carom-cli and plays them in a browser, by real input events. */
class Visitor {
    static async arrive() {
        const visitor = new Visitor();
        const tab = visitor.tab = await visitor.browser.newTab();
        const complain = text => visitor.complaints.push(text);
        tab.on("Runtime.consoleAPICalled", ({args}) => complain(args.map(each => each.value).join(" ")));
        tab.on("Runtime.exceptionThrown", ({exceptionDetails}) => complain(JSON.stringify(exceptionDetails)));
        tab.on("Log.entryAdded", ({entry}) => entry.level === "verbose" || complain(entry.text));
        tab.on("Network.requestWillBeSent", ({request}) => visitor.requests.push(request.url));
        await Promise.all(["Page", "Runtime", "Log", "Network"].map(domain => tab.send(`${domain}.enable`)));
        await tab.send("Page.addScriptToEvaluateOnNewDocument", {source: `(${stopTheClock})()`});
        await visitor.browser.root.send("Browser.setDownloadBehavior",
            {behavior: "allow", downloadPath: visitor.path("downloads"), eventsEnabled: true});
        return visitor;
    }

    constructor() {
        this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "carom-web-"));
        this.browser = new Chromium(this.folder);
        this.complaints = [];
        this.requests = [];
        /** Of the frame that holds the game, where that is not the tab's own. */
        this.contextId = undefined;
    }

    async leave() {
        await this.browser.close();
        fs.rmSync(this.folder, {recursive: true, maxRetries: 5});
    }

    path(name) {
        return path.resolve(this.folder, name);
    }

    write(name, bytes) {
        fs.mkdirSync(path.dirname(this.path(name)), {recursive: true});
        fs.writeFileSync(this.path(name), bytes);
        return this.path(name);
    }

    writeScene(name, members) {
        return this.write(name, JSON.stringify({format: "carom", version: 2, ...members}));
    }

    cli(...words) {
        return execFileSync(process.env.CAROM_CLI, words, {cwd: this.folder, encoding: "utf8", stdio: "pipe"});
    }

    publish(scene) {
        const page = this.path(`${path.basename(scene, ".carom")}.html`);
        this.cli("convert", scene, page);
        return page;
    }

    async go(url, screen = screens.desktop) {
        this.contextId = undefined;
        this.screen = screen;
        await this.tab.send("Emulation.setDeviceMetricsOverride", screen);
        await this.tab.send("Emulation.setTouchEmulationEnabled", {enabled: screen.mobile, maxTouchPoints: 5});
        this.complaints.length = this.requests.length = 0;
        await Promise.all([once(this.tab, "Page.loadEventFired"), this.tab.send("Page.navigate", {url})]);
    }

    async open(page, screen) {
        this.url = pathToFileURL(page).href;
        await this.go(this.url, screen);
        await this.frames(1);
    }

    /** Calls work(player, ...values) in the page. */
    async ask(work, ...values) {
        const expression = `started.then(player => (${work})(player, ...${JSON.stringify(values)}))`;
        const {result, exceptionDetails} = await this.tab.send("Runtime.evaluate",
            {expression, awaitPromise: true, returnByValue: true, contextId: this.contextId});
        assert.equal(exceptionDetails && exceptionDetails.exception.description, undefined);
        return result.value;
    }

    /** Whole frames, by the page's own loop. */
    frames(count) {
        return this.ask((player, left) => {
            while (left-- > 0) {
                window.nextFrame();
            }
        }, count);
    }

    /** Lets time pass without painting. */
    wait(seconds) {
        return this.ask((player, left) => {
            while (left-- > 0) {
                player.act(() => player.stage.advance(1 / 60));
            }
        }, Math.round(60 * seconds));
    }

    progress() {
        return this.ask(player => player.stage.progress());
    }

    async phase() {
        return (await this.progress()).phase;
    }

    /** The text of an element. */
    read(id) {
        return this.ask((player, name) => document.getElementById(name).textContent, id);
    }

    /** The colour of the canvas at each of these points of the layout. */
    colorsAt(points) {
        return this.ask((player, all) => {
            const copy = new window.OffscreenCanvas(all.length, 1).getContext("2d");
            all.forEach(({x, y}, i) => copy.drawImage(player.canvas,
                Math.floor(x * devicePixelRatio), Math.floor(y * devicePixelRatio), 1, 1, i, 0, 1, 1));
            const {data} = copy.getImageData(0, 0, all.length, 1);
            return all.map((point, i) => Array.from(data.subarray(4 * i, 4 * i + 3)));
        }, points);
    }

    /** The middle of a button. */
    async button(label) {
        const all = await this.ask(({core, stage}) => core.withRoom(40 * 32, address => {
            core.c.carom_stage_targets(stage.handle, address, 32, core.scratch);
            return Array.from({length: core.word}, (_, i) => {
                const [left, top, right, bottom] = new Float64Array(core.memory.buffer, address + 40 * i, 4);
                const [text] = new Uint32Array(core.memory.buffer, address + 40 * i + 32, 1);
                return {label: core.textAt(text), x: (left + right) / 2, y: (top + bottom) / 2};
            });
        }));
        const found = all.find(each => each.label === label);
        assert.ok(found, `there is no button ${label} among ${all.map(each => each.label)}`);
        return {x: found.x, y: found.y};
    }

    /** Where a point of the level is seen. */
    pixelOf(point) {
        return this.ask(({core, stage}, [x, y]) => {
            core.c.carom_stage_placement(stage.handle, core.scratch);
            const [a, b, c, d, e, f] = new Float64Array(core.memory.buffer, core.scratch, 6);
            return {x: a * x + c * y + e, y: b * x + d * y + f};
        }, point);
    }

    key(key, down) {
        const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
        return this.tab.send("Input.dispatchKeyEvent", {type: down ? "keyDown" : "keyUp", key, code});
    }

    async press(key, seconds = 0) {
        await this.key(key, true);
        await this.wait(seconds);
        await this.key(key, false);
    }

    mouse(type, point, button = "left", buttons = type === "mouseReleased" ? 0 : 1) {
        return this.tab.send("Input.dispatchMouseEvent", {type, ...point, button, buttons, clickCount: 1});
    }

    touch(type, touchPoints) {
        return this.tab.send("Input.dispatchTouchEvent", {type, touchPoints});
    }

    /** With the "mouse" or by "touch". It holds at the end for so many seconds. */
    async drag(device, from, to, seconds = 0) {
        const isMouse = device === "mouse";
        await (isMouse ? this.mouse("mousePressed", from) : this.touch("touchStart", [from]));
        if (to !== from) {
            await (isMouse ? this.mouse("mouseMoved", to) : this.touch("touchMove", [to]));
        }
        await this.wait(seconds);
        await (isMouse ? this.mouse("mouseReleased", to) : this.touch("touchEnd", []));
    }

    tap(device, point, seconds = 0) {
        return this.drag(device, point, point, seconds);
    }

    async click(label, device = "mouse") {
        await this.tap(device, await this.button(label));
    }

    /** The file that a click on "Save recording" downloads. */
    async saveRecording() {
        const {root} = this.browser;
        const begun = once(root, "Browser.downloadWillBegin");
        const ended = new Promise(resolve =>
            root.on("Browser.downloadProgress", ({state}) => state === "inProgress" || resolve(state)));
        await this.click("Save recording");
        assert.equal(await ended, "completed");
        return this.path(`downloads/${(await begun)[0].suggestedFilename}`);
    }

    /** The console is clean, the game runs, and the browser has fetched nothing but these. */
    async checkQuiet(urls = [this.url]) {
        assert.equal(await this.read("notice"), "");
        assert.deepEqual(this.complaints, []);
        assert.deepEqual(this.requests.filter(url => !url.startsWith("data:")), urls);
    }
}

module.exports = {Visitor, Phase, screens, source, examplePath};
