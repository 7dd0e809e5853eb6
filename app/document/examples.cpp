#include "app/document/examples.h"

#include <QCoreApplication>
#include <QFile>

namespace carom {

Scene newScene() {
    Scene scene;
    scene.world.gravity = {0, 980};
    scene.materials = {
        {.name = "perfect", .bounce = 1, .friction = 1, .color = "#2298dc"},
        {.name = "steel", .bounce = 0.75, .friction = 0.999, .color = "#9a9fa7"},
        {.name = "wood", .bounce = 0.5, .friction = 0.99, .color = "#ed9844"},
        {.name = "rubber", .bounce = 0.9, .friction = 0.95, .color = "#d13025"},
        {.name = "mud", .bounce = 0.15, .friction = 0.6, .color = "#624a3e"},
        {.name = "glue", .bounce = 0, .friction = 0, .color = "#43d88c"},
        {.name = "bumper", .bounce = 1.3, .friction = 1, .color = "#b4319e"},
    };
    return scene;
}

QString shownMaterialName(const std::string& name) {
    for (const char* standard : {QT_TRANSLATE_NOOP("Materials", "perfect"), QT_TRANSLATE_NOOP("Materials", "steel"),
                                 QT_TRANSLATE_NOOP("Materials", "wood"), QT_TRANSLATE_NOOP("Materials", "rubber"),
                                 QT_TRANSLATE_NOOP("Materials", "mud"), QT_TRANSLATE_NOOP("Materials", "glue"),
                                 QT_TRANSLATE_NOOP("Materials", "bumper"), QT_TRANSLATE_NOOP("Materials", "brick"),
                                 QT_TRANSLATE_NOOP("Materials", "cushion"), QT_TRANSLATE_NOOP("Materials", "red"),
                                 QT_TRANSLATE_NOOP("Materials", "yellow"), QT_TRANSLATE_NOOP("Materials", "black"),
                                 QT_TRANSLATE_NOOP("Materials", "white"), QT_TRANSLATE_NOOP("Materials", "bonus")}) {
        if (name == standard) {
            return QCoreApplication::translate("Materials", standard);
        }
    }
    return QString::fromStdString(name);
}

std::vector<Example> examples() {
    return {
        {"one-wall", QCoreApplication::translate("Examples", "One Point, One Wall")},
        {"box", QCoreApplication::translate("Examples", "A Point in a Box")},
        {"materials", QCoreApplication::translate("Examples", "Materials Side by Side")},
        {"pachinko", QCoreApplication::translate("Examples", "Pachinko")},
        {"loop", QCoreApplication::translate("Examples", "Loop-the-Loop")},
        {"pinball", QCoreApplication::translate("Examples", "Pinball")},
        {"breakout", QCoreApplication::translate("Examples", "Breakout")},
        {"minigolf", QCoreApplication::translate("Examples", "Minigolf")},
        {"pool", QCoreApplication::translate("Examples", "Pool")},
        {"galton", QCoreApplication::translate("Examples", "Galton Board")},
        {"cradle", QCoreApplication::translate("Examples", "Newton's Cradle")},
    };
}

QString documentNameOfExample(const QString& name) {
    return "examples/" + name;
}

QString shownDocumentName(const QString& name) {
    for (const Example& example : examples()) {
        const QString first = documentNameOfExample(example.name);
        if (name == first) {
            return example.title;
        }
        if (name.startsWith(first + '-')) {
            return example.title + ' ' + name.mid(first.size() + 1);
        }
    }
    return name;
}

LoadedScene loadExample(const QString& name) {
    QFile file(":/examples/" + name + ".carom");
    if (!file.open(QIODevice::ReadOnly)) {
        QStringList names;
        for (const Example& example : examples()) {
            names << example.name;
        }
        throw FileError(QCoreApplication::translate("Examples", "There is no example \"%1\". The examples are: %2.")
                            .arg(name, names.join(", "))
                            .toStdString());
    }
    return parseScene(file.readAll().toStdString(), name.toStdString());
}

}  // namespace carom
