#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "core/io/file_error.h"
#include "core/scene/scene.h"
#include "core/text/message.h"

namespace carom {

/// What an import may read, on top of core/scene/limits.h. More is refused by name.
namespace import_limits {

/// Of one file, and of all the files that it refers to together.
inline constexpr std::size_t fileBytes = std::size_t{64} << 20U;
/// Of elements, and of `use` within `use`.
inline constexpr std::size_t nesting = 128;
inline constexpr std::size_t elements = 1'000'000;
/// Of one element, with all the defaults that a DTD gives.
inline constexpr std::size_t attributes = 256;
/// Beyond this much XML, entities may at most double it.
inline constexpr std::size_t entityBytes = std::size_t{16} << 20U;
/// How many elements all `use` elements of a drawing may copy together.
inline constexpr std::size_t usedElements = 500'000;
/// Of a compressed drawing, or of all tile layers of a map together.
inline constexpr std::size_t unpackedBytes = std::size_t{64} << 20U;
inline constexpr std::size_t listedReasons = 200;

}  // namespace import_limits

struct ImportOptions {
    /// Scene units to one CSS pixel of a drawing, or one pixel of a map.
    double scale = 1;
    /// By the names of Imported::layers.
    std::set<std::string> leftOutLayers{};
    /// Whether a layer's tiles without collision shapes are solid, where that is not left to the reader.
    std::map<std::string, bool> solidTiles{};
    /// Once it is set, the reader throws ImportStopped.
    std::stop_token stop{};
};

class ImportStopped : public std::runtime_error {
public:
    ImportStopped() : std::runtime_error("the import was stopped") {}
};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw ImportStopped();
    }
}

/// A layer of the file, whether or not it was left out.
struct SourceLayer {
    /// Unique, and the name of its layer in the scene. Empty for what lies on no layer.
    std::string name{};
    bool hidden = false;
    /// Some of its tiles have no collision shape, so `solidTiles` matters.
    bool hasPlainTiles = false;
    bool solidTiles = false;
};

/// What did not come in, or not as it was. Like things are counted together.
struct Skipped {
    /// The first of them, such as: text "Score" (line 12)
    std::string what{};
    /// Such as: text has no outline; convert it to a path first
    std::string why{};
    std::size_t count = 1;
};

struct Imported {
    /// Valid, so that it can be saved as it is.
    Scene scene{};
    std::vector<SourceLayer> layers{};
    std::vector<Skipped> skipped{};
    /// Only a file that Carom exported says what its world is.
    bool hasWorld = false;

    /// Adds to `skipped`, counting with an earlier entry that has the same reason.
    void skip(const std::string& what, const std::string& why);
};

/// One line for a user.
std::string describe(const Skipped& skipped);
/// Such as: more than 64 MB
std::string moreThanBytes(std::size_t limit);

/// Gives out names that differ, numbering repeats.
class UniqueNames {
public:
    std::string claim(const std::string& wish);

private:
    std::map<std::string, int> lastNumbers_;
};

/// Gives the bytes of a file that another refers to. Throws FileError.
using ReadLinkedFile = std::function<std::string(const std::filesystem::path&)>;

}  // namespace carom
