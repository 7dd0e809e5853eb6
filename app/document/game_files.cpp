#include "app/document/game_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QImageReader>

#include "app/document/next_level.h"
#include "core/io/scene_file.h"
#include "core/io/whole_file.h"
#include "core/scene/limits.h"
#include "core/scene/media.h"

namespace carom {
namespace {

class GameGatherer {
    Q_DECLARE_TR_FUNCTIONS(GameFiles)

public:
    GameFiles gather(const Scene& scene, const QString& scenePath) {
        add(scene, scenePath.isEmpty() ? QString() : QDir::cleanPath(QFileInfo(scenePath).absoluteFilePath()));
        for (std::size_t i = 0; i < game_.levels.size(); ++i) {
            if (!game_.levels[i].scene.game.next.empty()) {
                addLevelAfter(i);
            }
        }
        return std::move(game_);
    }

private:
    [[noreturn]] static void refuse(const QString& levelPath, const QString& fault) {
        const QString place = levelPath.isEmpty() ? QString() : QFileInfo(levelPath).fileName() + ": ";
        throw FileError((place + fault).toStdString());
    }

    /// Only an ordinary file, since reading a pipe or a device might never end.
    static void open(QFile& file, const QString& levelPath, const QString& missing) {
        const QFileInfo info(file);
        const QString shown = QDir::toNativeSeparators(file.fileName());
        if (!info.exists()) {
            refuse(levelPath, missing.arg(shown));
        }
        if (!info.isFile()) {
            refuse(levelPath, tr("%1 is not an ordinary file").arg(shown));
        }
        if (std::cmp_greater(info.size(), limits::fileBytes)) {
            refuse(levelPath, shown + ": " + QString::fromStdString(fileTooLargeText()));
        }
        if (!file.open(QIODevice::ReadOnly)) {
            refuse(levelPath, shown + ": " + QString::fromStdString(systemCauseText(file.errorString().toStdString())));
        }
    }

    static bool startsAsSound(const QByteArray& head) {
        const bool isMpegFrame = head.size() > 2 && head[0] == '\xff' && (head[1] & 0xe6) == 0xe2;
        return (head.startsWith("RIFF") && head.mid(8, 4) == "WAVE") || head.startsWith("OggS") ||
               head.startsWith("fLaC") || head.startsWith("ID3") || isMpegFrame;
    }

    void addPicture(const QString& path, const QString& levelPath) {
        QFile file(path);
        open(file, levelPath, tr("the picture %1 is missing"));
        if (!QImageReader(&file).canRead()) {
            refuse(levelPath, tr("%1 is not a picture").arg(QDir::toNativeSeparators(path)));
        }
        game_.pictures << path;
    }

    void addSound(const QString& path, const QString& levelPath) {
        QFile file(path);
        open(file, levelPath, tr("the sound %1 is missing"));
        if (!startsAsSound(file.read(12))) {
            refuse(levelPath, tr("%1 is not a sound in WAV, Ogg, FLAC or MP3").arg(QDir::toNativeSeparators(path)));
        }
        game_.sounds << path;
    }

    void add(Scene scene, const QString& path) {
        const QDir folder = path.isEmpty() ? QDir::current() : QFileInfo(path).absoluteDir();
        renameMedia(scene, [&](const std::string& name) {
            return QDir::cleanPath(folder.absoluteFilePath(QString::fromStdString(name))).toStdString();
        });
        const Media media = mediaOf(scene);
        for (const std::string& name : media.pictures) {
            if (const QString file = QString::fromStdString(name); !game_.pictures.contains(file)) {
                addPicture(file, path);
            }
        }
        for (const std::string& name : media.sounds) {
            if (const QString file = QString::fromStdString(name); !game_.sounds.contains(file)) {
                addSound(file, path);
            }
        }
        // By what links lead to, or a link to the level's own folder would make a chain without end.
        if (const QString real = QFileInfo(path).canonicalFilePath(); !real.isEmpty()) {
            known_.insert(real, game_.levels.size());
        }
        game_.levels.push_back({.path = path, .scene = std::move(scene)});
    }

    /// Links the level at this place to its next one, which it adds unless it is known.
    void addLevelAfter(std::size_t place) {
        const GameLevel level = game_.levels[place];
        const QString path = nextLevelPath(level.scene.game.next, level.path);
        if (path.isEmpty()) {
            refuse(level.path, tr("the next level, %1, is looked for beside this one's file; save this one first")
                                   .arg(QString::fromStdString(level.scene.game.next)));
        }
        if (const auto known = known_.constFind(QFileInfo(path).canonicalFilePath()); known != known_.cend()) {
            game_.levels[place].next = *known;
            return;
        }
        QFile file(path);
        open(file, level.path, tr("the next level, %1, is missing"));
        LoadedScene loaded = parseScene(file.readAll().toStdString(), QDir::toNativeSeparators(path).toStdString());
        game_.warnings.insert(game_.warnings.end(), loaded.warnings.begin(), loaded.warnings.end());
        game_.levels[place].next = game_.levels.size();
        add(std::move(loaded.scene), path);
    }

    GameFiles game_;
    QHash<QString, std::size_t> known_;
};

}  // namespace

QStringList GameFiles::paths() const {
    QStringList files;
    for (const GameLevel& level : levels) {
        if (!level.path.isEmpty()) {
            files << level.path;
        }
    }
    return files + pictures + sounds;
}

GameFiles gatherGame(const Scene& scene, const QString& scenePath) {
    return GameGatherer().gather(scene, scenePath);
}

}  // namespace carom
