#include "app/features/parts/part_library.h"

#include <array>

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include "app/document/image_path.h"
#include "app/document/rule_edits.h"
#include "core/io/scene_file.h"
#include "core/scene/layers.h"

namespace carom {
namespace {

struct ShippedPart {
    const char* genre;
    const char* name;
    const char* title;
    const char* tip;
    /// Where the title is too long for a tile.
    const char* caption = nullptr;
};

constexpr const char* pinballGenre = QT_TRANSLATE_NOOP("Parts", "Pinball");
constexpr const char* brickGenre = QT_TRANSLATE_NOOP("Parts", "Breakout and pachinko");
constexpr const char* puttingGenre = QT_TRANSLATE_NOOP("Parts", "Minigolf and pool");

constexpr auto shippedPartList = std::to_array<ShippedPart>({
    {pinballGenre, "flippers", QT_TRANSLATE_NOOP("Parts", "Flipper pair"),
     QT_TRANSLATE_NOOP("Parts", "A left and a right flipper, with guides that lead the ball to them."),
     QT_TRANSLATE_NOOP("Parts", "Flippers")},
    {pinballGenre, "bumper", QT_TRANSLATE_NOOP("Parts", "Bumper"),
     QT_TRANSLATE_NOOP("Parts", "Kicks the ball away, and scores.")},
    {pinballGenre, "slingshot", QT_TRANSLATE_NOOP("Parts", "Slingshot"),
     QT_TRANSLATE_NOOP("Parts", "Its long side kicks. Flip it for the right side of a table.")},
    {pinballGenre, "plunger", QT_TRANSLATE_NOOP("Parts", "Plunger lane"),
     QT_TRANSLATE_NOOP("Parts", "A game of three balls. The longer the launch key is held, the harder the shot."),
     QT_TRANSLATE_NOOP("Parts", "Plunger")},
    {pinballGenre, "targets", QT_TRANSLATE_NOOP("Parts", "Drop targets"),
     QT_TRANSLATE_NOOP("Parts", "Each drops when hit. The last gives a bonus, and they all come back."),
     QT_TRANSLATE_NOOP("Parts", "Targets")},
    {pinballGenre, "rollovers", QT_TRANSLATE_NOOP("Parts", "Rollover lanes"),
     QT_TRANSLATE_NOOP("Parts", "A ball puts out the light of its lane. The last light raises the multiplier."),
     QT_TRANSLATE_NOOP("Parts", "Rollovers")},
    {pinballGenre, "ramp", QT_TRANSLATE_NOOP("Parts", "Ramp"),
     QT_TRANSLATE_NOOP("Parts", "Carries a ball from its mouth over the table, and drops it at the far end.")},
    {pinballGenre, "kick-out", QT_TRANSLATE_NOOP("Parts", "Kick-out hole"),
     QT_TRANSLATE_NOOP("Parts", "Catches a ball, scores, and kicks it out again."),
     QT_TRANSLATE_NOOP("Parts", "Kick-out")},
    {pinballGenre, "lock", QT_TRANSLATE_NOOP("Parts", "Ball lock"),
     QT_TRANSLATE_NOOP("Parts", "Keeps two balls and serves new ones. The third starts multiball."),
     QT_TRANSLATE_NOOP("Parts", "Lock")},
    {pinballGenre, "saver", QT_TRANSLATE_NOOP("Parts", "Ball saver"),
     QT_TRANSLATE_NOOP("Parts", "Gives back a ball that drains soon after its launch."),
     QT_TRANSLATE_NOOP("Parts", "Saver")},
    {pinballGenre, "nudge", QT_TRANSLATE_NOOP("Parts", "Nudge and tilt"),
     QT_TRANSLATE_NOOP("Parts",
                       "The nudge keys push the ball. A third quick nudge stops the flippers until it drains."),
     QT_TRANSLATE_NOOP("Parts", "Nudge")},
    {pinballGenre, "gate", QT_TRANSLATE_NOOP("Parts", "Gate"),
     QT_TRANSLATE_NOOP("Parts", "A flap that balls pass one way only.")},
    {brickGenre, "bricks", QT_TRANSLATE_NOOP("Parts", "Row of bricks"),
     QT_TRANSLATE_NOOP("Parts", "Eight bricks that break at the first hit."), QT_TRANSLATE_NOOP("Parts", "Bricks")},
    {brickGenre, "bonus-brick", QT_TRANSLATE_NOOP("Parts", "Bonus brick"),
     QT_TRANSLATE_NOOP("Parts", "A brick that gives an extra ball when it breaks."),
     QT_TRANSLATE_NOOP("Parts", "Bonus")},
    {brickGenre, "paddle", QT_TRANSLATE_NOOP("Parts", "Paddle"),
     QT_TRANSLATE_NOOP("Parts", "A curved bat that follows the left and right keys.")},
    {brickGenre, "serve", QT_TRANSLATE_NOOP("Parts", "Paddle with lives"),
     QT_TRANSLATE_NOOP("Parts", "A paddle that serves the ball, a drain below it, and three lives."),
     QT_TRANSLATE_NOOP("Parts", "Lives")},
    {brickGenre, "cannon", QT_TRANSLATE_NOOP("Parts", "Cannon"),
     QT_TRANSLATE_NOOP("Parts", "A launcher that the player aims.")},
    {brickGenre, "pegs", QT_TRANSLATE_NOOP("Parts", "Peg field"),
     QT_TRANSLATE_NOOP("Parts", "Five staggered rows of pegs."), QT_TRANSLATE_NOOP("Parts", "Pegs")},
    {brickGenre, "bucket", QT_TRANSLATE_NOOP("Parts", "Moving bucket"),
     QT_TRANSLATE_NOOP("Parts", "Goes to and fro, and catches falling balls."), QT_TRANSLATE_NOOP("Parts", "Bucket")},
    {puttingGenre, "hole", QT_TRANSLATE_NOOP("Parts", "Hole"),
     QT_TRANSLATE_NOOP("Parts", "A round goal that takes any ball.")},
    {puttingGenre, "cup", QT_TRANSLATE_NOOP("Parts", "Cup"),
     QT_TRANSLATE_NOOP("Parts", "A hole that wins the game. A fast putt runs over it.")},
    {puttingGenre, "sand", QT_TRANSLATE_NOOP("Parts", "Sand"),
     QT_TRANSLATE_NOOP("Parts", "Slows a ball down quickly.")},
    {puttingGenre, "slope", QT_TRANSLATE_NOOP("Parts", "Slope"),
     QT_TRANSLATE_NOOP("Parts", "Balls roll down it, the way of its arrow. Turn it to suit the lane.")},
    {puttingGenre, "windmill", QT_TRANSLATE_NOOP("Parts", "Windmill"),
     QT_TRANSLATE_NOOP("Parts", "Its sails open and close a lane, so a putt must be timed.")},
    {puttingGenre, "water", QT_TRANSLATE_NOOP("Parts", "Water hazard"),
     QT_TRANSLATE_NOOP("Parts", "Sends the ball back to where it was putted from."),
     QT_TRANSLATE_NOOP("Parts", "Water")},
    {puttingGenre, "portals", QT_TRANSLATE_NOOP("Parts", "Portal pair"),
     QT_TRANSLATE_NOOP("Parts", "A ball that enters one comes out of the other."),
     QT_TRANSLATE_NOOP("Parts", "Portals")},
    {puttingGenre, "magnet", QT_TRANSLATE_NOOP("Parts", "Magnet"),
     QT_TRANSLATE_NOOP("Parts", "Pulls balls towards its middle.")},
    {puttingGenre, "conveyor", QT_TRANSLATE_NOOP("Parts", "Conveyor"),
     QT_TRANSLATE_NOOP("Parts", "A belt that carries balls along.")},
    {puttingGenre, "spinner", QT_TRANSLATE_NOOP("Parts", "Spinner"),
     QT_TRANSLATE_NOOP("Parts", "A cross that turns for ever.")},
    {puttingGenre, "pocket", QT_TRANSLATE_NOOP("Parts", "Pocket"),
     QT_TRANSLATE_NOOP("Parts", "A goal in a cup that is open at the top.")},
    {puttingGenre, "rack", QT_TRANSLATE_NOOP("Parts", "Rack of balls"),
     QT_TRANSLATE_NOOP("Parts", "Fifteen balls in a triangle."), QT_TRANSLATE_NOOP("Parts", "Rack")},
});

/// The other names in the files, for lupdate to find.
[[maybe_unused]] constexpr std::array shippedObjectNames{QT_TRANSLATE_NOOP("Parts", "A leads to B"),
                                                         QT_TRANSLATE_NOOP("Parts", "All bricks broken"),
                                                         QT_TRANSLATE_NOOP("Parts", "All pegs cleared"),
                                                         QT_TRANSLATE_NOOP("Parts", "B leads to A"),
                                                         QT_TRANSLATE_NOOP("Parts", "Back seat"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ball 1 locked"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ball 2 locked"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ball potted"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ball saved"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ball sits on the paddle"),
                                                         QT_TRANSLATE_NOOP("Parts", "Bank cleared"),
                                                         QT_TRANSLATE_NOOP("Parts", "Barrel"),
                                                         QT_TRANSLATE_NOOP("Parts", "Belt"),
                                                         QT_TRANSLATE_NOOP("Parts", "Border"),
                                                         QT_TRANSLATE_NOOP("Parts", "Brick"),
                                                         QT_TRANSLATE_NOOP("Parts", "Bush"),
                                                         QT_TRANSLATE_NOOP("Parts", "Cabinet"),
                                                         QT_TRANSLATE_NOOP("Parts", "Catch"),
                                                         QT_TRANSLATE_NOOP("Parts", "Catch and kick"),
                                                         QT_TRANSLATE_NOOP("Parts", "Come down"),
                                                         QT_TRANSLATE_NOOP("Parts", "Core"),
                                                         QT_TRANSLATE_NOOP("Parts", "Cue ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Cushion"),
                                                         QT_TRANSLATE_NOOP("Parts", "Cushions"),
                                                         QT_TRANSLATE_NOOP("Parts", "Diamond"),
                                                         QT_TRANSLATE_NOOP("Parts", "Drain"),
                                                         QT_TRANSLATE_NOOP("Parts", "Drop target"),
                                                         QT_TRANSLATE_NOOP("Parts", "Edge of the rails"),
                                                         QT_TRANSLATE_NOOP("Parts", "Extra ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Extra ball!"),
                                                         QT_TRANSLATE_NOOP("Parts", "Feeder"),
                                                         QT_TRANSLATE_NOOP("Parts", "First ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Flap"),
                                                         QT_TRANSLATE_NOOP("Parts", "Flower"),
                                                         QT_TRANSLATE_NOOP("Parts", "Free ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Free ball!"),
                                                         QT_TRANSLATE_NOOP("Parts", "Free the ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Fringe"),
                                                         QT_TRANSLATE_NOOP("Parts", "Front seat"),
                                                         QT_TRANSLATE_NOOP("Parts", "Game over"),
                                                         QT_TRANSLATE_NOOP("Parts", "Go up"),
                                                         QT_TRANSLATE_NOOP("Parts", "Green"),
                                                         QT_TRANSLATE_NOOP("Parts", "Head string"),
                                                         QT_TRANSLATE_NOOP("Parts", "Hills"),
                                                         QT_TRANSLATE_NOOP("Parts", "Holed"),
                                                         QT_TRANSLATE_NOOP("Parts", "Hood"),
                                                         QT_TRANSLATE_NOOP("Parts", "Inlay"),
                                                         QT_TRANSLATE_NOOP("Parts", "Jaws"),
                                                         QT_TRANSLATE_NOOP("Parts", "Keep the lock clear"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lane"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lane gate"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lane guide"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lane lights"),
                                                         QT_TRANSLATE_NOOP("Parts", "Leaves"),
                                                         QT_TRANSLATE_NOOP("Parts", "Left apron"),
                                                         QT_TRANSLATE_NOOP("Parts", "Left flipper"),
                                                         QT_TRANSLATE_NOOP("Parts", "Left guide"),
                                                         QT_TRANSLATE_NOOP("Parts", "Light goes out"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lights come back"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lip of the rails"),
                                                         QT_TRANSLATE_NOOP("Parts", "lives"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lock feed"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lock lane"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lock the first ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lock the second ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Lose a life"),
                                                         QT_TRANSLATE_NOOP("Parts", "Mill wall"),
                                                         QT_TRANSLATE_NOOP("Parts", "Mouth"),
                                                         QT_TRANSLATE_NOOP("Parts", "Multiball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Multiball!"),
                                                         QT_TRANSLATE_NOOP("Parts", "Multiplier up"),
                                                         QT_TRANSLATE_NOOP("Parts", "Next ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Night side"),
                                                         QT_TRANSLATE_NOOP("Parts", "Nudge left"),
                                                         QT_TRANSLATE_NOOP("Parts", "Nudge right"),
                                                         QT_TRANSLATE_NOOP("Parts", "Out of balls"),
                                                         QT_TRANSLATE_NOOP("Parts", "Pail"),
                                                         QT_TRANSLATE_NOOP("Parts", "Peg"),
                                                         QT_TRANSLATE_NOOP("Parts", "Planet"),
                                                         QT_TRANSLATE_NOOP("Parts", "Playfield"),
                                                         QT_TRANSLATE_NOOP("Parts", "Pocket iron"),
                                                         QT_TRANSLATE_NOOP("Parts", "Pocket liner"),
                                                         QT_TRANSLATE_NOOP("Parts", "Pockets"),
                                                         QT_TRANSLATE_NOOP("Parts", "Polish"),
                                                         QT_TRANSLATE_NOOP("Parts", "Portal A"),
                                                         QT_TRANSLATE_NOOP("Parts", "Portal B"),
                                                         QT_TRANSLATE_NOOP("Parts", "Post"),
                                                         QT_TRANSLATE_NOOP("Parts", "Pull"),
                                                         QT_TRANSLATE_NOOP("Parts", "Rail"),
                                                         QT_TRANSLATE_NOOP("Parts", "Rails"),
                                                         QT_TRANSLATE_NOOP("Parts", "Raise the multiplier"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ramp foot"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ramp mouth"),
                                                         QT_TRANSLATE_NOOP("Parts", "Rays"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ridge"),
                                                         QT_TRANSLATE_NOOP("Parts", "Right apron"),
                                                         QT_TRANSLATE_NOOP("Parts", "Right flipper"),
                                                         QT_TRANSLATE_NOOP("Parts", "Right guide"),
                                                         QT_TRANSLATE_NOOP("Parts", "Ring"),
                                                         QT_TRANSLATE_NOOP("Parts", "Roll back"),
                                                         QT_TRANSLATE_NOOP("Parts", "Roller"),
                                                         QT_TRANSLATE_NOOP("Parts", "Rollover"),
                                                         QT_TRANSLATE_NOOP("Parts", "Sails"),
                                                         QT_TRANSLATE_NOOP("Parts", "Saucer"),
                                                         QT_TRANSLATE_NOOP("Parts", "Save each new ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Save the ball"),
                                                         QT_TRANSLATE_NOOP("Parts", "Saver feed"),
                                                         QT_TRANSLATE_NOOP("Parts", "Saving"),
                                                         QT_TRANSLATE_NOOP("Parts", "Scratch"),
                                                         QT_TRANSLATE_NOOP("Parts", "Scratch! One stroke more"),
                                                         QT_TRANSLATE_NOOP("Parts", "Seat"),
                                                         QT_TRANSLATE_NOOP("Parts", "Serve"),
                                                         QT_TRANSLATE_NOOP("Parts", "Serve after a wait"),
                                                         QT_TRANSLATE_NOOP("Parts", "Serve by the key"),
                                                         QT_TRANSLATE_NOOP("Parts", "Shade"),
                                                         QT_TRANSLATE_NOOP("Parts", "Shoot again"),
                                                         QT_TRANSLATE_NOOP("Parts", "Splash"),
                                                         QT_TRANSLATE_NOOP("Parts", "Splash!"),
                                                         QT_TRANSLATE_NOOP("Parts", "Spot"),
                                                         QT_TRANSLATE_NOOP("Parts", "Sun"),
                                                         QT_TRANSLATE_NOOP("Parts", "Sweet"),
                                                         QT_TRANSLATE_NOOP("Parts", "Table cleared"),
                                                         QT_TRANSLATE_NOOP("Parts", "Tee"),
                                                         QT_TRANSLATE_NOOP("Parts", "Tee line"),
                                                         QT_TRANSLATE_NOOP("Parts", "The D"),
                                                         QT_TRANSLATE_NOOP("Parts", "tilt"),
                                                         QT_TRANSLATE_NOOP("Parts", "Tilt"),
                                                         QT_TRANSLATE_NOOP("Parts", "Tilt ends"),
                                                         QT_TRANSLATE_NOOP("Parts", "Tilt!"),
                                                         QT_TRANSLATE_NOOP("Parts", "Time is up"),
                                                         QT_TRANSLATE_NOOP("Parts", "Waiting to serve"),
                                                         QT_TRANSLATE_NOOP("Parts", "Way back"),
                                                         QT_TRANSLATE_NOOP("Parts", "Way down"),
                                                         QT_TRANSLATE_NOOP("Parts", "Way up")};

QString shippedWord(const char* english) {
    return QCoreApplication::translate("Parts", english);
}

Scene loadShippedScene(const QString& name) {
    QFile file(":/" + name + ".carom");
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    Scene scene = withFullImagePath(parseScene(bytes.toStdString(), name.toStdString()).scene, file.fileName());
    for (const Id id : idsOf(scene)) {
        Object& object = *editObject(scene, id);
        object.name = shippedWord(object.name.c_str()).toStdString();
    }
    for (std::size_t i = 0; i < scene.rules.size(); ++i) {
        std::string& message = scene.rules.edit(scene.rules[i].id).message;
        message = shippedWord(message.c_str()).toStdString();
    }
    for (const Counter& counter : std::vector(scene.counters)) {
        renameCounter(scene, counter.name, shippedWord(counter.name.c_str()).toStdString());
    }
    for (std::string* text : {&scene.game.title, &scene.game.help}) {
        *text = shippedWord(text->c_str()).toStdString();
    }
    return scene;
}

Part loadOwnPart(const QFileInfo& file) {
    // Every window reads them all as it opens.
    constexpr qint64 mostMegabytes = 2;
    Part part = Part::of({}, file.completeBaseName());
    try {
        if (file.size() > mostMegabytes << 20) {
            part.fault = QCoreApplication::translate("Parts", "%1: a part may have at most %2 MB.")
                             .arg(QDir::toNativeSeparators(file.filePath()), QString::number(mostMegabytes));
        } else if (part =
                       Part::of(withFullImagePath(loadScene(file.filePath().toStdU16String()).scene, file.filePath()),
                                part.title);
                   idsOf(part.scene).empty()) {
            part.fault = QCoreApplication::translate("Parts", "%1: it holds no objects to place.")
                             .arg(QDir::toNativeSeparators(file.filePath()));
        }
    } catch (const FileError& error) {
        part.fault = QString::fromUtf8(error.what());
    }
    part.id = "add-own-" + part.title;
    return part;
}

}  // namespace

std::vector<Part> shippedParts() {
    std::vector<Part> parts;
    for (const auto& [genre, name, title, tip, caption] : shippedPartList) {
        if (!QFile::exists(QString(":/parts/%1.carom").arg(name))) {
            continue;
        }
        Part& part = parts.emplace_back(Part::of(loadShippedScene(QString("parts/") + name), shippedWord(title)));
        part.id = QString("add-") + name;
        part.caption = shippedWord(caption ? caption : title);
        part.tip = shippedWord(tip);
        part.genre = shippedWord(genre);
    }
    return parts;
}

Scene loadStarter(const QString& name) {
    SceneWithCopies starter{loadShippedScene("starters/" + name), {}};
    starter.copies = idsOf(starter.scene);
    numberNames(starter);
    return starter.scene;
}

QString ownPartsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/parts";
}

std::vector<Part> ownParts() {
    std::vector<Part> parts;
    for (const QFileInfo& file :
         QDir(ownPartsFolder()).entryInfoList({"*.carom"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        parts.push_back(loadOwnPart(file));
    }
    return parts;
}

}  // namespace carom
