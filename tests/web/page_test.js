"use strict";
// What publishing takes in, and what the page does around the stage.
const assert = require("node:assert/strict");
const {execFileSync} = require("node:child_process");
const {once} = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const {after, before, describe, it} = require("node:test");
const zlib = require("node:zlib");

const {Visitor, Phase, screens, examplePath} = require("./visitor");

let visitor;

const box = (left, top, right, bottom) =>
    ({points: [[left, top], [right, top], [right, bottom], [left, bottom]], closed: true});

/** A ball hits a wall that scores after half a second, and C wins. */
function level(members = {}, wallLook = {}) {
    return {
        world: {gravity: [0, 0]},
        walls: [{id: 1, ...box(0, 0, 400, 300), score: 7, look: wallLook}],
        balls: [{id: 2, position: [340, 280], velocity: [100, 0], radius: 10, puttSpeed: 0}],
        rules: [{id: 3, when: "press", of: "action", do: [{action: "win"}]}],
        ...members,
    };
}

const picture = (id, left, name) => ({id, ...box(left, 50, left + 100, 150), look: {picture: name}});

/** One colour, with a note of the kind that drawing programs leave. */
function drawing(color, note = "") {
    return `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><!-- ${note} -->
        <rect width="8" height="8" fill="${color}"/></svg>`;
}

function chunk(name, bytes) {
    const length = Buffer.alloc(4);
    length.writeUInt32LE(bytes.length);
    return Buffer.concat([Buffer.from(name), length, bytes, Buffer.alloc(bytes.length % 2)]);
}

/** A quarter of a second, of 8,000 one-byte samples a second. */
function wave(note = "") {
    const format = chunk("fmt ", Buffer.from("01000100401f0000401f000001000800", "hex"));
    const samples = chunk("data", Buffer.alloc(2000, 200));
    return chunk("RIFF", Buffer.concat([Buffer.from("WAVE"), chunk("bext", Buffer.from(note)), format, samples]));
}

/** All that a page holds but the module, unpacked. */
function contentsOf(page) {
    const html = fs.readFileSync(page, "utf8");
    const json = zlib.inflateSync(Buffer.from(html.match(/id="game"[^>]*>([^<]*)/)[1], "base64")).toString();
    const game = JSON.parse(json);
    const media = [...game.pictures, ...game.sounds].map(text => Buffer.from(text.split(",").pop(), "base64"));
    return {game, text: [html, json, ...media].join()};
}

async function win() {
    await visitor.press("Enter");
    await visitor.wait(1);
    await visitor.press("c");
    await visitor.wait(1);
    assert.equal(await visitor.phase(), Phase.ended);
}

/** Notes the length of each sound that starts from now on. */
function listen() {
    return visitor.ask(() => {
        const {start} = AudioBufferSourceNode.prototype;
        window.heard = [];
        AudioBufferSourceNode.prototype.start = function() {
            window.heard.push(this.buffer.duration);
            start.call(this);
        };
    });
}

const heard = () => visitor.ask(() => window.heard.splice(0));

