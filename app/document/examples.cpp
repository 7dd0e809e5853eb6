#include "app/document/examples.h"

#include <QCoreApplication>
#include <QFile>

namespace carom {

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
        {"pool", QCoreApplication::translate("Examples", "Pool Break")},
        {"galton", QCoreApplication::translate("Examples", "Galton Board")},
        {"cradle", QCoreApplication::translate("Examples", "Newton's Cradle")},
    };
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
