#pragma once

#include <QString>

#include "core/io/scene_file.h"
#include "core/scene/scene.h"

namespace carom {

/// What File > New starts from: gravity and the standard materials, and no objects.
Scene newScene();

/// What to show for a material: a standard one's name in the user's language, and any other as it is.
QString shownMaterialName(const std::string& name);

/// A scene that is built into the program, from resources/examples/NAME.carom. The later levels of a game
/// are NAME-2.carom and so on, which load like any example but are not listed.
struct Example {
    QString name;
    QString title;
};

/// In the order of the menu.
std::vector<Example> examples();
/// What a document that holds a copy of the example goes by. No file has such a name.
QString documentNameOfExample(const QString& name);
/// An example's title in the user's language, and any other document's name as it is.
QString shownDocumentName(const QString& name);
/// Throws FileError, which lists the names, where there is no such example.
LoadedScene loadExample(const QString& name);

}  // namespace carom
