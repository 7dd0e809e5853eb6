#pragma once

#include <QString>

#include "core/io/scene_file.h"

namespace carom {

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
