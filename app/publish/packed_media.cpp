#include "app/publish/packed_media.h"

#include <algorithm>

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QImageReader>
#include <QtEndian>

#include "core/io/file_error.h"

namespace carom {
namespace {

/// A phone may refuse a larger picture.
constexpr int longestPackedSide = 4096;
/// An SVG drawing gets four pixels to each of its own, but no more than this side.
constexpr int packedDrawingSide = 2048;
constexpr int packedJpegQuality = 92;

[[noreturn]] void refuseDamaged(const QString& path) {
    throw FileError(
        QCoreApplication::translate("Publishing", "%1 is damaged").arg(QDir::toNativeSeparators(path)).toStdString());
}

/// Empty where it lacks its format or its samples.
QByteArray bareWave(const QByteArray& bytes) {
    QByteArray chunks = "WAVE";
    QList<QByteArray> names;
    for (qsizetype at = 12; at + 8 <= bytes.size();) {
        // A recorder that was cut short leaves too great a length.
        const qsizetype length =
            std::min<qsizetype>(qFromLittleEndian<quint32>(bytes.constData() + at + 4), bytes.size() - at - 8);
        const qsizetype whole = 8 + length + length % 2;
        if (const QByteArray name = bytes.mid(at, 4); name == "fmt " || name == "fact" || name == "data") {
            names << name;
            chunks += bytes.mid(at, whole);
        }
        at += whole;
    }
    QByteArray head = "RIFF....";
    qToLittleEndian(static_cast<quint32>(chunks.size()), head.data() + 4);
    return names.contains("fmt ") && names.contains("data") ? head + chunks : QByteArray();
}

/// One kind of ID3 tag leads an MP3 file, and another ends it.
QByteArray bareMpeg(QByteArray bytes) {
    if (bytes.startsWith("ID3")) {
        qsizetype length = 0;
        for (const char sevenBits : bytes.mid(6, 4)) {
            length = length * 128 + (sevenBits & 0x7f);
        }
        bytes.remove(0, 10 + length);
    }
    constexpr qsizetype lastTagLength = 128;
    if (bytes.right(lastTagLength).startsWith("TAG")) {
        bytes.chop(lastTagLength);
    }
    return bytes;
}

}  // namespace

QString packedPicture(const QString& path) {
    QFile file(path);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    const bool isPhoto = reader.format() == "jpeg";
    if (reader.format().startsWith("svg")) {
        const QSize room = (4 * reader.size()).boundedTo({packedDrawingSide, packedDrawingSide});
        reader.setScaledSize(reader.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        refuseDamaged(path);
    }
    if (const QSize most(longestPackedSide, longestPackedSide); image.size().boundedTo(most) != image.size()) {
        image = image.scaled(image.size().scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    }
    QImage pixels(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format());
    pixels.setColorTable(image.colorTable());
    QBuffer packed;
    if (!(isPhoto ? pixels.save(&packed, "jpeg", packedJpegQuality) : pixels.save(&packed, "png"))) {
        refuseDamaged(path);
    }
    return QString("data:image/%1;base64,").arg(isPhoto ? "jpeg" : "png") + packed.data().toBase64();
}

QByteArray packedSound(const QString& path) {
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (bytes.startsWith("RIFF")) {
        bytes = bareWave(bytes);
    } else if (!bytes.startsWith("OggS") && !bytes.startsWith("fLaC")) {
        bytes = bareMpeg(std::move(bytes));
    }
    if (bytes.isEmpty()) {
        refuseDamaged(path);
    }
    return bytes;
}

}  // namespace carom
