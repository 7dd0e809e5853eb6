"use strict";
// Drives Chromium through the DevTools protocol, over a pipe.
const {spawn} = require("node:child_process");
const {EventEmitter, once} = require("node:events");
const path = require("node:path");

/** A tab, or the browser itself. It emits the protocol's events. */
class Session extends EventEmitter {
    constructor(browser, id) {
        super();
        this.browser = browser;
        this.id = id;
    }

    send(method, params = {}) {
        return this.browser.request({method, params, sessionId: this.id});
    }
}

class Chromium {
    constructor(folder) {
        const flags = [
            "--headless", "--remote-debugging-pipe", `--user-data-dir=${path.join(folder, "profile")}`,
            "--disable-gpu", "--mute-audio", "--no-first-run", "--disable-extensions", "--disable-dev-shm-usage",
            // The browser's own traffic is of no use here.
            "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            // So that a tab's session hears all that its frames do.
            "--disable-features=IsolateSandboxedIframes,SpareRendererForSitePerProcess",
            "--disable-site-isolation-trials", "--no-startup-window",
        ];
        // Its sandbox refuses to run as root.
        const unboxed = process.getuid() === 0 ? ["--no-sandbox"] : [];
        this.process = spawn(process.env.CHROMIUM || "chromium", [...flags, ...unboxed], {
            stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
            env: {...process.env, HOME: folder, XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder, LANGUAGE: "en"},
        });
        this.exited = once(this.process, "close");
        this.lastId = 0;
        this.waiting = new Map();
        this.root = new Session(this);
        this.sessions = new Map([[undefined, this.root]]);
        this.process.on("close", () => this.waiting.forEach(answer => answer({error: {message: "Chromium ended"}})));

        let unread = "";
        this.process.stdio[4].setEncoding("utf8").on("data", text => {
            const messages = (unread + text).split("\0");
            unread = messages.pop();
            messages.forEach(message => this.receive(JSON.parse(message)));
        });
    }

    receive(message) {
        if (message.id) {
            this.waiting.get(message.id)(message);
            this.waiting.delete(message.id);
        } else if (this.sessions.has(message.sessionId)) {
            this.sessions.get(message.sessionId).emit(message.method, message.params);
        }
    }

    async request(message) {
        const id = ++this.lastId;
        this.process.stdio[3].write(`${JSON.stringify({id, ...message})}\0`);
        const {result, error} = await new Promise(resolve => this.waiting.set(id, resolve));
        if (error) {
            throw new Error(`${message.method}: ${error.message}`);
        }
        return result;
    }

    async newTab() {
        const {targetId} = await this.root.send("Target.createTarget", {url: "about:blank"});
        const {sessionId} = await this.root.send("Target.attachToTarget", {targetId, flatten: true});
        const tab = Object.assign(new Session(this, sessionId), {targetId});
        this.sessions.set(sessionId, tab);
        return tab;
    }

    async close() {
        this.root.send("Browser.close").catch(() => {});
        await this.exited;
    }
}

module.exports = {Chromium};
