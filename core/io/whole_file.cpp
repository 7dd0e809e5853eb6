#include "core/io/whole_file.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <random>
#include <sys/stat.h>
#include <system_error>
#include <unistd.h>
#include <utility>

#include "core/io/text.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

namespace fs = std::filesystem;
using FileStatus = struct stat;

constexpr mode_t permissionBits = 07777;
constexpr mode_t writeBits = 0222;
constexpr mode_t newFileMode = 0666;

[[noreturn]] void throwCause(int code) {
    throw FileError(std::generic_category().message(code));
}

void checkCall(bool succeeded) {
    if (!succeeded) {
        throwCause(errno);
    }
}

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags, mode_t mode = 0)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }
    bool close() { return isOpen() && ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

void checkFileSize(std::size_t size) {
    if (size > limits::fileBytes) {
        throw FileError(fileTooLargeText());
    }
}

std::string readBytes(const fs::path& path) {
    const Descriptor file(path, O_RDONLY);
    FileStatus status{};
    checkCall(file.isOpen() && ::fstat(file.number(), &status) == 0);
    if (S_ISDIR(status.st_mode)) {
        throw FileError("it is a folder");
    }
    checkFileSize(static_cast<std::size_t>(status.st_size));
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
    std::array<char, 65536> block{};
    while (const ssize_t count = ::read(file.number(), block.data(), block.size())) {
        checkCall(count > 0 || errno == EINTR);
        if (count > 0) {
            checkFileSize(bytes.size() + static_cast<std::size_t>(count));
            bytes.append(block.data(), static_cast<std::size_t>(count));
        }
    }
    return bytes;
}

/// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path linkTarget(fs::path path) {
    constexpr int longestChain = 40;
    for (int i = 0; i < longestChain; ++i) {
        std::error_code notALink;
        const fs::path target = fs::read_symlink(path, notALink);
        if (notALink) {
            return path;
        }
        path = path.parent_path() / target;
    }
    throwCause(ELOOP);
}

/// A rename needs only the folder's permission, so the file's own must be checked by hand.
void checkReplaceable(const fs::path& path, const FileStatus& status) {
    if (!S_ISREG(status.st_mode)) {
        throw FileError(S_ISDIR(status.st_mode) ? "it is a folder" : "it is not an ordinary file");
    }
    if ((status.st_mode & writeBits) == 0 || ::access(path.c_str(), W_OK) != 0) {
        throw FileError("the file is read-only");
    }
}

void writeBytes(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
        checkCall(count >= 0 || errno == EINTR);
        bytes.remove_prefix(count > 0 ? static_cast<std::size_t>(count) : 0);
    }
    // Some file systems cannot sync, and say so with EINVAL.
    checkCall(::fsync(file.number()) == 0 || errno == EINVAL);
}

/// Only root may give a file away, and FAT has no permissions, so failures here do not stop a save.
void copyOwnerAndMode(const FileStatus& status, const Descriptor& file) {
    if (::fchown(file.number(), status.st_uid, status.st_gid) != 0) {
        [[maybe_unused]] const int ignored = ::fchown(file.number(), static_cast<uid_t>(-1), status.st_gid);
    }
    ::fchmod(file.number(), status.st_mode & permissionBits);
}

void replaceFile(const fs::path& path, std::string_view bytes) {
    FileStatus old{};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists) {
        checkReplaceable(path, old);
    }
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const fs::path temporary = folder / (".carom-" + std::to_string(std::random_device()()) + ".tmp");
    Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL, exists ? old.st_mode & newFileMode : newFileMode);
    checkCall(file.isOpen());
    try {
        if (exists) {
            copyOwnerAndMode(old, file);
        }
        writeBytes(file, bytes);
        checkCall(file.close() && ::rename(temporary.c_str(), path.c_str()) == 0);
    } catch (...) {
        ::unlink(temporary.c_str());
        throw;
    }
    // Makes the rename last. The file is whole either way.
    if (const Descriptor entries(folder, O_RDONLY); entries.isOpen()) {
        ::fsync(entries.number());
    }
}

}  // namespace

std::string readWholeFile(const fs::path& path) {
    try {
        return readBytes(path);
    } catch (const FileError& cause) {
        throw FileError("Cannot read " + path.string() + ": " + cause.what());
    }
}

void writeWholeFile(const fs::path& path, std::string_view bytes) {
    try {
        replaceFile(linkTarget(path), bytes);
    } catch (const FileError& cause) {
        throw FileError("Cannot save " + path.string() + ": " + cause.what());
    }
}

}  // namespace carom
