"use strict";
// Times the frames of the pinball table's recorded game in a published page. See docs/performance.md.
const assert = require("node:assert/strict");
const fs = require("node:fs");

const {Visitor, Phase, screens, source, examplePath} = require("./visitor");

/** Runs in the page. Reading a pixel makes the browser rasterise all that it has put off. */
async function runFrames({stage, painter: {context, canvas}}, inputs, first, count) {
    const controls = ["left", "right", "launch", "nudgeLeft", "nudgeRight", "action"];
    const copy = !inputs && await createImageBitmap(canvas);
    const times = [];
    for (let frame = first; frame < first + count; ++frame) {
        const start = performance.now();
        if (copy) {
            context.drawImage(copy, 0, 0);
        } else {
            inputs.filter(input => Math.round(60 * input.time) === frame)
                .forEach(input => stage.setKey(controls.indexOf(input.control), input.down));
            window.nextFrame();
        }
        context.getImageData(0, 0, 1, 1);
        times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b);
}

async function measure(visitor, inputs, first, count) {
    const cpuSeconds = async () =>
        (await visitor.tab.send("Performance.getMetrics")).metrics.find(each => each.name === "ThreadTime").value;
    const before = await cpuSeconds();
    const times = await visitor.ask(runFrames, inputs, first, count);
    const cpu = 1000 * (await cpuSeconds() - before) / count;
    const share = part => times[Math.floor(part * count)].toFixed(1);
    return `median ${share(0.5)}, 95% under ${share(0.95)}, mean CPU time ${cpu.toFixed(2)}`;
}

async function main() {
    const visitor = await Visitor.arrive();
    try {
        const page = visitor.publish(examplePath("pinball"));
        const {inputs} = JSON.parse(fs.readFileSync(`${source}/tests/fixtures/games/pinball.carom`, "utf8"));
        await visitor.tab.send("Performance.enable");
        console.log("page/pinball, in ms a frame, rasterised without a GPU (target: under 4)");
        for (const [name, screen] of Object.entries(screens)) {
            await visitor.open(page, screen);
            await visitor.press("Enter");
            await measure(visitor, inputs, 0, 120);
            console.log(`  ${name}, ${screen.width}x${screen.height} at ${screen.deviceScaleFactor}x`);
            console.log(`    the game:                     ${await measure(visitor, inputs, 120, 600)}`);
            const {phase, score} = await visitor.progress();
            assert.ok(phase === Phase.playing && score > 0);
            console.log(`    one picture over the canvas:  ${await measure(visitor, null, 0, 120)}`);
        }
    } finally {
        await visitor.leave();
    }
}

main();
