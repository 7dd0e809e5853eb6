"use strict";
// Times the frames of the pinball table's recorded game in a published page. See docs/performance.md.
const fs = require("node:fs");

const {Visitor, screens, source, examplePath} = require("./visitor");

/** Runs in the page. Reading a pixel makes the browser rasterise all that it has put off. */
async function timeFrames(player, inputs, count) {
    const {stage, painter: {context, canvas}} = player;
    const rasterise = () => context.getImageData(0, 0, 1, 1);
    const time = async work => {
        const times = [];
        for (let frame = -120; frame < count; ++frame) {
            const start = performance.now();
            work(frame + 120);
            const asked = performance.now();
            rasterise();
            times.push([asked - start, performance.now() - start]);
            await new Promise(resolve => setTimeout(resolve));
        }
        const sorted = part => times.slice(120).map(each => each[part]).sort((a, b) => a - b);
        return {script: sorted(0)[count / 2], whole: sorted(1)[count / 2], slow: sorted(1)[Math.floor(0.95 * count)]};
    };
    const controls = ["left", "right", "launch", "nudgeLeft", "nudgeRight", "action"];
    stage.setKey(7, true);
    const game = await time(frame => {
        while (inputs.length > 0 && inputs[0].time <= frame / 60) {
            const {control, down} = inputs.shift();
            stage.setKey(controls.indexOf(control), down);
        }
        window.nextFrame();
    });
    const {phase} = stage.progress();
    const copy = Object.assign(document.createElement("canvas"), {width: canvas.width, height: canvas.height});
    copy.getContext("2d").drawImage(canvas, 0, 0);
    context.resetTransform();
    return {game, phase, baseline: await time(() => context.drawImage(copy, 0, 0))};
}

async function main() {
    const visitor = await Visitor.arrive();
    try {
        const page = visitor.publish(examplePath("pinball"));
        const {inputs} = JSON.parse(fs.readFileSync(`${source}/tests/fixtures/games/pinball.carom`, "utf8"));
        console.log("page/pinball, in ms a frame, rasterised without a GPU (target: under 4)");
        for (const [name, screen] of Object.entries(screens)) {
            await visitor.open(page, screen);
            const {game, phase, baseline} = await visitor.ask(timeFrames, inputs, 600);
            if (phase !== 1) {
                throw new Error("the game was over before the last frame");
            }
            console.log(`  ${name} ${screen.width}x${screen.height} at ${screen.deviceScaleFactor}x: ` +
                `median ${game.whole.toFixed(1)}, of which script ${game.script.toFixed(1)}; ` +
                `95% under ${game.slow.toFixed(1)}; copying one picture of that size ${baseline.whole.toFixed(1)}`);
        }
    } finally {
        await visitor.leave();
    }
}

main();
