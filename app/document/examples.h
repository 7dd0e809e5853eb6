#pragma once

#include <QString>

#include "core/io/scene_file.h"
#include "core/scene/scene.h"

namespace carom {

/// What File > New starts from: gravity and the standard materials, and no objects.
Scene newScene();

/// What to show for a material: a standard one's name in the user's language, and any other as it is.
QString shownMaterialName(const std::string& name);

/// A scene that is built into the program, from resources/examples/NAME.carom.
struct Example {
    QString name;
    QString title;
};

/// In the order of the menu.
std::vector<Example> examples();
/// Throws FileError, which lists the names, where there is no such example.
LoadedScene loadExample(const QString& name);

}  // namespace carom
