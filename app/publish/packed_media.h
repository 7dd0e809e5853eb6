#pragma once

#include <QByteArray>
#include <QString>

/// Programs note folders, authors and places in the files that they save. A page gets only what is seen and heard.
namespace carom {

/// A data: URL of its pixels, as PNG or JPEG. Throws FileError.
QString packedPicture(const QString& path);
/// The file, without the notes of a WAV file or the tag that leads an MP3. Throws FileError.
QByteArray packedSound(const QString& path);

}  // namespace carom
