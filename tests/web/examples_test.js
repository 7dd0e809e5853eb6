"use strict";
// Each example, published, and played by keys, mouse and touch on a phone and on a desktop.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const {after, before, describe, it} = require("node:test");

const {Visitor, Phase, screens, source, examplePath} = require("./visitor");

let visitor;

const readJson = file => JSON.parse(fs.readFileSync(file, "utf8"));
const pressed = (inputs, control) => inputs.filter(input => input.control === control).map(input => input.down);

function at(across, down) {
    return {x: across * visitor.screen.width, y: down * visitor.screen.height};
}

async function putt(device, level) {
    if (device === "keys") {
        await visitor.press("ArrowDown", 0.5);
    } else {
        const ball = await visitor.pixelOf(level.balls[0].position);
        const [x, y] = level.balls[0].position;
        await visitor.drag(device, ball, await visitor.pixelOf([x - 90, y]));
    }
    await visitor.wait(0.5);
    return ({inputs}, {counters}) => {
        assert.deepEqual(inputs.map(input => input.ball), [level.balls[0].id]);
        const [vx, vy] = inputs[0].velocity;
        assert.ok(device === "keys" || vx > 20 * Math.abs(vy), "away from the drag");
        assert.equal(counters.putts, 1);
    };
}

/** Each plays a little, and returns a check of the recording and of what carom-cli makes of it. */
const games = {
    async pinball(device) {
        if (device === "keys") {
            await visitor.press("ArrowDown", 1);
            await visitor.press("ArrowLeft", 0.2);
            await visitor.press("ArrowRight", 0.2);
        } else {
            await visitor.tap(device, await visitor.button("Launch"), 1);
            await visitor.tap(device, at(0.3, 0.5), 0.2);
            await visitor.tap(device, at(0.7, 0.5), 0.2);
        }
        await visitor.wait(4);
        return ({inputs}, {score}) => {
            ["launch", "left", "right"].forEach(control => assert.deepEqual(pressed(inputs, control), [true, false]));
            assert.ok(score > 0);
        };
    },
    async breakout(device) {
        if (device === "keys") {
            await visitor.press("ArrowRight", 0.3);
            await visitor.press("ArrowDown", 0.1);
        } else {
            await visitor.drag(device, at(0.5, 0.6), at(0.6, 0.6), 0.5);
        }
        await visitor.wait(3);
        return ({inputs}, {score}) => {
            assert.deepEqual(pressed(inputs, "right").slice(0, 2), [true, false]);
            assert.ok(score > 0);
        };
    },
    async pachinko(device, level) {
        const [{position: [x, y], id}] = level.launchers;
        if (device === "keys") {
            await visitor.press("ArrowRight", 0.3);
            await visitor.press("ArrowDown", 0.1);
        } else {
            await visitor.tap(device, await visitor.pixelOf([x + 100, y + 100]), 0.1);
        }
        await visitor.wait(2);
        return ({inputs}, {balls}) => {
            const {angle} = inputs.filter(input => input.launcher === id).pop();
            assert.ok(device === "keys" ? angle !== 90 : Math.abs(angle - 45) < 1, `aimed at ${angle}`);
            assert.equal(balls.length, 1);
        };
    },
    minigolf: putt,
    pool: putt,
};

/** The others need no player, but are started and paused by one. */
async function watch() {
    await visitor.wait(0.5);
    return () => {};
}

async function play(name, device) {
    await visitor.ask(player => player.stage.play(player.game.levels[0].text));
    await (device === "keys" ? visitor.press("Enter") : visitor.click("Play", device));
    assert.equal(await visitor.phase(), Phase.playing);
    const check = await (games[name] || watch)(device, readJson(examplePath(name)));
    await (device === "keys" ? visitor.press("p") : visitor.click("Pause", device));
    const {phase, time, score} = await visitor.progress();
    assert.equal(phase, Phase.paused);
    assert.ok(time > 0.4);

    if (games[name]) {
        const recording = visitor.write("recording.carom", await visitor.ask(player => player.stage.recording()));
        const summary = JSON.parse(visitor.cli("run", recording, "--seconds", String(time), "--summary"));
        assert.equal(summary.score, score);
        check(readJson(recording), summary);
    }
}

/** As tests/core/sim/game_hash.h, by the page's own module. */
function gameHash({core}, text, seconds) {
    let hash = 0xcbf29ce484222325n;
    const add = (address, size) => new Uint8Array(core.memory.buffer, address, size).forEach(byte => {
        hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    });
    const game = core.withLevel(text, level => core.c.carom_game_replay(level, core.scratch) || core.word);
    const [ballSize, mostBalls] = [56, 1000];
    core.withRoom(ballSize * mostBalls, balls => {
        for (let quarter = 0, outcome = 0; quarter <= 4 * seconds && outcome === 0; ++quarter) {
            core.c.carom_game_advance_to(game, quarter / 4);
            core.c.carom_game_state(game, core.scratch);
            add(core.scratch + 8, 8);
            outcome = core.results.getInt32(52, true);
            core.c.carom_game_balls(game, balls, mostBalls, core.scratch);
            for (let i = 0; i < core.word; ++i) {
                add(balls + ballSize * i + 8, 32);
            }
        }
    });
    core.c.carom_game_free(game);
    return hash.toString(16);
}

describe("the published examples", () => {
    before(async () => {
        visitor = await Visitor.arrive();
    });
    after(() => visitor.leave());

    const names = fs.readdirSync(path.dirname(examplePath(""))).map(file => path.basename(file, ".carom"));
    for (const name of names.filter(each => !/-\d+$/.test(each))) {
        it(name, async () => {
            const page = visitor.publish(examplePath(name));
            assert.ok(fs.statSync(page).size < 1e6);
            for (const screen of Object.values(screens)) {
                await visitor.open(page, screen);
                for (const device of ["keys", "mouse", "touch"]) {
                    await play(name, device).catch(error => {
                        throw new Error(`by ${device}, ${screen.width} wide`, {cause: error});
                    });
                }
                await visitor.frames(1);
                assert.match(await visitor.read("summary"), /^Paused/);
                await visitor.checkQuiet();
            }
        });
    }

    it("end their recorded games with the desktop's bits", async () => {
        await visitor.open(visitor.publish(examplePath("box")));
        const fixtures = path.join(source, "tests/fixtures");
        const pinned = Array.from(fs.readFileSync(`${fixtures}/games/hashes.txt`, "utf8").matchAll(/^(\w+) (.+)$/gm));
        assert.ok(pinned.length > 20);
        for (const [, hash, name] of pinned) {
            const scene = readJson(name.startsWith("plain ") ? `${fixtures}/scenes/${name.slice(6)}.carom`
                : examplePath(name));
            if (!name.startsWith("plain ")) {
                scene.inputs = readJson(`${fixtures}/games/${name}.carom`).inputs;
            }
            const seconds = name === "galton" ? 10 : scene.rules ? 600 : 20;
            assert.equal(await visitor.ask(gameHash, JSON.stringify(scene), seconds), hash, name);
        }
    });
});
