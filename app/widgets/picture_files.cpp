#include "app/widgets/picture_files.h"

#include <QFileDialog>
#include <QImageReader>

namespace carom {

ReadPicture readPicture(const QString& path) {
    // 128 MB in memory, which is also where Qt's readers stop.
    constexpr int mostMegapixels = 32;
    const QString name = QDir::toNativeSeparators(path);
    if (!QFileInfo(path).isFile()) {
        return {.fault = QObject::tr("There is no file \"%1\".").arg(name)};
    }
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    if (const QSize size = reader.size(); 1e-6 * size.width() * size.height() > mostMegapixels) {
        return {.fault = QObject::tr("\"%1\" has %2 × %3 pixels, and the limit is %4 million.")
                             .arg(name, QString::number(size.width()), QString::number(size.height()),
                                  QString::number(mostMegapixels))};
    }
    ReadPicture picture{reader.read()};
    picture.image.setDevicePixelRatio(1);
    if (picture.image.isNull()) {
        picture.fault = QObject::tr("\"%1\" cannot be read: %2.").arg(name, reader.errorString());
    }
    return picture;
}

QString askForPicture(QWidget& parent, const QString& title, const QString& nearby) {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns << "*." + QString::fromLatin1(format);
    }
    return QFileDialog::getOpenFileName(&parent, title, nearby.isEmpty() ? QString() : QFileInfo(nearby).path(),
                                        QObject::tr("Images (%1);;All files (*)").arg(patterns.join(' ')));
}

}  // namespace carom
