#pragma once

#include <QImage>

class QWidget;

namespace carom {

/// The image is null where there is a fault, which is a sentence.
struct ReadPicture {
    QImage image{};
    QString fault{};
};

ReadPicture readPicture(const QString& path);
/// Gives the full path, or nothing. The dialog starts beside `nearby`, or else where the last one ended.
QString askForPicture(QWidget& parent, const QString& title, const QString& nearby);

}  // namespace carom
