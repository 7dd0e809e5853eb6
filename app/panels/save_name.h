#pragma once

#include <QStringList>

class QWidget;

namespace carom {

/// The path from a save dialog, with the first of `endings` added unless it has one of them. A dialog adds none to a
/// name with a dot, such as "lesson 1.2". Empty where that makes the name of a file which the user would rather keep.
QString withEnding(QWidget& parent, const QString& path, const QStringList& endings);

}  // namespace carom
