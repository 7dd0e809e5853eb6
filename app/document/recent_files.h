#pragma once

#include <QStringList>

/// The files last opened or saved, kept in the user's settings and so shared by all windows.
namespace carom::recent_files {

inline constexpr qsizetype most = 10;

/// Absolute paths, newest first.
QStringList list();
void add(const QString& path);
void clear();

}  // namespace carom::recent_files
