#include "app/publish/publishing.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QXmlStreamReader>

#include "app/base/saving.h"
#include "app/document/next_level.h"
#include "app/publish/packed_media.h"
#include "core/io/scene_file.h"
#include "core/scene/media.h"

namespace carom {
namespace {

constexpr auto modulePath = ":/web/carom.wasm";
/// A browser holds the page as one string, several times over.
constexpr qsizetype mostMediaMegabytes = 100;

QByteArray resourceBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Base64 cannot end its element, whatever it stands for.
QString packedText(const QByteArray& bytes) {
    // Qt puts the length before zlib's stream.
    return qCompress(bytes).mid(4).toBase64();
}

QString policyHash(const QByteArray& source) {
    return "sha256-" + QCryptographicHash::hash(source, QCryptographicHash::Sha256).toBase64();
}

/// What a level calls other files in the page. One within the game's folder keeps its relative path, so that a
/// recording that is put beside the level finds it. Of any other, the way there would tell of the designer's folders.
class PublicNames {
public:
    PublicNames(const QString& firstPath, const QString& levelPath)
        : level_(QFileInfo(levelPath).path()), root_(firstPath.isEmpty() ? QString() : QFileInfo(firstPath).path()) {
        if (!root_.isEmpty() && !isInside(levelPath)) {
            root_ = level_.path();
        }
    }

    QString of(const QString& path) {
        if (!names_.contains(path)) {
            const QString fileName = QFileInfo(path).fileName();
            QString name = isInside(path) ? level_.relativeFilePath(path) : fileName;
            for (int copy = 2; taken_.contains(name); ++copy) {
                name = QString::number(copy) + '-' + fileName;
            }
            names_.insert(path, name);
            taken_.insert(name);
        }
        return names_.value(path);
    }

private:
    bool isInside(const QString& path) const { return !root_.isEmpty() && path.startsWith(root_ + '/'); }

    QDir level_;
    /// The first level's folder, or this level's where that lies elsewhere. Empty for a level without a file.
    QString root_;
    QHash<QString, QString> names_;
    QSet<QString> taken_;
};

QString levelName(const GameLevel& level) {
    return level.path.isEmpty() ? QString("game") : QFileInfo(level.path).completeBaseName();
}

/// As app/web/game_file.js reads it.
QJsonObject packedLevel(const GameFiles& game, const GameLevel& level) {
    PublicNames names(game.levels.front().path, level.path);
    const auto listed = [&](const std::set<std::string>& used, const QStringList& all) {
        QJsonArray pairs;
        for (const std::string& path : used) {
            const QString file = QString::fromStdString(path);
            pairs.append(QJsonArray{names.of(file), all.indexOf(file)});
        }
        return pairs;
    };
    Scene scene = level.scene;
    const Media media = mediaOf(scene);
    renameMedia(scene, [&](const std::string& path) { return names.of(QString::fromStdString(path)).toStdString(); });
    if (level.next) {
        scene.game.next = names.of(nextLevelPath(scene.game.next, level.path)).toStdString();
    }
    // These are the designer's own: the picture to trace, and how to win.
    scene.background.reset();
    scene.inputs.clear();
    scene.expect.clear();
    scene.meant.clear();
    return {{"name", levelName(level)},
            {"text", QString::fromStdString(checkedSceneText(scene, levelName(level).toStdString()))},
            {"next", static_cast<int>(level.next.value_or(0))},
            {"pictures", listed(media.pictures, game.pictures)},
            {"sounds", listed(media.sounds, game.sounds)}};
}

/// The stage's own texts, each with its translation. The editor's compiled translations cannot list them.
QJsonArray stageWordsIn(const QString& language) {
    QJsonArray pairs;
    QString context;
    QString source;
    for (QXmlStreamReader xml(resourceBytes(QString(":/web/carom_%1.ts").arg(language))); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (context == "Stage" && xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
            pairs.append(QJsonArray{source, xml.readElementText()});
        }
    }
    return pairs;
}

QByteArray packedGame(const GameFiles& game) {
    QJsonArray levels;
    for (const GameLevel& level : game.levels) {
        levels.append(packedLevel(game, level));
    }
    qsizetype letters = 0;
    const auto packAll = [&](const QStringList& paths, const auto& pack) {
        QJsonArray packed;
        for (const QString& path : paths) {
            const QString text = pack(path);
            letters += text.size();
            if (letters / 4 * 3 > mostMediaMegabytes << 20) {
                throw FileError(QCoreApplication::translate(
                                    "Publishing", "With %1, the pictures and sounds are larger than the limit of %2 MB")
                                    .arg(QDir::toNativeSeparators(path), QString::number(mostMediaMegabytes))
                                    .toStdString());
            }
            packed.append(text);
        }
        return packed;
    };
    // A best score is kept under the id, so it does not pass to a game that has changed.
    const QByteArray id = QCryptographicHash::hash(QJsonDocument(levels).toJson(), QCryptographicHash::Sha256);
    const QJsonObject packed{
        {"id", QString(id.left(8).toHex())},
        {"levels", levels},
        {"words", QJsonObject{{"ko", stageWordsIn("ko")}}},
        {"pictures", packAll(game.pictures, packedPicture)},
        {"sounds", packAll(game.sounds, [](const QString& path) { return QString(packedSound(path).toBase64()); })}};
    return QJsonDocument(packed).toJson(QJsonDocument::Compact);
}

QByteArray pageOf(const GameFiles& game) {
    QByteArray script;
    for (const char* name : {"core", "frame_reader", "painter", "speaker", "input", "game_file", "player"}) {
        script += resourceBytes(QString(":/web/%1.js").arg(name));
    }
    const QByteArray style = resourceBytes(":/web/page.css");
    const GameLevel& first = game.levels.front();
    const QString title = QString::fromStdString(first.scene.game.title).simplified();
    // All at once, so that a % in the title stays.
    return QString(resourceBytes(":/web/page.html"))
        .arg(policyHash(script), policyHash(style), (title.isEmpty() ? levelName(first) : title).toHtmlEscaped(),
             QString(resourceBytes(":/icons/carom.svg").toBase64()), QString(style),
             packedText(resourceBytes(modulePath)), packedText(packedGame(game)), QString(script))
        .toUtf8();
}

}  // namespace

void checkCanPublish() {
    if (!QFile::exists(modulePath)) {
        throw FileError(QCoreApplication::translate(
                            "Publishing",
                            "This Carom cannot publish, since it was built without its WebAssembly module. Build it "
                            "with ./run, or install %1 and configure it with -DCAROM_BUILD_WEB=ON.")
                            .arg("clang-19, lld-19, wasi-libc, libc++-19-dev-wasm32, libclang-rt-19-dev-wasm32")
                            .toStdString());
    }
}

void publishGame(const GameFiles& game, const std::filesystem::path& path) {
    checkCanPublish();
    for (const QString& source : game.paths()) {
        if (std::error_code absent; std::filesystem::equivalent(QFileInfo(source).filesystemFilePath(), path, absent)) {
            throw FileError(QCoreApplication::translate("Publishing", "%1 is a part of the game. Choose another name.")
                                .arg(QDir::toNativeSeparators(source))
                                .toStdString());
        }
    }
    writeWholeFile(path, pageOf(game).toStdString());
}

}  // namespace carom
