#include "app/features/parts/part_library.h"

#include <array>

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include "core/io/scene_file.h"
#include "core/scene/layers.h"

namespace carom {
namespace {

struct ShippedPart {
    const char* name;
    const char* title;
    /// Where the title is too long for a tile.
    const char* caption = nullptr;
};

constexpr auto shippedPartList = std::to_array<ShippedPart>({
    {"flippers", QT_TRANSLATE_NOOP("Parts", "Flipper pair"), QT_TRANSLATE_NOOP("Parts", "Flippers")},
    {"bumper", QT_TRANSLATE_NOOP("Parts", "Bumper")},
    {"slingshot", QT_TRANSLATE_NOOP("Parts", "Slingshot")},
    {"plunger", QT_TRANSLATE_NOOP("Parts", "Plunger lane"), QT_TRANSLATE_NOOP("Parts", "Plunger")},
    {"gate", QT_TRANSLATE_NOOP("Parts", "Gate")},
    {"spinner", QT_TRANSLATE_NOOP("Parts", "Spinner")},
    {"bricks", QT_TRANSLATE_NOOP("Parts", "Row of bricks"), QT_TRANSLATE_NOOP("Parts", "Bricks")},
    {"paddle", QT_TRANSLATE_NOOP("Parts", "Paddle")},
    {"pegs", QT_TRANSLATE_NOOP("Parts", "Peg field"), QT_TRANSLATE_NOOP("Parts", "Pegs")},
    {"hole", QT_TRANSLATE_NOOP("Parts", "Hole")},
    {"pocket", QT_TRANSLATE_NOOP("Parts", "Pocket")},
    {"rack", QT_TRANSLATE_NOOP("Parts", "Rack of balls"), QT_TRANSLATE_NOOP("Parts", "Rack")},
});

/// The other names in the files, for lupdate to find.
[[maybe_unused]] constexpr std::array shippedObjectNames{
    QT_TRANSLATE_NOOP("Parts", "Ball"),          QT_TRANSLATE_NOOP("Parts", "Border"),
    QT_TRANSLATE_NOOP("Parts", "Brick"),         QT_TRANSLATE_NOOP("Parts", "Cabinet"),
    QT_TRANSLATE_NOOP("Parts", "Cue ball"),      QT_TRANSLATE_NOOP("Parts", "Cushion"),
    QT_TRANSLATE_NOOP("Parts", "Cushions"),      QT_TRANSLATE_NOOP("Parts", "Drain"),
    QT_TRANSLATE_NOOP("Parts", "Feeder"),        QT_TRANSLATE_NOOP("Parts", "Flap"),
    QT_TRANSLATE_NOOP("Parts", "Jaws"),          QT_TRANSLATE_NOOP("Parts", "Lane"),
    QT_TRANSLATE_NOOP("Parts", "Lane gate"),     QT_TRANSLATE_NOOP("Parts", "Left apron"),
    QT_TRANSLATE_NOOP("Parts", "Left flipper"),  QT_TRANSLATE_NOOP("Parts", "Left guide"),
    QT_TRANSLATE_NOOP("Parts", "Mouth"),         QT_TRANSLATE_NOOP("Parts", "Peg"),
    QT_TRANSLATE_NOOP("Parts", "Pockets"),       QT_TRANSLATE_NOOP("Parts", "Post"),
    QT_TRANSLATE_NOOP("Parts", "Rail"),          QT_TRANSLATE_NOOP("Parts", "Right apron"),
    QT_TRANSLATE_NOOP("Parts", "Right flipper"), QT_TRANSLATE_NOOP("Parts", "Right guide"),
    QT_TRANSLATE_NOOP("Parts", "Sand"),          QT_TRANSLATE_NOOP("Parts", "Serve")};

QString shippedWord(const char* english) {
    return QCoreApplication::translate("Parts", english);
}

Scene loadShippedScene(const QString& name) {
    QFile file(":/" + name + ".carom");
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    Scene scene = parseScene(bytes.toStdString(), name.toStdString()).scene;
    for (const Id id : idsOf(scene)) {
        Object& object = *editObject(scene, id);
        object.name = shippedWord(object.name.c_str()).toStdString();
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
        } else if (part = Part::of(loadScene(file.filePath().toStdU16String()).scene, part.title);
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
    for (const auto& [name, title, caption] : shippedPartList) {
        Part& part = parts.emplace_back(Part::of(loadShippedScene(QString("parts/") + name), shippedWord(title)));
        part.id = QString("add-") + name;
        part.caption = shippedWord(caption ? caption : title);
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
