#pragma once

#include <QTest>

#include "tests/core/io/io_fixtures.h"

namespace carom::test {

/// The rows of a test: a file's "text", and the "start" of the English message that refuses it.
inline void addRefusalRows() {
    const auto addFile = [](const std::string& text, const char* message) {
        QTest::newRow(message) << QByteArray::fromStdString(text) << QString("level.carom: ") + message;
    };
    const auto addMembers = [&](const std::string& members, const char* message) {
        addFile(sceneWith(members), message);
    };
    const auto addWall = [&](const std::string& keys, const char* message) {
        addMembers(R"("walls": [{"points": [[0, 0]]}, {"points": [[0, 0]], )" + keys + "}]", message);
    };
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("start");
    addFile(" \n", "the file is empty");
    addFile("[1, 2]", "this is not a Carom scene");
    addFile(R"({"format": "tiled"})", R"(format: "tiled" is not "carom")");
    addFile(R"({"format": "carom"})", R"(the key "version" is missing)");
    addFile(R"({"walls": 3, "format": "carom", "version": 3})", "version: 3 is newer than version 2");
    addMembers(R"("nextId": 0)", "nextId: 0 is not a whole number from 1");
    addMembers(R"("inputs": [{"ball": 1, "launcher": 2}])", "inputs[0]: a putt names either");
    addFile("{\r\n\"é\": 1 \"next\": 2}", "line 2, column 8: unexpected string literal; expected '}'");
    addFile("{\n  format: 1}", "line 2, column 3: unexpected text");
    addFile("{\"a\": [1,", "line 1, column 10: unexpected end of input");
    addFile("[,]", "line 1, column 2: unexpected ','");
    addFile("[NaN]", "line 1, column 2: numbers must be finite");
    addFile("[0, 1e999]", "line 1, column 5: numbers must be finite");
    addWall(R"("friction": 1.5)", "walls[1].friction: 1.5 is outside 0 to 1");
    addWall(R"("bounce": "0,5")", R"(walls[1].bounce: "0,5" is not a number; write it without commas)");
    addWall(R"("bounce": "inf")", R"(walls[1].bounce: "inf" is not a finite number)");
    addWall(R"("bounce": 1, "Bounce": 2)", "walls[1].Bounce: the key is given twice");
    addWall(R"("hits": 1.5)", "walls[1].hits: 1.5 is not a whole number from 1");
    addWall(R"("id": -1)", "walls[1].id: -1 is not a whole number from 1");
    addWall(R"("closed": "yes")", R"(walls[1].closed: "yes" is not true or false)");
    addWall(R"("radius": 3)", "walls[1]: give either");
    addWall(R"("material": "mud")", R"(walls[1].material: "mud" is not in "materials")");
    addWall(R"("pieces": {"top": {}})", "walls[1].pieces.top: the key is not a piece's index");
    addWall(R"("motion": {"kind": "hop"})", R"(walls[1].motion.kind: "hop" is not one of spin, shuttle)");
    addWall(R"("motion": {"kind": "paddle", "speed": -1})", "walls[1].motion.speed: -1 is below 0");
    addMembers(R"("walls": {})", "walls: {} is not a list");
    addMembers(R"("walls": [7])", "walls[0]: 7 is not an object");
    addMembers(R"("walls": [{"center": [0, 0]}])", "walls[0]: the shape is missing");
    addMembers(R"("walls": [{"points": [[0, 0], [1]]}])", "walls[0].points[1]: [1] is not [x, y] or");
    addMembers(R"("balls": [{"position": [0, 2e6]}])", "balls[0].position[1]: 2e6 is outside -1000000 to 1000000");
    addMembers(R"("balls": [{}])", R"(balls[0]: the key "position" is missing)");
    addMembers(R"("balls": [{"id": 3, "position": [0, 0]}], "zones": [{"id": 3, "points": [[0, 0]]}])",
               "zones[0].id: 3 is also balls[0].id");
    addMembers(R"("materials": {"a": {}, "a": {}})", "materials.a: two materials have this name");
    addMembers(R"("materials": {"a": {"color": "red"}})", R"(materials.a.color: "red" is not a colour)");
    addMembers(R"("launchers": [{"position": [0, 0], "angle": [9, 1]}])", "launchers[0].angle: [9, 1] is not [low");
    const auto addArt = [&](const std::string& keys, const char* message) {
        addFile(
            R"({"format": "carom", "version": 2, "balls": [{"id": 1, "position": [0, 0]}], "art": [{"points": [[0, 0]], )" +
                keys + "}]}",
            message);
    };
    addArt(R"("look": {"fill": "gren"})", R"(art[0].look.fill: "gren" is not a colour such as)");
    addArt(R"("look": {"sound": "pong"})", R"(art[0].look.sound: "pong" is not a file such as)");
    addArt(R"("look": {"opacity": 2})", "art[0].look.opacity: 2 is outside 0 to 1");
    addArt(R"("follows": 9)", "art[0].follows: 9 is the id of nothing");
    addArt(R"("shownWith": 1)", "art[0].shownWith: 1 ");
    addFile(R"({"format": "carom", "version": 2, "stage": {"theme": "gold"}})",
            R"(stage.theme: "gold" is not one of slate)");
}

}  // namespace carom::test
