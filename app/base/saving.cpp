#include "app/base/saving.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QFileInfo>
#include <QSaveFile>

#include "core/io/scene_file.h"
#include "core/io/whole_file.h"
#include "core/text/message.h"

namespace carom {
namespace {

/// QSaveFile would replace a device or a loop of links, and let root replace a read-only file.
void checkReplaceable(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) {
        return;
    }
    if (error) {
        throw FileError(error.message());
    }
    if (!fs::is_regular_file(status)) {
        throw FileError(fs::is_directory(status) ? translate("Files", "it is a folder")
                                                 : translate("Files", "it is not an ordinary file"));
    }
    constexpr fs::perms writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((status.permissions() & writing) == fs::perms::none || !QFileInfo(path).isWritable()) {
        throw FileError(translate("Files", "the file is read-only"));
    }
}

/// QSaveFile keeps no owner. Only root may give a file away, and FAT has no permissions, so failures here do not stop
/// a save.
void copyOwnerAndMode(const std::filesystem::path& from, int descriptor) {
    if (struct stat old{}; ::stat(from.c_str(), &old) == 0) {
        if (::fchown(descriptor, old.st_uid, old.st_gid) != 0) {
            [[maybe_unused]] const int ignored = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
        }
        ::fchmod(descriptor, old.st_mode & ~S_IFMT);
    }
}

/// Makes a rename last. The file is whole either way.
void syncFolderOf(const QString& fileName) {
    const QByteArray folder = QFile::encodeName(QFileInfo(fileName).canonicalPath());
    if (const int entries = ::open(folder.constData(), O_RDONLY | O_CLOEXEC); entries >= 0) {
        ::fsync(entries);
        ::close(entries);
    }
}

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    checkReplaceable(path);
    // To Qt, a name that starts with a colon is a resource.
    QSaveFile file(QFile::decodeName(("." / path).c_str()));
    const auto check = [&](bool succeeded) {
        if (!succeeded) {
            throw FileError(file.errorString().toStdString());
        }
    };
    check(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    copyOwnerAndMode(path, file.handle());
    // A full disk first shows as a short write, and only the next one tells the cause.
    while (!bytes.empty()) {
        const qint64 count = file.write(bytes.data(), std::ssize(bytes));
        check(count > 0);
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    // commit() ignores a failure of either. Some file systems cannot sync, and say so with EINVAL.
    check(file.flush());
    if (::fsync(file.handle()) != 0 && errno != EINVAL) {
        throw FileError(std::generic_category().message(errno));
    }
    check(file.commit());
    syncFolderOf(file.fileName());
}

}  // namespace

void writeWholeFile(const std::filesystem::path& path, std::string_view bytes) {
    try {
        replaceFile(path, bytes);
    } catch (const FileError& cause) {
        throw FileError(translate("Files", "Cannot save %1: %2").arg(path.string(), systemCauseText(cause.what())));
    }
}

void saveScene(const Scene& scene, const std::filesystem::path& path) {
    writeWholeFile(path, checkedSceneText(scene, path.string()));
}

}  // namespace carom
