"use strict";
/* global StageKey, PointerPhase, PointerDevice */
/* exported listenForInput */

const stageKeys = new Map([
    ["ArrowLeft", StageKey.left], ["ArrowRight", StageKey.right],
    ["ArrowDown", StageKey.launch], ["ArrowUp", StageKey.launch],
    ["KeyZ", StageKey.nudgeLeft], ["KeyX", StageKey.nudgeRight], ["KeyC", StageKey.action],
    ["KeyR", StageKey.restart], ["Enter", StageKey.confirm], ["NumpadEnter", StageKey.confirm],
    ["KeyP", StageKey.pause], ["Space", StageKey.pause], ["Escape", StageKey.pause],
    ["KeyM", StageKey.mute], ["KeyF", StageKey.fullScreen],
]);

/**
 * A letter goes by what is written on its key, or by its place on a keyboard with other letters.
 * @param {KeyboardEvent} event
 */
function stageKeyOf(event) {
    return stageKeys.get(/^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code);
}

/**
 * Passes the keys, the mouse and the fingers on, and pauses when the page is hidden or loses the keyboard.
 * @param {HTMLCanvasElement} canvas
 * @param {(work: (stage: Stage) => void) => void} act
 */
function listenForInput(canvas, act) {
    /** @type {Map<string, number>} By their places, since two may do the same. */
    const held = new Map();
    addEventListener("keydown", event => {
        const key = stageKeyOf(event);
        if (key === undefined || event.ctrlKey || event.metaKey || event.altKey) {
            return;
        }
        event.preventDefault();
        const isDown = Array.from(held.values()).includes(key);
        if (!event.repeat) {
            held.set(event.code, key);
            if (!isDown) {
                act(stage => (event.code === "Escape" && stage.dropPutt()) || stage.setKey(key, true));
            }
        }
    });
    addEventListener("keyup", event => {
        const key = held.get(event.code);
        held.delete(event.code);
        if (key !== undefined && !Array.from(held.values()).includes(key)) {
            act(stage => stage.setKey(key, false));
        }
    });

    /** @type {(phase: number, event: PointerEvent) => void} */
    const point = (phase, {offsetX, offsetY, pointerId, pointerType, button}) => {
        const mouseButton = button === 2 ? PointerDevice.rightButton : PointerDevice.mouse;
        const device = pointerType === "mouse" ? mouseButton : PointerDevice.finger;
        if (button <= 0 || button === 2) {
            act(stage => stage.point(phase, offsetX, offsetY, device, pointerId));
        }
    };
    canvas.addEventListener("pointerdown", event => {
        canvas.focus({preventScroll: true});
        // A putt may be drawn back beyond the page's edge.
        canvas.setPointerCapture(event.pointerId);
        point(PointerPhase.down, event);
    });
    canvas.addEventListener("pointermove", event => {
        // While one of a mouse's buttons is held, the other's presses and releases come as moves.
        const change = event.buttons & (event.button === 2 ? 2 : 1) ? PointerPhase.down : PointerPhase.up;
        point(event.pointerType === "mouse" && event.button >= 0 ? change : PointerPhase.move, event);
    });
    canvas.addEventListener("pointerup", event => point(PointerPhase.up, event));
    canvas.addEventListener("pointercancel", event => point(PointerPhase.cancel, event));
    // A finger that holds a flipper would open a menu, or a magnifier.
    canvas.addEventListener("contextmenu", event => event.preventDefault());
    canvas.addEventListener("touchstart", event => event.cancelable && event.preventDefault(), {passive: false});

    const pause = () => {
        held.clear();
        act(stage => stage.pause());
    };
    addEventListener("blur", pause);
    document.addEventListener("visibilitychange", () => document.hidden && pause());
}