describe("a published game", () => {
    let plain;
    before(async () => {
        visitor = await Visitor.arrive();
        plain = visitor.publish(visitor.writeScene("plain.carom", level()));
    });
    after(() => visitor.leave());

    it("holds its levels and media once, and nothing of the designer's folders", async () => {
        const secret = "secret-folder";
        const files = [
            visitor.writeScene("game/one.carom", level({
                game: {next: "more/two.carom"},
                background: {image: `../${secret}/traced.png`},
                art: [picture(4, 50, "art/a.svg"), picture(5, 250, visitor.path(`${secret}/a.svg`))],
            }, {sound: `../${secret}/hit.wav`})),
            visitor.writeScene("game/more/two.carom", level({
                game: {next: visitor.path("game/one.carom")},
                art: [picture(4, 50, `../../${secret}/a.svg`), picture(5, 250, "../art/a.svg")],
            })),
            visitor.write("game/art/a.svg", drawing("#ff0000", secret)),
            visitor.write(`${secret}/a.svg`, drawing("#0000ff")),
            visitor.write(`${secret}/hit.wav`, wave(secret)),
        ];
        assert.deepEqual(visitor.cli("convert", "game/one.carom", "game.html").split("\n"), [...files, ""]);
        const {game, text} = contentsOf(visitor.path("game.html"));
        assert.deepEqual([game.levels, game.pictures, game.sounds].map(list => list.length), [2, 2, 1]);
        assert.ok(![secret, "carom-web-", "traced"].some(word => text.includes(word)));

        await visitor.open(visitor.path("game.html"));
        await listen();
        const [red, blue] = [[255, 0, 0], [0, 0, 255]];
        for (const colors of [[red, blue], [blue, red], [red, blue]]) {
            await visitor.press("Enter");
            await visitor.frames(1);
            const middles = [await visitor.pixelOf([100, 100]), await visitor.pixelOf([300, 100])];
            assert.deepEqual(await visitor.colorsAt(middles), colors);
            await win();
            assert.equal((await heard()).includes(0.25), colors[0] === red);
            await visitor.click("Next level");
        }
        await win();
        const recording = JSON.parse(fs.readFileSync(await visitor.saveRecording()));
        assert.deepEqual(recording.art.map(art => art.look.picture), ["a.svg", "../art/a.svg"]);
        await visitor.checkQuiet();
    });

    it("is refused for a file that is missing or is something else, and the old page stays", () => {
        visitor.write("notes.txt", "not for players");
        visitor.write("notes.png", "not for players");
        visitor.write("empty.wav", chunk("RIFF", Buffer.from("WAVE")));
        visitor.write("other.json", '{"password": 1}');
        execFileSync("mkfifo", [visitor.path("pipe.png")]);
        visitor.writeScene("later.carom", level({}, {sound: "lost.wav"}));
        for (const [scene, cause] of [
            [level({}, {picture: "lost.png"}), /bad\.carom: the picture \S+lost\.png is missing/],
            [level({game: {next: "later.carom"}}), /later\.carom: the sound \S+lost\.wav is missing/],
            [level({game: {next: "lost.carom"}}), /the next level, \S+lost\.carom, is missing/],
            [level({}, {picture: "notes.png"}), /notes\.png is not a picture/],
            [level({}, {sound: "notes.txt"}), /notes\.txt is not a sound/],
            [level({}, {sound: "empty.wav"}), /empty\.wav is damaged/],
            [level({}, {picture: "pipe.png"}), /pipe\.png is not an ordinary file/],
            [level({game: {next: "other.json"}}), /other\.json: /],
        ]) {
            const page = visitor.write("kept.html", "as it was");
            assert.throws(() => visitor.cli("convert", visitor.writeScene("bad.carom", scene), page),
                {status: 2, stderr: cause, stdout: ""});
            assert.equal(fs.readFileSync(page, "utf8"), "as it was");
        }
    });

    it("keeps any text as text", async () => {
        const title = '</title></script><script>window.ran=1</script><!-- %8 $& &amp; "한글"';
        const help = "<img src=x onerror=window.ran=1>\u2028\u2029--> </SCRIPT \\u0041";
        const name = "<b>&'.svg";
        visitor.write(name, drawing("#00ff00").replace("<rect", "<script>parent.ran=1</script><rect"));
        const scene = level({game: {title, help}, art: [{...picture(4, 50, name), name: title}]}, {text: title});
        await visitor.open(visitor.publish(visitor.writeScene("hostile.carom", scene)));
        const elements = () => Array.from(document.querySelectorAll("*"), element => element.tagName);
        const made = await visitor.ask(elements);
        assert.deepEqual(await visitor.ask(() => [document.title, "ran" in window]), [title, false]);
        assert.ok((await visitor.read("summary")).startsWith(`${title}\n${help}`));
        await visitor.checkQuiet();
        await visitor.open(plain);
        assert.deepEqual(made, await visitor.ask(elements));
    });

    it("reads numbers to the same doubles as the desktop", async () => {
        // Halfway between two doubles, a hair beyond that, and the smallest there are.
        const numbers = ["1.00000000000000011102230246251565404236316680908203125",
            "1.00000000000000011102230246251565404236316680908203126", "2.2250738585072011e-308", "4.9e-324",
            "0.1", "123456.78901234567", "-7.3177701707893310e-5", "5E+2"];
        const balls = numbers.map((number, i) => `{"id": ${i + 1}, "position": [${number}, ${100 * i}]}`);
        await visitor.open(plain);
        const text = await visitor.ask(({stage}, scene) => {
            stage.play(scene);
            return stage.recording();
        }, `{"format": "carom", "version": 2, "balls": [${balls}]}`);
        assert.deepEqual(JSON.parse(text).balls.map(ball => ball.position[0]), numbers.map(Number));
    });

    it("saves a game with two fingers and both buttons, which replays to its score", async () => {
        await visitor.open(visitor.publish(examplePath("pinball")), screens.phone);
        await visitor.click("Play", "touch");
        await visitor.tap("touch", await visitor.button("Launch"), 1);
        const [left, right] = [{x: 80, y: 400, id: 1}, {x: 310, y: 400, id: 2}];
        for (const step of [
            () => visitor.touch("touchStart", [left]), () => visitor.touch("touchStart", [left, right]),
            () => visitor.touch("touchEnd", [left]), () => visitor.touch("touchEnd", []),
            () => visitor.mouse("mousePressed", left), () => visitor.mouse("mousePressed", left, "right", 3),
            () => visitor.mouse("mouseReleased", left, "left", 2), () => visitor.mouse("mouseReleased", left, "right"),
        ]) {
            await step();
            await visitor.wait(1);
        }
        await visitor.click("Pause", "touch");
        const {time, score} = await visitor.progress();
        const file = await visitor.saveRecording();
        assert.equal(file, visitor.path("downloads/pinball-recording.carom"));
        const both = ["left true", "right true", "left false", "right false"];
        assert.deepEqual(JSON.parse(fs.readFileSync(file)).inputs.map(({control, down}) => `${control} ${down}`),
            ["launch true", "launch false", ...both, ...both]);
        assert.ok(score > 0);
        assert.equal(JSON.parse(visitor.cli("run", file, "--seconds", String(time), "--summary")).score, score);
        await visitor.checkQuiet();
    });

    it("runs by the browser's frames, and pauses when it is hidden", async () => {
        await visitor.open(plain);
        await visitor.press("Enter");
        await visitor.frames(6);
        assert.ok(Math.abs((await visitor.progress()).time - 0.1) < 1e-3);
        // Only the hiding is left to pause it.
        await visitor.ask(() => {
            addEventListener("blur", event => event.stopImmediatePropagation(), {capture: true});
            window.hiding = new Promise(resolve => document.addEventListener("visibilitychange", resolve));
        });
        const other = await visitor.browser.newTab();
        await other.send("Page.bringToFront");
        await visitor.ask(() => window.hiding.then(() => {}));
        await visitor.browser.root.send("Target.closeTarget", {targetId: other.targetId});
        await visitor.tab.send("Page.bringToFront");
        await visitor.frames(2);
        const {phase, time} = await visitor.progress();
        assert.ok(phase === Phase.paused && time < 0.101);
    });

    it("paints what has changed to the same picture as painting all", async () => {
        for (const name of ["pinball", "breakout"]) {
            await visitor.open(visitor.publish(examplePath(name)), {...screens.phone, deviceScaleFactor: 1.5});
            await visitor.press("Enter");
            await visitor.press("ArrowDown", 1);
            await visitor.key("ArrowRight", true);
            for (let look = 0; look < 20; ++look) {
                await visitor.wait(0.1);
                await visitor.frames(2);
            }
            const wrongPixels = await visitor.ask(player => {
                const {context, canvas} = player.painter;
                const pixels = () => context.getImageData(0, 0, canvas.width, canvas.height).data;
                player.paint();
                const patched = pixels();
                player.painter.shown = null;
                player.paint();
                // A clip changes the smoothing of an edge a little.
                return pixels().filter((value, i) => Math.abs(value - patched[i]) > 64).length;
            });
            assert.equal(wrongPixels, 0, name);
        }
    });

    it("is sharp at any pixel ratio", async () => {
        const stripe = {id: 4, ...box(100, 50, 200, 250), look: {fill: "#ffffff", outline: "none", glow: "none"}};
        const ground = {id: 5, ...box(200, 50, 300, 250), look: {fill: "#000000", outline: "none", glow: "none"}};
        await visitor.open(visitor.publish(visitor.writeScene("edge.carom", level({art: [stripe, ground]}))));
        await visitor.press("Enter");
        for (const ratio of [1, 1.5, 3]) {
            await visitor.tab.send("Emulation.setDeviceMetricsOverride",
                {width: 500, height: 400, deviceScaleFactor: ratio, mobile: false});
            await visitor.frames(3);
            assert.equal(await visitor.ask(player => player.canvas.width), 500 * ratio);
            const {x, y} = await visitor.pixelOf([200, 150]);
            const [lit, dark] = await visitor.colorsAt([{x: x - 1.01 / ratio, y}, {x: x + 1.01 / ratio, y}]);
            assert.deepEqual([lit, dark], [[255, 255, 255], [0, 0, 0]]);
        }
    });

    it("sounds until it is muted, and keeps that and the best score", async () => {
        await visitor.open(plain);
        await listen();
        await win();
        assert.ok((await heard()).some(seconds => seconds > 0.01));
        await visitor.press("m");
        await visitor.open(plain);
        await listen();
        await win();
        await visitor.frames(1);
        assert.deepEqual(await heard(), []);
        assert.match(await visitor.read("summary"), /Best 7/);
        await visitor.click("Sound on");
        await visitor.checkQuiet();
    });

    it("leaves out the effects where motion is to be reduced", async () => {
        const sizes = [];
        for (const value of ["reduce", "no-preference"]) {
            await visitor.tab.send("Emulation.setEmulatedMedia", {features: [{name: "prefers-reduced-motion", value}]});
            await visitor.open(plain);
            await visitor.press("Enter");
            await visitor.wait(0.6);
            sizes.push(await visitor.ask(({stage}) => stage.draw([])[1]));
        }
        assert.ok(sizes[0] < sizes[1], `${sizes} sprites`);
    });

    it("speaks Korean to a browser that does", async () => {
        await visitor.tab.send("Emulation.setUserAgentOverride", {userAgent: "test", acceptLanguage: "ko-KR"});
        await visitor.open(plain);
        await visitor.tab.send("Emulation.setUserAgentOverride", {userAgent: ""});
        assert.match(await visitor.read("summary"), /^[가-힣]/);
    });

    it("fills the screen", async () => {
        await visitor.open(plain);
        await visitor.ask(() => {
            const root = document.documentElement;
            root.requestFullscreen = () => window.filling = Element.prototype.requestFullscreen.call(root);
        });
        await visitor.click("Full screen");
        assert.ok(await visitor.ask(() => window.filling.then(() => document.fullscreenElement !== null)));
        await visitor.ask(() => document.exitFullscreen());
        await visitor.checkQuiet();
    });

    it("says why, when the core stops", async () => {
        await visitor.open(plain);
        await visitor.ask(player => player.act(() => player.stage.play("<b>")));
        assert.match(await visitor.read("notice"), /^The game has stopped: line 1/);
        await visitor.press("Enter");
        await visitor.frames(2);
        assert.deepEqual(visitor.complaints, []);
    });

    it("plays in a sandboxed frame, pauses without the keyboard, and may not use the network", async () => {
        const frame = '<iframe sandbox="allow-scripts" src="/game" style="position: fixed; inset: 0; border: 0"';
        const pages = {
            "/": `<link rel="icon" href="data:,">${frame} width="640" height="480"></iframe>`,
            "/game": fs.readFileSync(plain),
        };
        const served = [];
        const server = http.createServer(({url}, response) => {
            served.push(url);
            response.setHeader("Content-Type", "text/html").end(pages[url]);
        });
        await once(server.listen(0, "127.0.0.1").unref(), "listening");
        const site = `http://127.0.0.1:${server.address().port}/`;
        let contextId;
        visitor.tab.on("Runtime.executionContextCreated", ({context}) => contextId = context.id);
        await visitor.go(site);
        visitor.contextId = contextId;
        await visitor.frames(1);
        await visitor.click("Play");
        await visitor.press("m");
        await visitor.tap("mouse", {x: 1000, y: 600});
        assert.equal(await visitor.phase(), Phase.paused);
        await visitor.click("Resume");
        await win();
        assert.equal((await visitor.progress()).score, 7);
        await visitor.checkQuiet([site, `${site}game`]);

        const fetches = (player, url) => fetch(url, {mode: "no-cors"}).then(() => true, () => false);
        assert.equal(await visitor.ask(fetches, `${site}leak`), false);
        assert.deepEqual(served, ["/", "/game"]);
        server.close();
    });
});
