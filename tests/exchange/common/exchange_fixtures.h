#pragma once

#include <QRegularExpression>

#include "app/exchange/formats.h"
#include "tests/core/io/io_fixtures.h"

namespace carom::test {

inline Imported drawingOf(const std::string& body, const ImportOptions& options = {}) {
    return parseSvg("<svg width='200' height='100'>" + body + "</svg>", "art.svg", options);
}

/// JSON is typed with single quotes, since moc cannot read raw strings.
inline std::string doubleQuoted(std::string json) {
    std::ranges::replace(json, '\'', '"');
    return json;
}

inline Scene levelWith(const std::string& members) {
    return sceneOf(sceneWith(doubleQuoted(members)));
}

/// Throws where the pattern is not in the text, so that no test passes on an edit that never happened.
inline std::string withEdit(const std::string& text, const QString& pattern, const QString& replacement) {
    const QString before = QString::fromStdString(text);
    const QString after = QString(before).replace(QRegularExpression(pattern), replacement);
    return after != before ? after.toStdString() : throw std::logic_error("no " + pattern.toStdString());
}

QString spacedNamesOf(const auto& items) {
    QStringList names;
    for (const auto& item : items) {
        names << QString::fromStdString(item.name);
    }
    return names.join(' ');
}

inline QString wallNamesOf(const Scene& scene) {
    return spacedNamesOf(scene.walls);
}

inline bool listsReason(const Imported& imported, const char* words) {
    return std::ranges::any_of(imported.skipped,
                               [words](const Skipped& it) { return it.why.find(words) != std::string::npos; });
}

inline double lengthOfWalls(const Scene& scene) {
    double sum = 0;
    for (const Wall& wall : scene.walls) {
        for (std::size_t i = 0; i < wall.outline.pieceCount(); ++i) {
            sum += wall.outline.piece(i).length();
        }
    }
    return sum;
}

/// A bat on a pivot at (100, 100), whose tip is of felt.
inline Scene flipperLevel() {
    return levelWith(
        "'materials': {'felt': {'bounce': 0.4, 'color': '#00aa00'}}, 'walls': [{'name': 'bat', 'closed': true,"
        "'points': [[100, 90], [180, 95, 1], [180, 105], [100, 110, 1]], 'pieces': {'1': {'material': 'felt'}},"
        "'motion': {'kind': 'flipper', 'pivot': [100, 100], 'angle': -50, 'speed': 900, 'control': 'left'}}]");
}

/// The middle of the only piece that has a surface of its own.
inline Vec2 middleOfOwnPiece(const Wall& wall) {
    return wall.pieces.size() == 1 ? wall.outline.piece(wall.pieces.begin()->first).midpoint() : Vec2{infinity, 0};
}

}  // namespace carom::test
